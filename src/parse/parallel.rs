//! Reads a long stretch of a file's rows on several threads.
//!
//! Rows that fit one [`Template`] are all equally long, so each thread knows where its share of
//! them begins. Copying the bytes out of the kernel is most of the work.

use std::fs::File;
use std::io;

use super::vector::{SLACK, Template};
use crate::maze::{Raster, RasterBuilder};
use crate::threads::Threads;

const BYTES_A_SHARE: usize = 256 << 10;
/// So much must have fitted the template, and so much be left, for threads to be worth starting.
pub const LEAST_BYTES: usize = 1 << 20;

/// Appends up to `most` rows that begin at `offset`, and says how many. Whatever stops it, a
/// failed read included, is left for the plain reader to meet and report.
pub fn read_rows(
    file: &File,
    offset: u64,
    template: &Template,
    most: usize,
    raster: &mut RasterBuilder,
    threads: Threads,
) -> usize {
    let left = file.metadata().map_or(0, |metadata| metadata.len().saturating_sub(offset)) as usize;
    let (total, per_share) =
        (most.min(left / template.len()).min(raster.rows_left()), BYTES_A_SHARE / template.len());
    if left < LEAST_BYTES || per_share == 0 || threads.count() == 1 {
        return 0;
    }
    let (width, before) = (raster.width(), raster.height());
    let read_share = |bytes: &mut Vec<u8>, first: usize, share: &mut Option<(Raster, bool)>| {
        let (rows, mut part) = (per_share.min(total - first), RasterBuilder::new(width));
        let len = rows * template.len();
        // One byte more tells a carriage return from the start of a CRLF.
        let is_whole = read_at(file, &mut bytes[..=len], offset + (first * template.len()) as u64)
            .is_ok()
            && template.read_rows(bytes, rows, &mut part).is_ok_and(|done| done == rows);
        *share = Some((part.finish(), is_whole));
    };
    let deliver = |share: &mut Option<(Raster, bool)>| {
        let (part, is_whole) = share.take().ok_or(())?;
        raster.push_rows(&part);
        if is_whole { Ok(()) } else { Err(()) }
    };
    _ = threads.pipeline(
        (0..total).step_by(per_share),
        || vec![0; BYTES_A_SHARE + SLACK],
        read_share,
        deliver,
    );
    raster.height() - before
}

#[cfg(unix)]
fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset)
}

/// Elsewhere, reading at an offset would move the position that the plain reader goes by.
#[cfg(not(unix))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
