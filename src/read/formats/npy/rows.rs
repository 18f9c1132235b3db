//! Hands over the items of an array a row at a time, from a file or from memory.

use super::header::Header;
use crate::base::memory;
use crate::read::{Diagnostic, Input, ReadOptions, Result};

pub struct Rows<'a, 'b> {
    pub header: Header,
    values: Values<'a, 'b>,
}

enum Values<'a, 'b> {
    Held(&'a [u8]),
    /// They are the unread bytes, and lie row after row with the low byte first.
    Streamed(&'a mut Input<'b>),
}

impl<'a, 'b> Rows<'a, 'b> {
    pub fn held(header: Header, values: &'a [u8]) -> Result<Self> {
        header.check_len(values.len()).map(|()| Self { header, values: Values::Held(values) })
    }

    /// A file streams if its length shows that it is whole. A truncated one fails here.
    pub fn of_file(input: &'a mut Input<'b>, options: &ReadOptions) -> Result<Self> {
        let (header, before) = Header::parse(input.unread(), options)?;
        let len = input
            .file
            .as_ref()
            .and_then(|file| file.metadata().ok())
            .map(|about| about.len() as usize);
        let is_whole = len.is_some_and(|len| header.check_len(len.saturating_sub(before)).is_ok());
        input.skip(before, 0);
        if is_whole && !header.is_big_endian && !header.is_by_columns {
            Ok(Self { header, values: Values::Streamed(input) })
        } else {
            Self::held(header, input.hold_all()?)
        }
    }

    /// Calls the closure with the items of each row, which have the low byte first.
    pub fn for_each(self, mut each: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        let header = self.header;
        let len = header.row_len();
        match self.values {
            Values::Streamed(input) => (0..header.rows).try_for_each(|_| {
                input.fill_to(len)?;
                let shrunk = || Diagnostic::new("the file has shrunk");
                each(input.unread().get(..len).ok_or_else(shrunk)?)?;
                input.skip(len, 0);
                Ok(())
            }),
            Values::Held(values) if header.is_big_endian || header.is_by_columns => {
                let mut items = memory::zeroed(len);
                (0..header.rows).try_for_each(|row| {
                    gather(header, values, row, &mut items);
                    each(&items)
                })
            }
            Values::Held(values) => values.chunks_exact(len).try_for_each(each),
        }
    }
}

/// Copies the items of one row into their usual order.
fn gather(header: Header, values: &[u8], row: usize, items: &mut [u8]) {
    let Header { layers, rows, cols, .. } = header;
    let (size, height) = (header.item.size(), rows / layers);
    for (col, item) in items.chunks_exact_mut(size).enumerate() {
        let index = if header.is_by_columns {
            (col * height + row % height) * layers + row / height
        } else {
            row * cols + col
        };
        item.copy_from_slice(&values[index * size..][..size]);
        if header.is_big_endian {
            item.reverse();
        }
    }
}
