//! The table of file formats. Each has a module, which reads what a file says and never guesses.

mod digits;
mod esri;
mod movingai;
pub mod npy;
#[cfg(feature = "pictures")]
mod picture;
pub mod program;
#[cfg(feature = "pictures")]
mod robot_map;
mod rooms;
mod text;

pub use movingai::POLICY as MOVING_AI_POLICY;

pub use rooms::bits_that_fit;
pub use text::Cases;

use super::{Census, Diagnostic, Form, Input, Parsed, ReadOptions, Result};
use crate::maze::limits::SOURCE_BYTES;
use OptionGroup::{
    Margins, Pixels, Ranges, Rooms, Shades, SymbolWeights, Symbols, Unknown, Variable, Weights,
};

pub struct FileFormat {
    /// What a message calls it.
    name: &'static str,
    /// Whether a file whose first block has been read is in this format.
    recognises: fn(&Input, &ReadOptions) -> bool,
    read: fn(&mut Input, &ReadOptions) -> Result<Parsed>,
    /// The options that it can honour. Any other is refused.
    takes: &'static [OptionGroup],
    /// Counts the symbols of a file, if they can be read in other ways than the usual one.
    pub census: Option<TakeCensus>,
}

type TakeCensus = fn(&[u8], &ReadOptions) -> Result<Census>;

/// The first format that recognises a file reads it.
const FORMATS: &[FileFormat] = &[
    ARRAY,
    FileFormat { recognises: digits::is_grid, read: digits::read, ..TEXT },
    #[cfg(feature = "pictures")]
    FileFormat {
        name: "a picture of grey levels",
        recognises: picture::has_levels,
        read: picture::read_levels,
        takes: &[Symbols, Weights, SymbolWeights, Pixels],
        census: None,
    },
    #[cfg(feature = "pictures")]
    FileFormat {
        name: "a picture",
        recognises: picture::is_picture,
        read: picture::read,
        takes: &[Margins, Shades, Pixels, Unknown, Rooms],
        census: None,
    },
    #[cfg(feature = "pictures")]
    FileFormat {
        name: "an SVG",
        recognises: picture::is_svg,
        read: picture::read_svg,
        takes: &[Margins, Shades, Pixels, Rooms],
        census: None,
    },
    #[cfg(feature = "pictures")]
    FileFormat {
        name: "a picture of another kind",
        recognises: picture::is_unreadable,
        read: picture::refuse,
        takes: &OptionGroup::ALL,
        census: None,
    },
    #[cfg(feature = "pictures")]
    FileFormat {
        name: "a robot's map",
        recognises: robot_map::is_map,
        read: robot_map::read,
        takes: &[Pixels, Unknown],
        census: None,
    },
    FileFormat {
        name: "an Esri grid",
        recognises: esri::is_grid,
        read: esri::read,
        takes: &[Symbols, Weights, SymbolWeights],
        census: None,
    },
    FileFormat {
        name: "a Moving AI map",
        recognises: movingai::is_map,
        read: movingai::read,
        takes: &[SymbolWeights],
        census: None,
    },
    FileFormat {
        name: "a .maz file",
        recognises: rooms::is_binary,
        read: rooms::read_binary,
        takes: &[Rooms],
        census: None,
    },
    FileFormat {
        name: "a program",
        recognises: program::is_program,
        read: program::read,
        takes: &[Symbols, Weights, SymbolWeights, Margins, Rooms, Variable],
        census: None,
    },
    TEXT,
];

pub const ARRAY: FileFormat = FileFormat {
    name: "an array",
    recognises: npy::is_array,
    read: npy::read,
    takes: &[Symbols, Weights, SymbolWeights, Rooms],
    census: Some(npy::census),
};

const TEXT: FileFormat = FileFormat {
    name: "a text",
    recognises: |_, _| true,
    read: text::read,
    takes: &[Symbols, Weights, SymbolWeights, Ranges, Margins, Rooms],
    census: Some(text::census),
};

/// The options that only some formats can honour.
#[derive(Clone, Copy, PartialEq)]
enum OptionGroup {
    Symbols,
    Weights,
    SymbolWeights,
    Ranges,
    Margins,
    Rooms,
    Shades,
    Pixels,
    Unknown,
    Variable,
}

impl OptionGroup {
    const ALL: [Self; 10] = [
        Symbols,
        Weights,
        SymbolWeights,
        Ranges,
        Margins,
        Rooms,
        Shades,
        Pixels,
        Unknown,
        Variable,
    ];

    /// The flags of this group, if `options` use any of them.
    fn flags_in_use(self, options: &ReadOptions) -> Option<&'static str> {
        let ReadOptions { symbols, picture, .. } = options;
        let (is_used, flags) = match self {
            Symbols => (!symbols.named.is_empty(), "--wall, --open, --start-mark or --goal-mark"),
            Weights if options.rules.climb.is_some() => (true, "--climb"),
            Weights => (symbols.are_weights, "--weights"),
            SymbolWeights => (!symbols.weighted.is_empty(), "--weight"),
            Ranges => (options.text.has_range(), "--line-range or --col-range"),
            Margins => (options.margins.is_some(), "--trim or --no-trim"),
            Rooms => (options.rooms.are_asked_for, "--rooms or --bits"),
            Shades => (
                picture.names_shade() || picture.cell_size.is_some(),
                "--threshold, --invert or --cell-size",
            ),
            Pixels => (options.counts_pixels(), "--pixels"),
            Unknown => (options.map.unknown.is_some(), "--unknown"),
            Variable => (options.text.variable.is_some(), "--variable"),
        };
        is_used.then_some(flags)
    }

    fn refuse_for(self, what: &str, options: &ReadOptions) -> Result<()> {
        match self.flags_in_use(options) {
            Some(flags) => {
                Err(Diagnostic::bad_options(format!("this is {what}, which takes no {flags}")))
            }
            None => Ok(()),
        }
    }
}

impl FileFormat {
    /// Tells the format from the first bytes, and fails if it can't honour the options.
    pub fn of(input: &mut Input, options: &ReadOptions) -> Result<&'static Self> {
        input.fill_block()?;
        if program::may_be_program(input.unread(), options) {
            // The code may come after a long literal.
            input.fill_to(SOURCE_BYTES + 1)?;
        }
        let format = FORMATS.iter().find(|format| (format.recognises)(input, options));
        let format = format.expect("any file passes for a text");
        format.check(options).map(|()| format)
    }

    /// Fails if it can't honour the options.
    pub fn check(&self, options: &ReadOptions) -> Result<()> {
        let mut others = OptionGroup::ALL.into_iter().filter(|it| !self.takes.contains(it));
        others.try_for_each(|group| group.refuse_for(self.name, options))
    }

    /// Whether a file has lines, so that it may hold more than the maze, or several mazes.
    pub fn has_lines(&self) -> bool {
        self.takes.contains(&Ranges)
    }

    pub fn is_program(&self) -> bool {
        self.takes.contains(&Variable) && !self.has_lines()
    }

    pub fn read(&self, input: &mut Input, options: &ReadOptions) -> Result<Parsed> {
        let parsed = (self.read)(input, options)?;
        check_form(&parsed, options).map(|()| parsed)
    }
}

/// Some options can be judged only once it is known what a text or a picture holds.
pub fn check_form(parsed: &Parsed, options: &ReadOptions) -> Result<()> {
    let is_list = parsed.form == Form::Rooms;
    if !parsed.grid().is_line_maze() || options.rooms.bits.is_some() && !is_list {
        Rooms.refuse_for("neither a list of rooms nor a lattice of them", options)?;
    }
    if is_list {
        Symbols.refuse_for("a list of rooms", options)?;
    }
    if parsed.layout.weights.is_none() && options.rules.climb.is_none() {
        Weights.refuse_for("a maze with no cells to weigh", options)?;
        SymbolWeights.refuse_for("a maze with no cells to weigh", options)?;
    }
    if parsed.form != Form::Map {
        Unknown.refuse_for("a picture of something else than a robot's map", options)?;
    }
    Ok(())
}
