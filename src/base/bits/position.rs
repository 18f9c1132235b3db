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
            /// The index of the word that holds this bit.
            pub fn word(self) -> usize {
                self.0 / 64
            }

            /// The bit's place within its word.
            pub fn shift(self) -> usize {
                self.0 % 64
            }

            pub fn offset(self, bits: isize) -> Self {
                Self(self.0.wrapping_add_signed(bits))
            }
        }

        impl Position for $name {
            fn bit(self) -> usize {
                self.0
            }
        }

        impl std::ops::Add<usize> for $name {
            type Output = Self;

            fn add(self, bits: usize) -> Self {
                Self(self.0.wrapping_add(bits))
            }
        }

        impl std::ops::Sub<usize> for $name {
            type Output = Self;

            fn sub(self, bits: usize) -> Self {
                Self(self.0.wrapping_sub(bits))
            }
        }
    };
}

position! {
    /// The position of a bit in a mask that is laid out row after row.
    Cell
}

position! {
    /// The position of a bit in a mask that is cut into strips 64 bits wide.
    StripSpot
}
