//! Chooses between drawing an answer on its own picture and drawing the maze anew.

use std::io::Write;

use anyhow::{Result, anyhow, bail};

use crate::maze::{Original, Picture};
use crate::render::Scene;
use crate::render::overlay::{self, Encoding};

/// A smaller cell has no room for a line.
const LEAST_PITCH: usize = 4;

pub fn write_picture(
    mut scene: Scene,
    picture: Option<&Picture>,
    is_anew: bool,
    encoding: Encoding,
    out: &mut impl Write,
) -> Result<()> {
    let has_room =
        |picture: &&Picture| picture.trace.is_some() || picture.placement.pitch >= LEAST_PITCH;
    if let Some(picture) = picture.filter(has_room).filter(|_| !is_anew) {
        match &picture.original {
            Original::Decoded(photo) => {
                return Ok(overlay::write(&overlay::draw(&scene, picture, photo), encoding, out)?);
            }
            Original::Encoded(bytes) => {
                let photo = crate::picture::decode_png(bytes)
                    .map_err(|error| anyhow!("{error}; --scale N draws the maze anew"))?;
                return Ok(overlay::write(&overlay::draw(&scene, picture, &photo), encoding, out)?);
            }
            Original::Own { scale } => scene = scene.scale(*scale),
        }
    }
    match encoding {
        Encoding::Png => Ok(scene.write_png(out)?),
        Encoding::Svg => Ok(scene.write_svg(out)?),
        Encoding::Jpeg => bail!("a maze that is drawn anew would blur as a JPEG; use -o maze.png"),
    }
}
