//! The benchmark's mazes and queries, the same on every run.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use tempfile::TempDir;

use crate::{MAZER, command};

/// Its files are removed when it is dropped.
pub struct Inputs(TempDir);

fn dice() -> impl FnMut(usize) -> usize {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(1);
    move |bound| (generator.next_u64() % bound as u64) as usize
}

impl Inputs {
    pub fn new() -> Self {
        Self(TempDir::new().expect("a scratch folder"))
    }

    fn write_rows(&self, name: &str, rows: impl Iterator<Item = Vec<u8>>) -> PathBuf {
        let path = self.0.path().join(name);
        let mut out = BufWriter::new(File::create(&path).expect("a scratch file"));
        rows.for_each(|row| out.write_all(&row).expect("room on the disk"));
        out.flush().expect("room on the disk");
        path
    }

    /// A square `.npy` of single floats: from 1 to 9, or for `wide` from 1/16 to 2²⁰.
    pub fn terrain(&self, kind: &str, side: usize) -> PathBuf {
        let fields =
            format!("{{'descr': '<f4', 'fortran_order': False, 'shape': ({side}, {side})}}");
        let header =
            [&b"\x93NUMPY\x01\x00\x76\x00"[..], format!("{fields:117}\n").as_bytes()].concat();
        let mut below = dice();
        let mut weight = || match kind {
            "whole" => 1.0 + below(9) as f32,
            "fractional" => 1.0 + below(8000) as f32 / 1000.0,
            _ => (below(24_000) as f32 / 1000.0 - 4.0).exp2(),
        };
        let rows = (0..side).map(|_| (0..side).flat_map(|_| weight().to_le_bytes()).collect());
        self.write_rows("terrain.npy", std::iter::once(header).chain(rows))
    }

    /// Queries on a square without walls, whose ends are at least half its side apart.
    pub fn long_queries(&self, side: usize, count: usize) -> PathBuf {
        let mut below = dice();
        let ends = std::iter::repeat_with(|| [(); 4].map(|()| below(side)));
        let long = ends.filter(|&[a, b, c, d]| a.abs_diff(c) + b.abs_diff(d) >= side / 2);
        self.write_rows(
            "long",
            long.take(count).map(|[a, b, c, d]| format!("{a} {b} {c} {d}\n").into()),
        )
    }

    /// A robot's map at 5 cm a cell: rooms of 10 m, with a door in two walls of three.
    pub fn robot_map(&self, side: usize) -> PathBuf {
        const ROOM: usize = 200;
        const WALL: usize = 4;
        const DOOR: usize = 30;
        let (mut below, rooms) = (dice(), side.div_ceil(ROOM));
        let mut door = || if below(3) > 0 { WALL + below(ROOM - WALL - DOOR) } else { ROOM };
        let doors: Vec<[usize; 2]> = (0..rooms * rooms).map(|_| [door(), door()]).collect();
        let grey = |row: usize, col: usize| {
            let [top, left] = doors[row / ROOM * rooms + col / ROOM];
            let is_wall = |across: usize, along: usize, door: usize| {
                across % ROOM < WALL && !(door..door + DOOR).contains(&(along % ROOM))
            };
            if is_wall(row, col, top) || is_wall(col, row, left) { 0 } else { 254 }
        };
        let rows = (0..side).map(|row| (0..side).map(|col| grey(row, col)).collect());
        self.write_rows(
            "map.pgm",
            [format!("P5 {side} {side} 255\n").into_bytes()].into_iter().chain(rows),
        );
        let keys = "image: map.pgm\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\n\
                    free_thresh: 0.196\noccupied_thresh: 0.65\n";
        self.write_rows("map.yaml", [keys.into()].into_iter())
    }

    /// Square floors of random `ground` with `things` strewn on it, from the first cell to the last.
    pub fn game(&self, side: usize, floors: usize, ground: &str, things: &str) -> PathBuf {
        const CLEARING: usize = 4;
        let (mut below, ground, len) = (dice(), ground.as_bytes(), floors * side * side);
        let mut cells: Vec<u8> = (0..len).map(|_| ground[below(ground.len())]).collect();
        things.bytes().for_each(|thing| cells[below(len)] = thing);
        for at in (0..CLEARING).flat_map(|row| row * side..row * side + CLEARING) {
            (cells[at], cells[len - 1 - at]) = (ground[0], ground[1]);
        }
        (cells[0], cells[len - 1]) = (b'S', b'G');
        let ends = (1..).map(|row| "\n".repeat(1 + usize::from(row % side == 0)));
        self.write_rows(
            "game",
            cells.chunks(side).zip(ends).map(|it| [it.0, it.1.as_bytes()].concat()),
        )
    }

    /// The sample photo, enlarged and with a camera's noise.
    pub fn photo(&self, width: u32, height: u32) -> PathBuf {
        let sample = image::open(concat!(env!("CARGO_MANIFEST_DIR"), "/mazes/photo.jpg"))
            .expect("the sample");
        let mut photo =
            sample.resize_exact(width, height, image::imageops::FilterType::Triangle).into_rgb8();
        let mut below = dice();
        for byte in photo.iter_mut() {
            *byte = byte.saturating_add(below(12) as u8);
        }
        let path = self.0.path().join("photo.jpg");
        let file = BufWriter::new(File::create(&path).expect("a scratch file"));
        photo
            .write_with_encoder(image::codecs::jpeg::JpegEncoder::new_with_quality(file, 92))
            .expect("room on the disk");
        path
    }

    /// Packed digits with a wall all round, from 1,1 to the opposite corner.
    pub fn maze(&self, kind: &str, rows: usize, cols: usize) -> PathBuf {
        let name = format!("{kind}-{rows}x{cols}");
        if let "perfect" | "braid" = kind {
            let braid = if kind == "braid" { 0.5 } else { 0.0 };
            let path = self.0.path().join(name);
            let args = format!("generate {} {} --seed 1 --braid {braid} -o", rows / 2, cols / 2);
            assert!(command(MAZER, &args, &[&path]).status().is_ok_and(|status| status.success()));
            return path;
        }
        let mut below = dice();
        let blocks: Vec<[usize; 4]> =
            (0..150).map(|_| [below(rows), below(cols), 4 + below(36), 4 + below(36)]).collect();
        let mut is_open = |row: usize, col: usize| match kind {
            _ if row.is_multiple_of(rows - 1) || col.is_multiple_of(cols - 1) => false,
            "snake" => row % 2 == 1 || col == if row.is_multiple_of(4) { 1 } else { cols - 2 },
            _ if row + col < 16 || row + col + 18 > rows + cols => true,
            "scatter" => below(10) >= 3,
            "blocks" => !blocks.iter().any(|&[top, left, height, width]| {
                row.wrapping_sub(top) < height && col.wrapping_sub(left) < width
            }),
            _ => true,
        };
        let symbol = |is_goal, is_open| if is_goal { b'2' } else { b'1' - u8::from(is_open) };
        let line = |row| {
            (0..cols)
                .map(|col| symbol((row + 2, col + 2) == (rows, cols), is_open(row, col)))
                .chain(*b"\n")
                .collect()
        };
        self.write_rows(&name, (0..rows).map(line))
    }

    /// About 100 MB of random cells, between the two parts of a `frame`.
    pub fn spelled(&self, symbols: [u8; 2], gap: &str, end: &str, frame: [&str; 2]) -> PathBuf {
        let (mut below, cols) = (dice(), 10_000 / (1 + gap.len()));
        let line = |row| {
            let cells: Vec<[u8; 1]> = (0..cols).map(|_| [symbols[below(2)]]).collect();
            let cells: Vec<&[u8]> = cells.iter().map(<[u8; 1]>::as_slice).collect();
            let before = if row == 0 { frame[0] } else { end };
            [before.as_bytes(), &cells.join(gap.as_bytes())].concat()
        };
        self.write_rows("maze", (0..10_000).map(line).chain([frame[1].into()]))
    }

    pub fn no_queries(&self) -> PathBuf {
        self.write_rows("queries", std::iter::empty())
    }

    /// Pairs of random open cells.
    pub fn queries(&self, maze: &Path, count: usize) -> PathBuf {
        let text = fs::read(maze).expect("it was just written");
        let rows: Vec<&[u8]> = text.trim_ascii_end().split(|&byte| byte == b'\n').collect();
        let (width, mut below) = (rows[0].len(), dice());
        let mut point = || loop {
            let cell = below(rows.len() * width);
            if rows[cell / width][cell % width] != b'1' {
                break format!("{} {}", cell / width, cell % width);
            }
        };
        let line = |_| format!("{} {}\n", point(), point()).into_bytes();
        self.write_rows("queries", (0..count).map(line))
    }
}
