//! Reads a `.npy` array of weights. The usual types stream, a row at a time.

use super::array::Array;
use crate::base::{Point, with_avx2};
use crate::parse::weights::WeightReader;
use crate::parse::{Diagnostic, ReadOptions, Reading, Result, Source};

pub fn read(source: &mut Source, options: &ReadOptions) -> Result<Reading> {
    let array = Array::begun(source.unread(), options)?;
    let (rows, cols, header) = (array.rows, array.cols, source.unread().len() - array.data.len());
    let mut reader = WeightReader::new(cols, options)?;
    // Room is reserved at once, so the file must be seen to hold what its header says.
    let len = source.file.and_then(|file| file.metadata().ok()).map(|about| about.len() as usize);
    let is_whole = len.is_some_and(|len| array.check_len(len.saturating_sub(header)).is_ok());
    let (shape, to) = ((header, rows, cols), &mut reader);
    match array.plain_type.filter(|_| is_whole) {
        Some("u1") => stream(source, shape, to, |item| u8::from_le_bytes(item).into())?,
        Some("u2") => stream(source, shape, to, |item| u16::from_le_bytes(item).into())?,
        Some("i4") => stream(source, shape, to, |item| i32::from_le_bytes(item).into())?,
        Some("i8") => stream(source, shape, to, |item| i64::from_le_bytes(item) as f64)?,
        Some("f4") => stream(source, shape, to, |item| f32::from_le_bytes(item).into())?,
        Some("f8") => stream(source, shape, to, f64::from_le_bytes)?,
        _ => {
            let array = Array::new(source.hold_all()?, options)?;
            to.expect_rows(rows);
            for row in 0..rows {
                to.push_row(
                    &(0..cols).map(|col| array.get(Point::new(row, col))).collect::<Vec<_>>(),
                )?;
            }
        }
    }
    reader.finish()
}

fn stream<const SIZE: usize>(
    source: &mut Source,
    (header, rows, cols): (usize, usize, usize),
    reader: &mut WeightReader,
    decode: impl Fn([u8; SIZE]) -> f64,
) -> Result<()> {
    source.skip(header, 0);
    reader.expect_rows(rows);
    let mut row = vec![0.0; cols];
    for _ in 0..rows {
        source.fill_to(cols * SIZE)?;
        let bytes = source
            .unread()
            .get(..cols * SIZE)
            .ok_or_else(|| Diagnostic::new("the file has shrunk"))?;
        let items = row.iter_mut().zip(bytes.as_chunks().0);
        with_avx2!(for (number, &item) in items {
            *number = decode(item);
        });
        reader.push_row(&row)?;
        source.skip(cols * SIZE, 0);
    }
    Ok(())
}
