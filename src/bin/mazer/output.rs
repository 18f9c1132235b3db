//! The results of a command, on their way out.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, bail};
use clap::ColorChoice;

use mazer::Reading;

use crate::console::Console;
use crate::input::Input;
use crate::maze_reader::{MazeReader, each_guarded, print_settings};
use crate::message::Message;
use crate::sink::Sink;

pub struct Output {
    pub writer: BufWriter<Sink>,
    pub is_terminal: bool,
    pub is_colored: bool,
}

impl Output {
    pub fn new(sink: Sink, color: ColorChoice) -> Self {
        let is_terminal = sink.is_terminal();
        let is_colored = match color {
            ColorChoice::Auto => {
                is_terminal && anstream::stdout().current_choice() != anstream::ColorChoice::Never
            }
            choice => choice == ColorChoice::Always,
        };
        Self { writer: BufWriter::with_capacity(64 << 10, sink), is_terminal, is_colored }
    }

    /// Whether there is no point in producing results.
    pub fn is_discarded(&self) -> bool {
        matches!(self.writer.get_ref(), Sink::Nowhere)
    }

    /// The terminal's lines and columns.
    pub fn terminal_size(&self) -> Option<(usize, usize)> {
        let (cols, rows) = self.is_terminal.then(crossterm::terminal::size)?.ok()?;
        (cols > 0).then_some((rows.into(), cols.into()))
    }

    /// Refuses to write a binary format to a terminal. `binary` is the format's extension, or
    /// `None` for text.
    pub fn refuse_terminal_for(&self, binary: Option<&str>) -> Result<()> {
        if let Some(format) = binary.filter(|_| self.is_terminal) {
            bail!("a .{format} file can't be shown in a terminal; use -o maze.{format}");
        }
        Ok(())
    }

    /// Finishes the output. Until then, an existing file stays as it was.
    pub fn commit(self) -> Result<()> {
        Ok(self.writer.into_inner().map_err(io::IntoInnerError::into_error)?.commit()?)
    }

    /// Calls `answer` for each input in turn, which says whether it had a result. If none had, an
    /// existing output file is kept, and not replaced by a list of errors.
    pub fn answer_each(
        mut self,
        inputs: &[Input],
        mut answer: impl FnMut(&Input, &mut Self) -> Result<bool>,
    ) -> Result<()> {
        let mut has_result = false;
        for input in inputs {
            has_result |= answer(input, &mut self)?;
            // Keeps results in step with the messages on stderr.
            self.writer.flush()?;
        }
        if has_result { self.commit() } else { Ok(()) }
    }

    /// As `answer_each`, for each maze of each input.
    pub fn answer_each_maze(
        self,
        inputs: &[Input],
        reader: &MazeReader,
        console: &mut Console,
        mut answer: impl FnMut(
            &Input,
            Result<&Reading, Message>,
            &mut Self,
            &mut Console,
        ) -> Result<bool>,
    ) -> Result<()> {
        self.answer_each(inputs, |file, output| {
            let mazes = match reader.read_all(file) {
                Ok(mazes) => mazes,
                Err(error) => return answer(file, Err(error), output, console),
            };
            let are_cases = mazes.are_cases();
            let mut told = None;
            let mut has_result = false;
            for (number, reading) in (1..).zip(each_guarded(mazes)) {
                let case = file.case(number);
                let input = if are_cases { &case } else { file };
                // The cases of a file mostly share one reading, which is told only once.
                if let Ok(reading) = &reading {
                    let settings = Some([reading.inferred().clone(), reading.guessed().clone()]);
                    if settings != told {
                        print_settings(if told.is_some() { input } else { file }, reading, console);
                        told = settings;
                    }
                }
                has_result |= match reading.and_then(|it| reader.accept(input, it, console)) {
                    Ok(reading) => answer(input, Ok(&reading), output, console),
                    Err(error) => answer(input, Err(error), output, console),
                }?;
                output.writer.flush()?;
            }
            Ok(has_result)
        })
    }
}
