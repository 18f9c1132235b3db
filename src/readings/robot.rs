//! Reads a robot's map: its YAML file, and the picture which that names.

use std::fs::{self, File};
use std::io;

use crate::maze::Georeference;
use crate::parse::{
    BLOCK, Diagnostic, MapFacts, MapFile, ReadErrorKind, ReadOptions, Reading, Result, Source,
    map_server,
};
use crate::picture::{self, occupancy};

/// `yaml` is the first block of the file, which must be all of it.
pub fn read(yaml: &[u8], options: &ReadOptions) -> Result<Reading> {
    if yaml.len() >= BLOCK {
        let why = format!("too large: a map's YAML file must be under {} KiB", BLOCK >> 10);
        return Err(Diagnostic::too_large(why));
    }
    let MapFile { image, resolution, origin: [x, y, yaw], greys } =
        map_server::read(&String::from_utf8_lossy(yaml))?;
    let Some(path) = options.folder.as_ref().map(|folder| folder.join(&image)) else {
        return Err(Diagnostic::bad_options(
            "this map names a picture, and no folder is given for it",
        ));
    };
    let read_picture = || {
        // Opening anything else might wait for ever.
        if !fs::metadata(&path)?.is_file() {
            return Err(io::Error::other("it is no regular file").into());
        }
        let mut source = Source::new(File::open(&path)?, BLOCK);
        source.fill_block()?;
        let format = picture::format_of(source.unread(), false).ok_or_else(|| {
            Diagnostic::new("it is no PGM, PNG or other picture that mazer reads")
                .of(ReadErrorKind::Unsupported)
        })?;
        occupancy::read(source.into_all()?, format, greys, options)
    };
    let (found, facts) = read_picture().map_err(|error| Diagnostic {
        message: format!("the map's image {}: {}", path.display(), error.message),
        ..error
    })?;
    let size = [found.grid.rows(), found.grid.cols()];
    let georeference = Some(Georeference::from_bottom_left([x, y], resolution, yaw, size));
    let facts = MapFacts { georeference, picture_file: Some(path), ..facts };
    Ok(Reading { map: Some(facts.into()), ..found })
}
