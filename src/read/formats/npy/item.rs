//! The types of number that an array may hold.

use crate::base::with_avx2;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Bool,
    U8,
    U16,
    U32,
    U64,
    I8,
    I16,
    I32,
    I64,
    F16,
    F32,
    F64,
}

impl Item {
    /// `name` is `NumPy`'s letter for the kind, and then the size in bytes.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "b1" => Self::Bool,
            "u1" => Self::U8,
            "u2" => Self::U16,
            "u4" => Self::U32,
            "u8" => Self::U64,
            "i1" => Self::I8,
            "i2" => Self::I16,
            "i4" => Self::I32,
            "i8" => Self::I64,
            "f2" => Self::F16,
            "f4" => Self::F32,
            "f8" => Self::F64,
            _ => return None,
        })
    }

    /// In bytes.
    pub fn size(self) -> usize {
        match self {
            Self::Bool | Self::U8 | Self::I8 => 1,
            Self::U16 | Self::I16 | Self::F16 => 2,
            Self::U32 | Self::I32 | Self::F32 => 4,
            Self::U64 | Self::I64 | Self::F64 => 8,
        }
    }

    /// A function that gives the nearest number that an item can hold, if it is a float.
    pub fn rounding(self) -> fn(f64) -> f64 {
        match self {
            Self::F16 => nearest_half,
            Self::F32 => |number| (number as f32).into(),
            _ => |number| number,
        }
    }

    /// Fills `numbers` from items that have the low byte first.
    pub fn decode(self, items: &[u8], numbers: &mut [f64]) {
        match self {
            Self::Bool => each(items, numbers, |[item]| (item != 0).into()),
            Self::U8 => each(items, numbers, |item| u8::from_le_bytes(item).into()),
            Self::U16 => each(items, numbers, |item| u16::from_le_bytes(item).into()),
            Self::U32 => each(items, numbers, |item| u32::from_le_bytes(item).into()),
            Self::U64 => each(items, numbers, |item| u64::from_le_bytes(item) as f64),
            Self::I8 => each(items, numbers, |item| i8::from_le_bytes(item).into()),
            Self::I16 => each(items, numbers, |item| i16::from_le_bytes(item).into()),
            Self::I32 => each(items, numbers, |item| i32::from_le_bytes(item).into()),
            Self::I64 => each(items, numbers, |item| i64::from_le_bytes(item) as f64),
            Self::F16 => {
                each(items, numbers, |item| half_precision(u16::from_le_bytes(item).into()));
            }
            Self::F32 => each(items, numbers, |item| f32::from_le_bytes(item).into()),
            Self::F64 => each(items, numbers, f64::from_le_bytes),
        }
    }
}

fn each<const SIZE: usize>(items: &[u8], numbers: &mut [f64], decode: impl Fn([u8; SIZE]) -> f64) {
    let pairs = numbers.iter_mut().zip(items.as_chunks().0);
    with_avx2!(for (number, &item) in pairs {
        *number = decode(item);
    });
}

fn nearest_half(number: f64) -> f64 {
    let finite = (0..1 << 16).map(half_precision).filter(|it| it.is_finite() && number.is_finite());
    finite.min_by(|a, b| (a - number).abs().total_cmp(&(b - number).abs())).unwrap_or(number)
}

/// Decodes a float16: a sign, 5 bits of exponent and 10 of fraction.
fn half_precision(bits: u64) -> f64 {
    const LEAST: f64 = 1.0 / (1 << 24) as f64;
    let size = match (bits >> 10 & 31, bits & 1023) {
        (31, 0) => f64::INFINITY,
        (31, _) => f64::NAN,
        (0, fraction) => fraction as f64 * LEAST,
        (exponent, fraction) => ((1024 + fraction) << (exponent - 1)) as f64 * LEAST,
    };
    if bits >> 15 == 1 { -size } else { size }
}
