//! The kinds of output, by which a flag that would have no effect is refused.
//!
//! Each group of drawing flags takes itself apart into [`Use`]s, with no `..` in the pattern. A new
//! flag therefore doesn't compile until it says where it applies.

use anyhow::{Result, bail};

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    /// Text or bytes for a program to read.
    Data,
    /// A maze that is drawn in characters.
    Characters,
    /// Numbers that are laid out within the walls of a maze.
    Table,
    /// A PNG, a JPEG or an SVG.
    Image,
    Pdf,
    Gif,
    /// The rooms and passages of a maze, with their places in its PNG.
    Graph,
}

/// A flag, and where it has an effect.
pub struct Use {
    pub flag: &'static str,
    pub is_given: bool,
    pub media: &'static [Medium],
}

impl Medium {
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Image | Self::Pdf | Self::Gif)
    }

    /// Fails if a flag was given that has no effect here.
    pub fn check<const N: usize>(self, uses: [Use; N]) -> Result<()> {
        let is_idle = |it: &Use| it.is_given && !it.media.contains(&self);
        let Some(Use { flag, media, .. }) = uses.into_iter().find(is_idle) else { return Ok(()) };
        let (name, example) = media[0].described();
        bail!("{flag} is not for {}; it is for {name}, as with {example}", self.described().0)
    }

    /// Its name in a message, and flags that ask for it.
    fn described(self) -> (&'static str, &'static str) {
        match self {
            Self::Data => ("this format", "-f json"),
            Self::Characters => ("a maze that is drawn in text", "-f grid"),
            Self::Table => ("a table of distances", "-f grid"),
            Self::Image => ("pictures", "-o maze.png"),
            Self::Pdf => ("a PDF", "-o maze.pdf"),
            Self::Gif => ("a GIF", "-o maze.gif"),
            Self::Graph => ("a graph", "-f graph"),
        }
    }
}
