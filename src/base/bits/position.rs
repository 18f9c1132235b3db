//! Positions of bits. Each layout of a mask has a type of its own, so that they can't be mixed.

pub trait Position: Copy + Ord {
    fn bit(self) -> usize;
}

macro_rules! position {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub usize);

        impl $name {
            /// Which word holds it.
            #[inline(always)]
            pub fn word(self) -> usize {
                self.0 / 64
            }

            /// Its place in that word.
            #[inline(always)]
            pub fn shift(self) -> usize {
                self.0 % 64
            }

            #[inline(always)]
            pub fn offset(self, bits: isize) -> Self {
                Self(self.0.wrapping_add_signed(bits))
            }
        }

        impl Position for $name {
            #[inline(always)]
            fn bit(self) -> usize {
                self.0
            }
        }

        impl std::ops::Add<usize> for $name {
            type Output = Self;

            #[inline(always)]
            fn add(self, bits: usize) -> Self {
                Self(self.0.wrapping_add(bits))
            }
        }

        impl std::ops::Sub<usize> for $name {
            type Output = Self;

            #[inline(always)]
            fn sub(self, bits: usize) -> Self {
                Self(self.0.wrapping_sub(bits))
            }
        }
    };
}

position! {
    /// In a [`Raster`](super::Raster) or a mask of its shape: row after row.
    Cell
}

position! {
    /// In a mask that is cut into strips 64 cells wide.
    StripSpot
}
