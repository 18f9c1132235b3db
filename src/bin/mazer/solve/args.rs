//! The flags of `mazer solve`.

use std::path::PathBuf;

use clap::ValueEnum;
use mazer::{Detail, FlagSet, Need, Solver};

use crate::flags::{
    Medium, Naming, OptionFlags, OutputFlags, PictureFlags, StyleFlag, TakesOptions, Use,
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// The maze with arrows, and a caption (the default)
    Grid,
    /// Row and column with a tab between, a line a cell
    Coords,
    /// The same, for the ends and each turn
    Waypoints,
    /// ROW,COL, a line a cell
    Csv,
    /// (0, 0) -> (0, 1) on one line
    Chain,
    /// E S SW on one line
    Moves,
    /// RRDD, for four directions
    Udlr,
    /// F R F L45: a robot's commands
    Turns,
    /// The number of steps, or -1
    Length,
    /// A matrix with 1 on the path and 0 elsewhere
    Mask,
    /// File, status, steps and distance with tabs between
    Summary,
    /// One object a line
    Json,
    /// Every push and pop of the search
    Trace,
    /// The same, with all that the stack or the queue then holds
    Stack,
    /// A picture; of a maze that came as one, drawn on that
    Png,
    /// The same, for a maze that came as a picture
    #[value(alias = "jpeg")]
    Jpg,
    /// A picture that scales and prints
    Svg,
    /// A page to print
    Pdf,
    /// The search as an animation
    Gif,
}

impl Format {
    pub fn is_picture(self) -> bool {
        self.medium().is_picture()
    }

    fn medium(self) -> Medium {
        match self {
            Self::Grid => Medium::Characters,
            Self::Png | Self::Jpg | Self::Svg => Medium::Image,
            Self::Pdf => Medium::Pdf,
            Self::Gif => Medium::Gif,
            _ => Medium::Data,
        }
    }

    pub fn naming(self) -> Naming {
        match self {
            Self::Summary | Self::Json => Naming::Always,
            _ if self.is_picture() => Naming::Never,
            _ => Naming::Optional,
        }
    }

    pub fn shows_events(self) -> bool {
        matches!(self, Self::Trace | Self::Stack)
    }

    /// Whether it goes by single steps, which a straightened path no longer has.
    pub fn needs_steps(self) -> bool {
        !self.is_picture()
            && !matches!(self, Self::Grid | Self::Waypoints | Self::Summary | Self::Json)
    }

    /// Whether it has a way of its own to say that there is no path.
    pub fn tells_of_no_path(self) -> bool {
        self.shows_events() || matches!(self, Self::Summary | Self::Json | Self::Length)
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// Maze files; - or none is stdin
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// What to print, such as coords, moves or json
    #[arg(short, long)]
    pub format: Option<Format>,
    /// Point at the start and the goal in the terminal
    #[arg(long, conflicts_with = "animate")]
    pub pick: bool,
    /// Also show the cells that the search visited
    #[arg(long, help_heading = "Watching the search")]
    explored: bool,
    /// Play the search in the terminal
    #[arg(long, conflicts_with_all = ["output", "quiet"], help_heading = "Watching the search")]
    pub animate: bool,
    #[command(flatten)]
    pub output: OutputFlags,
    #[command(flatten)]
    pub options: OptionFlags<Self>,
    #[command(flatten)]
    pub style: StyleFlag,
    #[command(flatten)]
    pub picture: PictureFlags,
}

impl TakesOptions for Args {
    const FLAGS: FlagSet = FlagSet::SOLVE;
}

impl Args {
    /// Refuses the flags that would have no effect on what is written in `format`.
    pub fn check(&self, format: Format) -> anyhow::Result<()> {
        if let Some(other) =
            ["start", "goal", "cases"].iter().find(|it| self.pick && self.options.has(it))
        {
            anyhow::bail!("--pick cannot be used with --{other}");
        }
        let medium = format.medium();
        self.style.check(self.shown_in(format))?;
        self.picture.check(medium)?;
        let media = &[Medium::Characters, Medium::Image, Medium::Pdf, Medium::Gif];
        medium.check([Use { flag: "--explored", is_given: self.explored, media }])
    }

    /// An animation is drawn in characters, whatever is printed after it.
    pub fn shown_in(&self, format: Format) -> Medium {
        if self.animate { Medium::Characters } else { format.medium() }
    }

    /// It matters which end is the start, unless all that is told is whether there is a path, or
    /// how long the shortest is.
    pub fn need(&self, format: Format, is_quiet: bool) -> Need {
        let tells_only_length = matches!(format, Format::Summary | Format::Length);
        let hides_direction = is_quiet || tells_only_length && self.options.finds_best();
        if hides_direction && self.options.is_symmetric() && !self.animate {
            Need::EndsInAnyOrder
        } else {
            Need::Ends
        }
    }

    pub fn solver(&self, format: Format) -> Solver {
        self.options.solver().detail(match format {
            Format::Gif => Detail::Recording,
            Format::Png | Format::Jpg | Format::Svg | Format::Pdf if self.explored => Detail::Order,
            _ if self.explored => Detail::Explored,
            _ => Detail::Path,
        })
    }
}
