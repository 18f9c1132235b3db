//! Reads a stretch of rows that are spelled alike, on several threads if it is long.
//!
//! Rows that fit one [`Template`] are all equally long, so each thread knows where its share of
//! them begins. Copying the bytes out of the kernel is most of the work.

use std::fs::File;
use std::io;

use super::vector::{SLACK, Template};
use crate::base::Threads;
use crate::maze::{Raster, RasterBuilder};
use crate::read::{Input, Result};

const BYTES_A_SHARE: usize = 256 << 10;
/// Threads are started only after so many bytes have fitted the template, and if as many are left.
const LEAST_BYTES: usize = 1 << 20;

/// The rows that one thread has read.
struct Share {
    rows: Raster,
    /// Whether all of its rows fitted the template. If not, the shares after it are discarded.
    is_whole: bool,
}

/// Reads up to `most` rows while they fit `template`, and says how many did.
pub fn read_alike(
    template: &Template,
    input: &mut Input,
    most: usize,
    raster: &mut RasterBuilder,
    threads: Threads,
) -> Result<usize> {
    let first_row = raster.height();
    let mut has_tried_threads = false;
    loop {
        let done = raster.height() - first_row;
        if !has_tried_threads && done * template.len() >= LEAST_BYTES {
            has_tried_threads = true;
            read_rows(input, template, most - done, raster, threads)?;
            continue;
        }
        input.fill_to(template.len() + SLACK)?;
        match template.read_rows(input.unread(), most - done, raster)? {
            0 => return Ok(done),
            rows => input.skip(rows * template.len(), rows),
        }
    }
}

/// Moves up to `most` rows from `input` to `raster`, if it is a long file. Whatever stops it, a
/// failed read included, is left for the plain reader to meet and report.
fn read_rows(
    input: &mut Input,
    template: &Template,
    most: usize,
    raster: &mut RasterBuilder,
    threads: Threads,
) -> Result<()> {
    let Some((file, offset)) = input.file_offset() else { return Ok(()) };
    let left = file.metadata().map_or(0, |metadata| metadata.len().saturating_sub(offset)) as usize;
    let total = most.min(left / template.len()).min(raster.rows_left());
    let per_share = BYTES_A_SHARE / template.len();
    if left < LEAST_BYTES || per_share == 0 || threads.count() == 1 {
        return Ok(());
    }
    let (width, before) = (raster.width(), raster.height());
    let offset_of_row = |row: usize| offset + (row * template.len()) as u64;
    let read_share = |bytes: &mut Vec<u8>, first: usize, share: &mut Option<Share>| {
        let count = per_share.min(total - first);
        let mut rows = RasterBuilder::new(width);
        // One byte more tells a carriage return from the start of a CRLF.
        let is_read =
            read_at(&file, &mut bytes[..=count * template.len()], offset_of_row(first)).is_ok();
        let is_whole =
            is_read && template.read_rows(bytes, count, &mut rows).is_ok_and(|done| done == count);
        *share = Some(Share { rows: rows.finish(), is_whole });
    };
    let deliver = |share: &mut Option<Share>| {
        let Share { rows, is_whole } = share.take().ok_or(())?;
        raster.push_rows(&rows);
        if is_whole { Ok(()) } else { Err(()) }
    };
    let buffer = || vec![0; BYTES_A_SHARE + SLACK];
    _ = threads.pipeline((0..total).step_by(per_share), buffer, read_share, deliver);
    match raster.height() - before {
        0 => Ok(()),
        rows => input.skip_to(&file, offset_of_row(rows), rows),
    }
}

#[cfg(unix)]
pub fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset)
}

/// On other systems this fails, because reading at an offset would move the file's position.
#[cfg(not(unix))]
pub fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
