//! What a `.npy` file says of its values, by the description of `numpy.lib.format`.
//!
//! The crates for it bring a parser of Python literals and a C compiler, for three fixed fields.

use super::item::Item;
use crate::maze::limits;
use crate::read::{Diagnostic, ReadErrorKind, ReadOptions, Result};

pub const SIGNATURE: &[u8] = b"\x93NUMPY";

/// Describes an array of plain numbers in two dimensions, or in three as floors one under another.
#[derive(Clone, Copy)]
pub struct Header {
    pub layers: usize,
    /// The rows of all the layers together.
    pub rows: usize,
    pub cols: usize,
    pub item: Item,
    pub is_big_endian: bool,
    pub is_by_columns: bool,
}

fn broken(what: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(format!("a broken .npy file: {what}"))
}

impl Header {
    /// For values that lie row after row. `item_type` is such as `<f4`.
    pub fn new(item_type: &str, shape: &[usize], options: &ReadOptions) -> Result<Self> {
        let item = Item::named(item_type.trim_start_matches(['<', '>', '|', '=']));
        let item = item.ok_or_else(|| {
            no_numbers(&format!("'{:.20}'", item_type.escape_debug().to_string()))
        })?;
        let [layers, rows, cols] = sides_of(shape, options.rules.has_floors)?;
        let is_big_endian = item_type.starts_with('>');
        Ok(Self { layers, rows: layers * rows, cols, item, is_big_endian, is_by_columns: false })
    }

    /// Reads the beginning of a file, and also gives the number of bytes before its values.
    pub fn parse(file: &[u8], options: &ReadOptions) -> Result<(Self, usize)> {
        let (fields, values) = split_header(file)?;
        let item_type = field(fields, "descr")?.strip_prefix(['\'', '"']);
        let item_type = item_type.and_then(|it| it.split(['\'', '"']).next());
        let item_type = item_type.ok_or_else(|| no_numbers("records"))?;
        let is_by_columns = match field(fields, "fortran_order")? {
            order if order.starts_with("True") => true,
            order if order.starts_with("False") => false,
            _ => return Err(broken("its fortran_order is neither True nor False")),
        };
        let header = Self::new(item_type, &shape(field(fields, "shape")?)?, options)?;
        Ok((Self { is_by_columns, ..header }, file.len() - values.len()))
    }

    /// The bytes in a row.
    pub fn row_len(self) -> usize {
        self.cols * self.item.size()
    }

    /// Fails unless `found` bytes of values are just what it promises.
    pub fn check_len(self, found: usize) -> Result<()> {
        let Self { rows, cols, item, .. } = self;
        match found.checked_sub(rows * self.row_len()) {
            Some(0) => Ok(()),
            Some(more) => Err(broken(format!("{more} bytes follow its values"))),
            None => Err(broken(format!(
                "it ends after {} of its {rows} by {cols} values",
                found / item.size()
            ))),
        }
    }
}

/// What comes before the values in the file of an array that lies row after row. It is of version
/// 1.0, and is padded so that the values begin at a multiple of 64 bytes.
pub fn header_for(item_type: &str, shape: &[usize]) -> Vec<u8> {
    const VERSION: [u8; 2] = [1, 0];
    const BEFORE_FIELDS: usize = SIGNATURE.len() + VERSION.len() + size_of::<u16>();
    let sides = shape.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let fields =
        format!("{{'descr': '{item_type}', 'fortran_order': False, 'shape': ({sides}), }}");
    let len = (BEFORE_FIELDS + fields.len() + 1).next_multiple_of(64) - BEFORE_FIELDS;
    let padding = " ".repeat(len - fields.len() - 1);
    let line = format!("{fields}{padding}\n");
    [SIGNATURE, &VERSION, &(len as u16).to_le_bytes(), line.as_bytes()].concat()
}

fn no_numbers(what: &str) -> Diagnostic {
    Diagnostic::new(format!("this array holds {what}, not plain numbers or booleans"))
        .of(ReadErrorKind::Unsupported)
}

fn split_header(bytes: &[u8]) -> Result<(&str, &[u8])> {
    let (len, rest) = match bytes[SIGNATURE.len()..] {
        [1, 0, a, b, ref rest @ ..] => (u32::from_le_bytes([a, b, 0, 0]), rest),
        [2 | 3, 0, a, b, c, d, ref rest @ ..] => (u32::from_le_bytes([a, b, c, d]), rest),
        [major @ 4..=255, minor, ..] => {
            return Err(broken(format!("version {major}.{minor} is unknown")));
        }
        _ => return Err(broken("it has no header")),
    };
    let (header, data) =
        rest.split_at_checked(len as usize).ok_or_else(|| broken("it ends within its header"))?;
    Ok((str::from_utf8(header).map_err(|_| broken("its header is not text"))?, data))
}

/// The rest of the header, beginning at the value of `key`.
fn field<'h>(header: &'h str, key: &str) -> Result<&'h str> {
    let value = header.split_once(key).and_then(|(_, rest)| rest.split_once(':'));
    Ok(value.ok_or_else(|| broken(format!("its header has no {key}")))?.1.trim_start())
}

fn shape(value: &str) -> Result<Vec<usize>> {
    const MOST_DIMENSIONS: usize = 64;
    let tuple = value.strip_prefix('(').and_then(|rest| rest.split_once(')'));
    let sides = tuple.and_then(|(inside, _)| {
        let sides = inside.split(',').map(str::trim).filter(|side| !side.is_empty());
        // Python 2 wrote an L after a long integer.
        sides.take(MOST_DIMENSIONS).map(|side| side.trim_end_matches('L').parse().ok()).collect()
    });
    sides.ok_or_else(|| broken("its shape is not a tuple of sizes"))
}

/// The layers, rows and columns. Any further axes of length 1 are dropped.
fn sides_of(shape: &[usize], has_floors: bool) -> Result<[usize; 3]> {
    let spare_axis = shape.iter().position(|&side| side == 1);
    match *shape {
        _ if let Some(axis) = spare_axis.filter(|_| shape.len() > 2 + usize::from(has_floors)) => {
            sides_of(&[&shape[..axis], &shape[axis + 1..]].concat(), has_floors)
        }
        [0, _] | [_, 0] | [0, _, _] | [_, 0, _] | [_, _, 0] => {
            Err(Diagnostic::no_maze("the array is empty"))
        }
        [rows, cols] => Ok(limits::check_size(rows, cols).map(|()| [1, rows, cols])?),
        [layers, rows, cols] if has_floors => {
            Ok(limits::check_size(layers.saturating_mul(rows), cols)
                .map(|()| [layers, rows, cols])?)
        }
        _ => {
            let error = Diagnostic::new(format!(
                "this array has the shape {shape:?}, but a maze has two dimensions"
            ));
            Err(if shape.len() == 3 {
                error.hint("if the first is floors, solve with: --floors")
            } else {
                error
            })
        }
    }
}
