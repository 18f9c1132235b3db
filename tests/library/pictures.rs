//! Generated mazes, drawn and then spoiled as scans and photos are, so that their routes are known.

use std::io::Cursor;

use image::imageops::{blur, rotate270};
use image::{ImageEncoder, ImageFormat, Rgb as Colour, RgbImage};

use mazer::{
    Algorithm, Diagnostic, Format, GenerateOptions, Maze, Point, ReadError, ReadOptions,
    SearchOptions, Wall,
};

use crate::dice::{Dice, points};
use crate::photos::{KINDS, Outcome, Photo};

type Rgb = [u8; 3];

const SIDE: usize = 9;
const PAPER: Rgb = [238, 234, 222];

#[derive(Clone)]
struct Sheet {
    walls: Maze,
    /// The pixels from room to room, and the thickness of a wall as a share of that.
    pitch: f32,
    thickness: f32,
    /// In radians.
    tilt: f32,
    ink: Rgb,
    paper: Rgb,
    /// The light that is lost from left to right.
    shadow: f32,
    blur: f32,
    has_caption: bool,
    /// Discs, each in the middle of a cell of the lattice and so many pitches in radius.
    spots: Vec<(Point, f32, Rgb)>,
}

impl Sheet {
    fn new(seed: u64, has_gaps: bool) -> Self {
        let walls =
            mazer::generate(&GenerateOptions::new(SIDE, SIDE).unwrap().seed(seed).gaps(has_gaps));
        let (ink, paper) = ([30, 30, 40], PAPER);
        Self {
            walls,
            pitch: 23.3,
            thickness: 0.15,
            tilt: 0.0,
            ink,
            paper,
            shadow: 0.0,
            blur: 0.6,
            has_caption: false,
            spots: Vec::new(),
        }
    }

    fn size(&self) -> u32 {
        (self.pitch * (SIDE as f32 + 7.0)) as u32
    }

    /// In pitches from the maze's top-left post.
    fn on_paper(&self, x: usize, y: usize) -> (f32, f32) {
        let [x, y] = [x, y].map(|at| (at as f32 + 0.5 - self.size() as f32 / 2.0) / self.pitch);
        let (sin, cos) = self.tilt.sin_cos();
        (x * cos + y * sin + SIDE as f32 / 2.0, y * cos - x * sin + SIDE as f32 / 2.0)
    }

    fn colour_at(&self, (x, y): (f32, f32)) -> Rgb {
        let cell = |at: f32| {
            let is_in_wall = (at - at.round()).abs() < self.thickness / 2.0;
            let cell = if is_in_wall { 2.0 * at.round() } else { 2.0 * at.floor() + 1.0 };
            (0.0..=2.0 * SIDE as f32).contains(&cell).then_some(cell as usize)
        };
        let is_wall = cell(y)
            .zip(cell(x))
            .is_some_and(|(row, col)| !self.walls.grid().is_open(Point::new(row, col)));
        let is_letter = self.has_caption
            && (-1.5..-1.0).contains(&y)
            && (2.0..7.0).contains(&x)
            && (x * 2.3).fract() < 0.6
            && (y * 6.0).fract() < -0.4;
        let covers = |(cell, radius, _): &&(Point, f32, Rgb)| {
            (x - cell.col as f32 / 2.0).hypot(y - cell.row as f32 / 2.0) < *radius
        };
        self.spots
            .iter()
            .find(covers)
            .map_or(if is_wall || is_letter { self.ink } else { self.paper }, |spot| spot.2)
    }

    fn image(&self) -> RgbImage {
        let mut dice = Dice::new(1);
        let image = RgbImage::from_fn(self.size(), self.size(), |x, y| {
            let light = 1.0 - self.shadow * x as f32 / self.size() as f32;
            Colour(
                self.colour_at(self.on_paper(x as usize, y as usize))
                    .map(|it| (f32::from(it) * light) as u8 + dice.below(6) as u8),
            )
        });
        blur(&image, self.blur)
    }

    fn saved(&self, format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        self.image().write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    /// That a path of pixels passes just the rooms of the true one, in either direction.
    #[track_caller]
    fn assert_solved(&self, maze: Result<Maze, ReadError>, ends: [Point; 2], about: &str) {
        let maze = maze.unwrap_or_else(|error| panic!("{about}: {error}"));
        let options = SearchOptions::new().algorithm(Algorithm::Shortest);
        let room = |pixel: Point| {
            let (x, y) = self.on_paper(pixel.col, pixel.row);
            Point::new((y as usize).min(SIDE - 1), (x as usize).min(SIDE - 1))
        };
        let mut rooms: Vec<Point> =
            mazer::solve(&maze, &options).expect(about).points().map(room).collect();
        rooms.dedup();
        let mut in_rooms = Vec::new();
        self.walls.write(Format::Lines, &mut in_rooms).unwrap();
        let truth = reading(&in_rooms, &ReadOptions::new().start(ends[0]).goal(ends[1])).unwrap();
        let mut want: Vec<Point> = mazer::solve(&truth, &options).unwrap().points().collect();
        for rooms in [&mut rooms, &mut want] {
            rooms.sort_unstable();
            rooms.dedup();
        }
        assert_eq!(rooms, want, "{about}");
    }
}

const CORNERS: [Point; 2] = [Point::new(0, 0), Point::new(SIDE - 1, SIDE - 1)];

fn in_lattice(room: Point) -> Point {
    Point::new(2 * room.row + 1, 2 * room.col + 1)
}

fn reading(bytes: &[u8], options: &ReadOptions) -> Result<Maze, ReadError> {
    mazer::read(bytes, options)?.into_maze()
}

fn refusal(bytes: &[u8]) -> Diagnostic {
    reading(bytes, &ReadOptions::new()).map(drop).unwrap_err().diagnostic().clone()
}

#[test]
fn a_spoiled_picture_in_any_format_gives_the_true_route() {
    let formats = [
        ImageFormat::Jpeg,
        ImageFormat::Png,
        ImageFormat::Bmp,
        ImageFormat::WebP,
        ImageFormat::Gif,
    ];
    let colours = [
        ([30, 30, 40], PAPER),
        ([230, 230, 240], [20, 25, 30]),
        ([40, 60, 200], PAPER),
        ([20, 40, 220], [245, 225, 10]),
        ([150, 150, 150], PAPER),
    ];
    let mut dice = Dice::new(1);
    for seed in 0..25 {
        let (ink, paper) = colours[seed / 5];
        let sheet = Sheet {
            pitch: dice.pick(&[11.7, 23.3, 37.9]),
            thickness: dice.pick(&[0.15, 0.25, 0.4]),
            tilt: dice.pick(&[0.0, 0.05, -0.3, 0.7]),
            shadow: dice.pick(&[0.0, 0.55]),
            blur: dice.pick(&[0.5, 0.9]),
            has_caption: dice.flip(),
            ink,
            paper,
            ..Sheet::new(seed as u64, true)
        };
        sheet.assert_solved(
            reading(&sheet.saved(formats[seed % 5]), &ReadOptions::new()),
            CORNERS,
            &format!("seed {seed}"),
        );
    }
}

#[test]
fn green_is_the_start_but_marks_beside_two_gaps_may_be_clip_art() {
    let ends = [Point::new(6, 2), Point::new(1, 7)];
    let spots = vec![
        (in_lattice(ends[0]), 0.25, [20, 170, 40]),
        (in_lattice(ends[1]), 0.25, [200, 20, 20]),
    ];
    let with_gaps = Sheet { spots: spots.clone(), ..Sheet::new(3, true) };
    assert!(refusal(&with_gaps.saved(ImageFormat::Png)).message.contains("can't tell"));
    let sheet = Sheet { spots, tilt: 0.1, ..Sheet::new(3, false) };
    let read = reading(&sheet.saved(ImageFormat::Jpeg), &ReadOptions::new());
    let start = read.clone().unwrap().start();
    assert!(sheet.on_paper(start.col, start.row).1 > 6.0);
    sheet.assert_solved(read, ends, "marks");
}

#[test]
fn ends_are_found_however_they_are_shown_and_no_line_is_wrong() {
    let photos = (0..KINDS.len() as u64).map(Photo::new);
    let outcomes: Vec<_> = photos.map(|photo| (photo.kind, photo.outcomes())).collect();
    let count = |flags: usize, wanted| outcomes.iter().filter(|it| it.1[flags] == wanted).count();
    assert_eq!([0, 2].map(|flags| count(flags, Outcome::Wrong)), [0, 0], "{outcomes:?}");
    let [alone, guessed, told] = [0, 1, 2].map(|flags| count(flags, Outcome::Right));
    assert!(alone >= 18 && guessed >= 20 && told >= 25, "{outcomes:?}");
}

#[test]
fn pictures_that_invite_a_wrong_line_get_none() {
    let seeds = [
        (56271, "a wall that is barely there, in a shadow"),
        (64895, "a faint wall beside the goal"),
        (56136, "a large mark that touches hairlines"),
        (56245, "a wall that runs into a black mat"),
        (58877, "a black mat between blue walls"),
        (65886, "an arrow that touches the title"),
        (69676, "a loose stretch of the outer wall"),
        (69154, "a frame with a ragged edge"),
        (69187, "a long path that is no labyrinth"),
        (86118, "glare with a wide halo"),
        (85001, "a mat that hides the only way"),
        (86312, "a goal in a half that is too faint to be found"),
        (90344, "grain that looks like a maze"),
        (84494, "so much glare that no maze is found"),
    ];
    for (seed, what) in seeds {
        let [alone, _, told] = Photo::new(seed).outcomes();
        assert!(alone != Outcome::Wrong && told != Outcome::Wrong, "{what}");
    }
}

#[test]
fn no_goal_is_invented_and_three_gaps_get_readings_that_can_be_pasted() {
    let mut sheet = Sheet::new(4, false);
    sheet.walls.remove_wall(Wall::Cell(Point::new(0, 1))).unwrap();
    assert!(refusal(&sheet.saved(ImageFormat::Png)).message.contains("(1) a gap"));
    for gap in [Point::new(9, 0), Point::new(18, 17)] {
        sheet.walls.remove_wall(Wall::Cell(gap)).unwrap();
    }
    let picture = sheet.saved(ImageFormat::Png);
    let readings = mazer::readings(&picture, &ReadOptions::new(), &SearchOptions::new());
    assert!(readings.len() > 1);
    for offered in readings {
        let flags = offered.settings.words();
        let pixel = |at: usize| {
            let (x, y) = flags[at].split_once(',').unwrap();
            Point::new(y.parse().unwrap(), x.parse().unwrap())
        };
        let pasted = reading(
            &picture,
            &ReadOptions::new().notation(mazer::Notation::pixels()).start(pixel(2)).goal(pixel(4)),
        )
        .unwrap();
        let shortest = SearchOptions::new().algorithm(Algorithm::Shortest);
        assert_eq!(mazer::solve(&pasted, &shortest).map(|path| path.steps()), offered.steps);
    }
}

#[test]
fn a_given_end_stays_put_and_never_crosses_a_wall() {
    let sheet = Sheet::new(5, true);
    let (picture, pixel) = (sheet.saved(ImageFormat::Png), |[x, y]: [f32; 2]| {
        Point::new((y * sheet.pitch) as usize, (x * sheet.pitch) as usize)
    });
    let [at_the_gap, by_a_wall, outside] = [[4.0, 2.8], [12.35, 12.0], [3.0, 8.0]].map(pixel);
    let options = ReadOptions::new().notation(mazer::Notation::pixels()).goal(by_a_wall);
    let maze = reading(&picture, &options.clone().start(at_the_gap)).unwrap();
    assert_eq!((maze.start(), maze.goals()), (at_the_gap, &[by_a_wall][..]));
    assert!(
        reading(&picture, &options.start(outside))
            .unwrap_err()
            .to_string()
            .contains("crossing a wall")
    );
}

#[test]
fn a_floor_plan_is_solved_if_both_ends_are_given() {
    let is_wall = |x: u32, y: u32| {
        x.abs_diff(100).pow(2) + y.abs_diff(75).pow(2) < 2000 || (30..38).contains(&x) && y < 110
    };
    let mut dice = Dice::new(2);
    let plan = RgbImage::from_fn(200, 150, |x, y| {
        Colour([if is_wall(x, y) { 40 } else { 225 + dice.below(20) as u8 }; 3])
    });
    let bytes = [b"P6 200 150 255\n", &plan.as_raw()[..]].concat();
    let ends = ReadOptions::new()
        .notation(mazer::Notation::pixels())
        .start(Point::new(10, 10))
        .goal(Point::new(75, 190));
    let path = mazer::solve(&reading(&bytes, &ends).unwrap(), &SearchOptions::new()).unwrap();
    assert!(
        path.points().all(|it| !is_wall(it.col as u32, it.row as u32))
            && path.end() == Point::new(75, 190)
    );
    assert!(refusal(&bytes).message.contains("no maze"));
}

#[test]
fn a_given_end_moves_into_the_nearest_corridor() {
    let sheet = Sheet::new(5, false);
    // The first lies on the top-left post.
    let [start, goal] =
        [3.5, 12.0].map(|at| (at * sheet.pitch) as usize).map(|at| Point::new(at, at));
    let options = ReadOptions::new().notation(mazer::Notation::pixels()).start(start).goal(goal);
    sheet.assert_solved(reading(&sheet.saved(ImageFormat::Jpeg), &options), CORNERS, "given");
    let far = reading(&sheet.saved(ImageFormat::Jpeg), &options.start(Point::new(1, 1)));
    assert!(far.unwrap_err().to_string().contains("no corridor"));
}

#[test]
fn no_path_slips_through_a_pinhole_or_a_faint_wall_and_none_is_stopped_by_a_blot() {
    let plain = Sheet::new(6, true);
    let inner = |cell: &Point| {
        (cell.row + cell.col) % 2 == 1
            && cell.row.min(cell.col) > 0
            && cell.row.max(cell.col) < 2 * SIDE
    };
    let doors = || points(plain.walls.grid()).filter(inner);
    let walls = || doors().filter(|&it| !plain.walls.grid().is_open(it));
    let pinholes = walls().step_by(3).map(|it| (it, 0.085, PAPER)).collect();
    let blots = doors()
        .filter(|&it| plain.walls.grid().is_open(it))
        .step_by(9)
        .map(|it| (it, 0.2, plain.ink))
        .collect();
    for (about, spots) in [("pinholes", pinholes), ("blots", blots)] {
        let sheet = Sheet { spots, ..plain.clone() };
        sheet.assert_solved(
            reading(&sheet.saved(ImageFormat::Png), &ReadOptions::new()),
            CORNERS,
            about,
        );
    }
    let mut image = plain.image();
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let (x, y) = plain.on_paper(x as usize, y as usize);
        if (x - 4.5).abs() < 0.4 && (0.5..8.5).contains(&y) {
            pixel.0 = [0, 1, 2].map(|at| PAPER[at].min(pixel.0[at] / 5 * 2 + 143));
        }
    }
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    plain.assert_solved(reading(bytes.get_ref(), &ReadOptions::new()), CORNERS, "glare");
}

#[test]
fn a_sealed_maze_is_never_walked_round() {
    let mut sheet = Sheet::new(7, true);
    (1..2 * SIDE).for_each(|col| sheet.walls.add_wall(Wall::Cell(Point::new(8, col))).unwrap());
    let picture = sheet.saved(ImageFormat::Png);
    assert!(refusal(&picture).message.contains("can't tell where the ends are"));
    let [start, goal] =
        [4.0, 12.0].map(|at| (at * sheet.pitch) as usize).map(|at| Point::new(at, at));
    let maze = reading(
        &picture,
        &ReadOptions::new().notation(mazer::Notation::pixels()).start(start).goal(goal),
    )
    .unwrap();
    assert!(mazer::solve(&maze, &SearchOptions::new()).is_none());
}

#[test]
fn a_photo_is_turned_as_its_exif_says() {
    let (sheet, mut bytes) = (Sheet::new(8, true), Vec::new());
    let lying = rotate270(&sheet.image());
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut bytes);
    // One entry: the orientation, 6.
    encoder
        .set_exif_metadata(
            b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into(),
        )
        .unwrap();
    encoder
        .write_image(&lying, lying.width(), lying.height(), image::ExtendedColorType::Rgb8)
        .unwrap();
    sheet.assert_solved(reading(&bytes, &ReadOptions::new()), CORNERS, "turned");
}

#[test]
fn what_is_no_maze_or_is_damaged_or_too_large_is_refused() {
    let mut dice = Dice::new(9);
    let noise = RgbImage::from_fn(200, 200, |_, _| Colour([dice.below(256) as u8; 3]));
    let ruled = RgbImage::from_fn(300, 300, |x, y| {
        Colour(if x % 21 < 2 || y % 17 < 2 { [0; 3] } else { PAPER })
    });
    for image in [blur(&noise, 2.0), blur(&ruled, 0.7), RgbImage::from_pixel(90, 90, Colour(PAPER))]
    {
        let mut bytes = Cursor::new(Vec::new());
        image.write_to(&mut bytes, ImageFormat::Jpeg).unwrap();
        let message = refusal(bytes.get_ref()).message;
        assert!(message.contains("no maze found"), "{message}");
    }
    for format in
        [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::Bmp, ImageFormat::WebP, ImageFormat::Gif]
    {
        let bytes = Sheet::new(1, true).saved(format);
        assert!(refusal(&bytes[..bytes.len() * 3 / 4]).message.contains("damaged"), "{format:?}");
    }
    assert!(refusal(b"P5 20000 20000 255\n").message.contains("too large"));
}

#[test]
fn a_huge_blank_picture_is_refused_untraced_unless_it_is_said_to_be_ground() {
    const SIDE: u32 = 6000;
    let blank = image::GrayImage::from_pixel(SIDE, SIDE, image::Luma([255]));
    let mut png = Cursor::new(Vec::new());
    blank.write_to(&mut png, ImageFormat::Png).unwrap();
    let pgm = [format!("P5 {SIDE} {SIDE} 255\n").as_bytes(), blank.as_raw()].concat();
    for bytes in [png.get_ref(), &pgm] {
        let message = refusal(bytes).message;
        assert!(message.contains("all of one colour"), "{message}");
    }
    let as_cells = ReadOptions::new().cell_size(1000.try_into().unwrap());
    assert_eq!(mazer::read(&png.get_ref()[..], &as_cells).unwrap().into_grid().open_count(), 36);
}

#[test]
fn light_ink_on_nothing_lies_on_black_in_any_format() {
    let is_ink = |x: u32, y: u32| (x / 8 + 2 * (y / 8)).is_multiple_of(3);
    let pixel = |x, y| image::Rgba(if is_ink(x, y) { [255; 4] } else { [0; 4] });
    let picture = image::RgbaImage::from_fn(48, 40, pixel);
    let options = ReadOptions::new().cell_size(8.try_into().unwrap());
    for format in [ImageFormat::Png, ImageFormat::WebP] {
        let mut bytes = Cursor::new(Vec::new());
        picture.write_to(&mut bytes, format).unwrap();
        let grid = mazer::read(&bytes.get_ref()[..], &options).unwrap().into_grid();
        assert_eq!(grid.open_count(), 10, "{format:?}");
    }
}
