//! Reads a `.npy` array of weights. Bytes and single floats stream, a row at a time.

use fearless_simd::{Level, dispatch};

use super::array::Array;
use crate::maze::{Point, Weight};
use crate::parse::error::Result;
use crate::parse::found::Found;
use crate::parse::options::ReadOptions;
use crate::parse::place::Place;
use crate::parse::source::Source;
use crate::parse::symbol::Symbol;
use crate::parse::weights::WeightReader;

pub fn read(source: &mut Source, options: &ReadOptions) -> Result<Found> {
    let array = Array::begun(source.unread())?;
    let (rows, cols, header) = (array.rows, array.cols, source.unread().len() - array.data.len());
    let mut reader = WeightReader::new(cols, options)?;
    // Room is reserved at once, so the file must be seen to hold what its header says.
    let len = source.file.and_then(|file| file.metadata().ok()).map(|about| about.len() as usize);
    let is_whole = len.is_some_and(|len| array.check_len(len.saturating_sub(header)).is_ok());
    match array.plain_type.filter(|_| is_whole && !reader.names_numbers) {
        Some("u1") => stream(source, header, (rows, cols), &mut reader, u8::from_le_bytes)?,
        Some("f4") => stream(source, header, (rows, cols), &mut reader, f32::from_le_bytes)?,
        _ => {
            let array = Array::new(source.hold_all()?)?;
            for row in 0..rows {
                push_each((0..cols).map(|col| array.get(Point::new(row, col))), &mut reader)?;
                reader.builder.end_row()?;
            }
        }
    }
    reader.finish()
}

fn stream<W: Weight, const SIZE: usize>(
    source: &mut Source,
    header: usize,
    (rows, cols): (usize, usize),
    reader: &mut WeightReader,
    decode: impl Fn([u8; SIZE]) -> W,
) -> Result<()> {
    source.skip(header, 0);
    reader.builder.reserve(rows, W::narrowed(0.5).into());
    let mut row = Vec::new();
    for _ in 0..rows {
        source.fill_to(cols * SIZE)?;
        let bytes = source
            .unread()
            .get(..cols * SIZE)
            .ok_or_else(|| std::io::Error::other("the file has shrunk"))?;
        row.clear();
        row.extend(bytes.as_chunks().0.iter().map(|&item| decode(item)));
        if !dispatch!(Level::new(), _ => reader.builder.push_row(&row)) {
            push_each(row.iter().map(|&weight| weight.into()), reader)?;
        }
        reader.builder.end_row()?;
        source.skip(cols * SIZE, 0);
    }
    Ok(())
}

fn push_each(mut row: impl Iterator<Item = f64>, reader: &mut WeightReader) -> Result<()> {
    let pushed =
        row.try_for_each(|number| reader.push(&Symbol::of_number(number), || Place::line(0)));
    // The message has the point, and an array has no lines.
    pushed.map_err(|error| crate::parse::Diagnostic { place: None, ..error })
}
