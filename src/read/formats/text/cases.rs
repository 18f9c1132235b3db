//! A text that holds several mazes. Each is read by itself, but one legend has to serve them all.
//!
//! There may be very many, so the text is taken in batches. A batch ends where a maze does.

use super::held::{self, Held};
use crate::maze::limits::HELD_BYTES;
use crate::read::symbols::Legend;
use crate::read::table::{Block, Line, Parted, Portion, blocks_in};
use crate::read::{
    Census, Diagnostic, Form, Input, Parsed, ReadOptions, Result, Symbol, text_from,
};

/// The last block of the text so far may be cut short. It waits for the next batch together with the
/// one before it, since a single array is parted by other rules than several.
const HELD_BACK: usize = 2;

pub struct Cases<'a> {
    input: Input<'a>,
    /// The batch, and whatever has been read beyond it.
    text: String,
    first_line: usize,
    /// The mazes of this batch, and those that are held back.
    blocks: Vec<Block>,
    /// How many mazes the earlier batches had.
    earlier: usize,
    /// How many mazes the file's first line announces.
    announced: Option<usize>,
    /// Whether a size stands above each maze.
    are_sized: bool,
    /// The form of the first maze that could be read.
    form: Option<Form>,
    /// The symbols of all batches so far.
    census: Census,
    /// The symbols that an option names and no maze has.
    absent: Vec<Symbol>,
}

impl<'a> Cases<'a> {
    /// Takes the first batch. If `input` holds all of the file already, that is the only one.
    ///
    /// Fails only if there is no maze, or no legend serves them all.
    pub fn of(input: Input<'a>, options: &ReadOptions) -> Result<Self> {
        input.expect_text()?;
        let mut cases = Self {
            input,
            text: String::new(),
            first_line: 1,
            blocks: Vec::new(),
            earlier: 0,
            announced: None,
            are_sized: false,
            form: None,
            census: Census::default(),
            absent: Vec::new(),
        };
        cases.take_batch(options)?;
        if cases.blocks.is_empty() {
            return Err(Diagnostic::no_maze("no line is a row of cells"));
        }
        Ok(cases)
    }

    /// The number of mazes in this batch.
    pub fn count(&self) -> usize {
        self.blocks.len() - if self.input.is_used_up() { 0 } else { HELD_BACK }
    }

    pub fn parse(&self, index: usize, options: &ReadOptions) -> Result<Parsed> {
        let mut parsed = read_block(&self.text, self.blocks[index].lines(&self.text), options)?;
        parsed.symbols.absent.retain(|symbol| self.absent.contains(symbol));
        Ok(parsed)
    }

    /// Goes on to the next batch, and says whether there is one.
    pub fn advance(&mut self, options: &ReadOptions) -> Result<bool> {
        let count = self.count();
        self.earlier += count;
        let Some(next) = self.blocks.get(count) else {
            return match self.announced {
                Some(announced) if announced != self.earlier => Err(Diagnostic::new(format!(
                    "the first line announces {announced} mazes, but there are {}",
                    self.earlier
                ))),
                _ => Ok(false),
            };
        };
        fast_path!("another batch of cases");
        self.first_line = next.first_line;
        self.text.drain(..next.offset);
        self.take_batch(options).map(|()| !self.blocks.is_empty())
    }

    /// Reads until it has a few whole mazes. If it can't do with a part of the file, it takes all.
    fn take_batch(&mut self, options: &ReadOptions) -> Result<()> {
        /// Parting the text again and again would delay the refusal of an endless one.
        const MOST_LINES_TRIED: usize = 1 << 18;
        // A range is counted in the lines of the whole file.
        let mut takes_all = options.text.line_range.is_some() || self.input.has_ended();
        loop {
            if takes_all { self.read_all() } else { self.read_more() }?;
            let is_last = self.input.is_used_up();
            let mut lines = Line::in_range(&self.text, options)?;
            for line in &mut lines {
                line.place.line += self.first_line - 1;
            }
            let is_first = self.earlier == 0;
            let portion = Portion { is_first, is_last, may_be_sized: is_first || self.are_sized };
            let Parted { blocks, count, are_sized } =
                blocks_in(&self.text, &lines, portion, options);
            self.blocks = blocks;
            if is_first {
                self.announced = count;
                self.are_sized = are_sized;
            }
            takes_all = lines.len() > MOST_LINES_TRIED;
            if is_last || self.blocks.len() >= 2 * HELD_BACK {
                self.take_census(options)?;
                if is_last || self.absent.is_empty() {
                    return Ok(());
                }
                // Only the rest of the file can tell whether an option names a symbol in vain.
                takes_all = true;
            }
        }
    }

    /// Appends whole lines, until the text has doubled and has grown by a block of the input.
    fn read_more(&mut self) -> Result<()> {
        let wanted = self.text.len() + self.text.len().max(self.input.block_len());
        while self.text.len() < wanted
            && let Some((_, line)) = self.input.next_line()?
        {
            self.text += &text_from(line);
            if self.text.len() > HELD_BYTES {
                return Err(Diagnostic::too_much_to_hold());
            }
        }
        // This learns whether the input has ended.
        self.input.fill_to(1)
    }

    fn read_all(&mut self) -> Result<()> {
        self.text += &text_from(self.input.hold_all()?);
        self.input.begin_again_with(Vec::new());
        Ok(())
    }

    fn take_census(&mut self, options: &ReadOptions) -> Result<()> {
        let first_form =
            || (0..self.count()).find_map(|at| Some(self.parse(at, options).ok()?.form));
        self.form = self.form.or_else(first_form);
        let form = self.form.unwrap_or(Form::Grid);
        // The numbers in a list of rooms are no symbols, and neither are weights.
        if form != Form::Rooms && !options.symbols.are_weights {
            let batch = census_of(&self.text, &self.blocks[..self.count()], options);
            self.census = batch.or(std::mem::take(&mut self.census));
            if form == Form::Grid {
                Legend::of(&self.census, options)?;
            }
            let is_absent = |named: &&Symbol| !self.census.has(|symbol| symbol == *named);
            self.absent = options.named_symbols().filter(is_absent).cloned().collect();
        }
        Ok(())
    }
}

brief_debug!(Cases<'_>, earlier);

pub fn read_block(text: &str, lines: Vec<Line>, options: &ReadOptions) -> Result<Parsed> {
    held::read(text, lines, held::TextSource::Part, options).map(Held::into_parsed)
}

/// Each symbol counts as often as in the maze that has most of it.
pub fn census_of(text: &str, blocks: &[Block], options: &ReadOptions) -> Census {
    let each =
        blocks.iter().filter_map(|block| held::census(text, block.lines(text), options).ok());
    each.reduce(Census::or).unwrap_or_default()
}
