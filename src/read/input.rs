//! Input as a window of unread bytes, which slides along or grows to hold everything.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::ReadErrorKind::Unsupported;
use super::{Diagnostic, Place, Result};
use crate::maze::limits::HELD_BYTES;

/// How much is read at a time: little enough to stay in cache until it is parsed.
pub const BLOCK: usize = 128 << 10;

const SAVE_HINT: &str = "save it as UTF-8 text or CSV";

/// UTF-16 with a byte-order mark becomes UTF-8, and any other bytes pass through.
fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The text of some bytes, in which look-alikes have become the ASCII characters that they stand
/// for. Each character stays in its column. Whatever is not UTF-8 becomes U+FFFD.
pub fn text_from(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _) = encoding_rs::UTF_8.decode_without_bom_handling(bytes);
    if text.is_ascii() { text } else { text.chars().map(plain_char).collect() }
}

/// East Asian keyboards type full-width characters, and web pages are full of no-break spaces.
pub fn plain_char(c: char) -> char {
    /// Unicode has a full-width copy of printable ASCII, in the same order, this far above it.
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    match c {
        '！'..='～' => char::from((u32::from(c) - FULL_WIDTH_OFFSET) as u8),
        '、' => ',',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        _ => c,
    }
}

pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    /// The file behind `input`, if there is one.
    pub file: Option<Arc<File>>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    block: usize,
    ended: bool,
    /// The number of the line that `unread` begins with.
    line: usize,
}

impl<'a> Input<'a> {
    pub fn new(input: impl Read + 'a, block: usize) -> Self {
        let input = Box::new(decoded(input));
        Self {
            source: input,
            file: None,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            block,
            ended: false,
            line: 1,
        }
    }

    /// All the bytes of a text that has no reason to be streamed.
    pub fn whole_text(input: impl Read + 'a) -> Result<Vec<u8>> {
        let mut input = Self::new(input, BLOCK);
        input.fill_block()?;
        input.expect_text()?;
        input.into_all()
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Whether `unread` is all that is left.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Whether nothing is left. That is known only once a read has met the end.
    pub fn is_used_up(&self) -> bool {
        self.ended && self.unread().is_empty()
    }

    /// How much is read at a time.
    pub fn block_len(&self) -> usize {
        self.block
    }

    pub fn line_number(&self) -> usize {
        self.line
    }

    pub fn skip(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.line += lines;
    }

    /// Where in `file` the unread bytes begin. For UTF-16 this is wrong, but then the file's
    /// bytes fit no row of the text, and nothing is skipped.
    pub fn file_offset(&self) -> Option<(Arc<File>, u64)> {
        let mut file = self.file.clone()?;
        let offset = file.stream_position().ok()?.checked_sub(self.unread().len() as u64)?;
        Some((file, offset))
    }

    /// Goes on at `offset` in `file`, which is `lines` further on.
    pub fn skip_to(&mut self, mut file: &File, offset: u64, lines: usize) -> Result<()> {
        file.seek(SeekFrom::Start(offset))?;
        self.start = 0;
        self.end = 0;
        self.ended = false;
        self.line += lines;
        Ok(())
    }

    /// Refuses binary data on the evidence of what has been read, so endless zeros end early.
    pub fn expect_text(&self) -> Result<()> {
        let bytes = self.unread();
        let zero = memchr::memchr(0, bytes);
        // A PDF may well begin with pages of text.
        if (zero.is_some() || bytes.starts_with(b"%PDF"))
            && let Some(kind) = infer::get(bytes)
        {
            let extension = kind.extension();
            let error = if infer::is_image(bytes) {
                Diagnostic::new(format!("this is a .{extension} picture, and text is needed here"))
                    .hint(if cfg!(feature = "pictures") {
                        "an answer or a query has to be written out as text"
                    } else {
                        "mazer was built without its `pictures` feature"
                    })
            } else {
                Diagnostic::new(format!("this is a .{extension} file, which mazer can't read"))
                    .hint(SAVE_HINT)
            };
            return Err(error.of(Unsupported));
        }
        let Some(at) = zero else { return Ok(()) };
        let place = Place::line(self.line).after(&String::from_utf8_lossy(&bytes[..at]));
        let error = Diagnostic::at(place, "a zero byte: this is binary data, not text");
        Err(error.of(Unsupported).hint(SAVE_HINT))
    }

    pub fn fill_block(&mut self) -> Result<()> {
        self.fill_to(self.block)
    }

    /// Reads until `unread` has `len` bytes or the input ends.
    pub fn fill_to(&mut self, len: usize) -> Result<()> {
        while self.end - self.start < len && !self.ended {
            if self.end == self.buffer.len() {
                self.make_room(len)?;
            }
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(count) => (self.end, self.ended) = (self.end + count, count == 0),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    fn make_room(&mut self, wanted: usize) -> Result<()> {
        // Most mazes are tiny, and every fresh page costs start-up time.
        const FIRST_SIZE: usize = 4 << 10;
        const MOST_GROWTH: usize = 16 << 20;

        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        if self.end > HELD_BYTES {
            return Err(Diagnostic::too_much_to_hold());
        }
        let len = self.buffer.len();
        if len < wanted.saturating_add(self.block) {
            let more = len.clamp(FIRST_SIZE.min(self.block), MOST_GROWTH);
            self.buffer.try_reserve_exact(more).map_err(Diagnostic::too_large)?;
            self.buffer.resize(len + more, 0);
        }
        Ok(())
    }

    pub fn hold_all(&mut self) -> Result<&[u8]> {
        self.fill_to(usize::MAX)?;
        Ok(self.unread())
    }

    /// Makes `bytes` all that there is to read.
    pub fn begin_again_with(&mut self, bytes: Vec<u8>) {
        self.start = 0;
        self.end = bytes.len();
        self.ended = true;
        self.line = 1;
        self.buffer = bytes;
        self.file = None;
    }

    pub fn into_all(mut self) -> Result<Vec<u8>> {
        self.hold_all()?;
        self.buffer.truncate(self.end);
        self.buffer.drain(..self.start);
        self.buffer.shrink_to_fit();
        Ok(self.buffer)
    }

    /// Whether `next_line` would return without waiting for input.
    pub fn has_line(&self) -> bool {
        self.ended || self.unread().contains(&b'\n')
    }

    /// Takes the next line, and gives its number and its bytes, line end included.
    pub fn next_line(&mut self) -> Result<Option<(usize, &[u8])>> {
        let len = loop {
            let held = self.unread().len();
            match first_line_len(self.unread()) {
                // A line feed may yet follow a last carriage return.
                Some(len) if len < held || self.unread().ends_with(b"\n") => break len,
                _ if self.ended => break held,
                _ => self.expect_text()?,
            }
            // Ask for no more than is needed, since the writer may be waiting for an answer;
            // but don't search a long line over and over.
            self.fill_to(if held < self.block { held + 1 } else { 2 * held })?;
        };
        self.skip(len, 1);
        Ok((len > 0).then(|| (self.line - 1, &self.buffer[self.start - len..self.start])))
    }
}

/// The length of the first line with its LF, CRLF or CR, if it has one.
pub fn first_line_len(bytes: &[u8]) -> Option<usize> {
    let at = memchr::memchr2(b'\n', b'\r', bytes)?;
    Some(at + if bytes[at..].starts_with(b"\r\n") { 2 } else { 1 })
}
