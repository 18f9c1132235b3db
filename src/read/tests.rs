//! Random mazes in every spelling, read whole and in small blocks.

use super::*;
use crate::base::Point;
use crate::generate::Dice;
use crate::maze::{Grid, Maze, Raster, Units};
use plain::{Parts, Request};

fn read_source(input: Input, options: &ReadOptions) -> Result<Reading> {
    let request = Request { options: options.clone(), ..Request::default() };
    let Parts::One(parsed) = request.parse(input)? else { panic!("it has cases") };
    ends::settle(*parsed, options, Need::Ends)
}

/// The cases of a text, or their errors, when it is read so many bytes at a time.
fn cases_in(text: &str, block: usize, options: &ReadOptions) -> Vec<Result<Raster, String>> {
    let request = Request { options: options.clone().cases(), ..Request::default() };
    let parts = request.parse(Input::new(text.as_bytes(), block)).unwrap();
    let mazes = Mazes::of(parts, &request).unwrap().map(|reading| reading?.into_maze());
    mazes
        .map(|maze| maze.map(|it| it.grid().raster().clone()).map_err(|error| error.to_string()))
        .collect()
}

#[test]
fn cases_are_the_same_in_batches_of_any_size() {
    let mut dice = Dice::new(40);
    for round in 0..120 {
        let count = 20 + dice.below(40);
        let legend = dice.pick(&[["1", "0", "0", "2"], ["#", ".", "S", "G"]]);
        let gap = dice.pick(&["", " "]);
        let mut text = if round % 2 == 0 { format!("{count}\n") } else { String::new() };
        for number in 1..=count {
            let (rows, cols) = (3 + dice.below(5), 4 + dice.below(5));
            let last = Point::new(rows - 1, cols - 1);
            let walls: Vec<bool> = (0..rows * cols).map(|_| dice.chance(0.2)).collect();
            let is_open = |it: Point| it.row == 0 || it == last || !walls[it.index(cols)];
            let maze = Maze::new(Grid::from_fn(rows, cols, is_open), Point::default(), [last]);
            let mut cells = symbols(&maze.unwrap(), legend);
            if number == count - 1 && gap.is_empty() {
                cells[1].pop();
            }
            let case = match round / 2 % 4 {
                0 => format!("{rows} {cols}\n{}", lines(&cells, "", gap, "\n")),
                1 => format!("{}\n", lines(&cells, "", gap, "\n")),
                2 => format!("Maze number {number}\r\n{}", lines(&cells, "", gap, "\r\n")),
                _ => format!("[\n{}]\n", lines(&cells, "['", "', '", "'],\n")),
            };
            text += &case;
        }
        let options = ReadOptions::new();
        let whole = cases_in(&text, BLOCK, &options);
        for block in [16, 100, 700] {
            assert_eq!(cases_in(&text, block, &options), whole, "{block}\n{text}");
        }
    }
    crate::testing::assert_ran(&["another batch of cases"]);
}

#[test]
fn what_a_later_batch_shows_about_the_file_is_not_missed() {
    let many = "1 3\nS.G\n".repeat(50);
    let miscounted = cases_in(&format!("60\n{many}"), 16, &ReadOptions::new());
    assert!(miscounted[50].as_ref().unwrap_err().contains("announces 60 mazes"));

    let late_wall = cases_in(&format!("{many}1 3\nSXG\n"), 16, &ReadOptions::new().wall("X"));
    assert!(late_wall.len() == 51 && late_wall.iter().all(Result::is_ok));

    let late_symbol = cases_in(&format!("{many}1 4\nS.?G\n"), 16, &ReadOptions::new());
    assert!(late_symbol.last().unwrap().is_err());
}

type Rows = Vec<Vec<String>>;

fn symbols(maze: &Maze, [wall, open, start, goal]: [&str; 4]) -> Rows {
    let symbol = |point| match point {
        _ if point == maze.start() => start,
        _ if maze.goals().contains(&point) => goal,
        _ if maze.grid().is_open(point) => open,
        _ => wall,
    };
    let row =
        |row| (0..maze.grid().cols()).map(|col| symbol(Point::new(row, col)).into()).collect();
    (0..maze.grid().rows()).map(row).collect()
}

fn lines(rows: &Rows, before: &str, between: &str, after: &str) -> String {
    rows.iter().flat_map(|row| [before.into(), row.join(between), after.into()]).collect()
}

/// The forms that every maze can take.
fn spellings(maze: &Maze) -> Vec<String> {
    let digits = symbols(maze, ["1", "0", "S", "2"]);
    let floats = symbols(maze, ["1.0", "0.000e+00", "s", "2."]);
    let quoted = symbols(maze, ["\"1\"", "\"0\"", "\"S\"", "\"G\""]);
    let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
    let mut texts = vec![
        format!("[{}]", lines(&quoted, "[", ", ", "],")),
        format!("[\n{}]", lines(&quoted, "\t[\n\t\t", ",\n\t\t", "\n\t],\n")),
        format!(
            "int maze[{rows}][{cols}] = {{ // the maze\n{}}};",
            lines(&digits, "{", ",", "}, /* row */\n")
        ),
        format!("maze = np.array([{}], dtype=int)  # 0 or 1\n", lines(&floats, "[", " ", "]\n")),
        format!("M = [{}];", lines(&digits, "", " ", "; ")),
        format!("M = [\n{}]", lines(&digits, "", " ", "\n")),
        format!("[{}]", lines(&symbols(maze, ["#", ".", "S", "G"]), "'", "", "',\n")),
        format!("Maze for the week\n=====\n\n{}\n```\nThe end\n", lines(&digits, "", "", "\n")),
        format!("{cols} {rows}\n{}", lines(&digits, "", " ", "\n")),
        format!("{}{rows}x{cols}\n", lines(&digits, "", ",", "\n")),
        lines(&floats, "", " ", "\n"),
        lines(&quoted, "", ",", "\r\n"),
        lines(&digits, "", "", "\n\n"),
    ];
    for end in ["\n", "\r\n", "\r", " \n", ";\r\n"] {
        texts.extend(["", " ", ",", ", ", ";", "\t"].map(|gap| lines(&digits, "", gap, end)));
    }
    for legend in
        [["#", ".", "S", "G"], ["█", "_", "s", "e"], ["X", "0", "A", "B"], ["*", "-", "S", "F"]]
    {
        texts.extend(["", " ", ","].map(|gap| lines(&symbols(maze, legend), "  ", gap, "\n")));
    }
    texts
}

/// With walls and open cells in its first row, marks far enough apart to spell no word, and a
/// wall all round if asked.
fn random_maze(dice: &mut Dice, is_walled: bool) -> Maze {
    let (rows, cols) = (4 + dice.below(20), dice.pick(&[5, 9, 31, 32, 33, 63, 64, 65, 130]));
    let (start, goal) = (Point::new(1, 1), Point::new(rows - 2, 1 + dice.below(cols - 2)));
    let grid = Grid::from_fn(rows, cols, |p| match p {
        _ if p == start || p == goal || p == Point::new(1, 2) => true,
        _ if p.row == 0 && p.col < 2 => !is_walled && p.col == 1,
        _ if is_walled && (p.row % (rows - 1) == 0 || p.col % (cols - 1) == 0) => false,
        _ => dice.chance(0.6),
    });
    Maze::new(grid, start, [goal]).unwrap()
}

fn assert_reads_as(bytes: &[u8], block: usize, want: &Maze) {
    let text = String::from_utf8_lossy(bytes).into_owned();
    let reading = read_source(Input::new(bytes, block), &ReadOptions::new());
    let got = reading.unwrap_or_else(|error| panic!("{error} in\n{text}")).into_maze().unwrap();
    assert!(got.grid().raster() == want.grid().raster(), "other walls in\n{text}");
    assert_eq!((got.start(), got.goals()), (want.start(), want.goals()), "{text}");
}

#[test]
fn every_spelling_reads_as_the_same_maze() {
    let mut dice = Dice::new(1);
    for _ in 0..40 {
        let maze = random_maze(&mut dice, false);
        for text in spellings(&maze) {
            let utf16 = ["\u{feff}", &text]
                .concat()
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect::<Vec<_>>();
            assert_reads_as(text.as_bytes(), BLOCK, &maze);
            assert_reads_as(
                if dice.chance(0.2) { &utf16 } else { text.as_bytes() },
                20 + dice.below(200),
                &maze,
            );
        }
    }
    crate::testing::assert_ran(&["several rows a load"]);
}

#[test]
fn every_spelling_with_open_spaces_reads_as_the_same_maze() {
    let mut dice = Dice::new(2);
    for _ in 0..100 {
        let maze = random_maze(&mut dice, true);
        let rows = symbols(&maze, [dice.pick(&["#", "█", "+", "0", "1"]), " ", "S", "G"]);
        for (indent, gap, end) in
            [("", "", "\n"), ("\t", "", "  \r\n"), ("   ", " ", "\n"), ("", "", "\n\n")]
        {
            assert_reads_as(
                lines(&rows, indent, gap, end).as_bytes(),
                20 + dice.below(2000),
                &maze,
            );
        }
    }
}

#[test]
fn pictures_and_line_art_read_as_they_were_drawn() {
    let mut dice = Dice::new(3);
    for _ in 0..100 {
        let maze = dice.maze(12, 70);
        let (scene, mut bytes) = (crate::Scene::new(&maze).scale(1 + dice.below(12)), Vec::new());
        if maze.grid().units() == Units::Rooms && !maze.goals().contains(&maze.start()) {
            scene.write_text(&mut bytes, crate::Style::Ascii).unwrap();
            assert_reads_as(&bytes, BLOCK, &maze);
        } else {
            scene.write_png(&mut bytes).unwrap();
            assert!(
                read(&bytes[..], &ReadOptions::new()).unwrap().grid().raster()
                    == maze.grid().raster()
            );
        }
    }
}

#[test]
fn a_fault_is_found_at_the_same_place_whether_streamed_or_held() {
    let mut dice = Dice::new(4);
    for _ in 0..500 {
        let mut rows = symbols(&random_maze(&mut dice, true), ["1", "0", "0", "2"]);
        let (row, col, gap) =
            (dice.below(rows.len()), 1 + dice.below(rows[0].len() - 1), dice.pick(&["", ",", " "]));
        match dice.below(3) {
            0 => rows[row][col] = dice.pick(&["?", "3", "E", "é"]).into(),
            1 => _ = rows[row].pop(),
            _ => rows[row].push("1".into()),
        }
        let text = lines(&rows, "", gap, dice.pick(&["\n", "\r\n"]));
        let line_at_fault = |block| {
            let error = read_source(Input::new(text.as_bytes(), block), &ReadOptions::new())
                .expect_err(&text);
            error.place.unwrap().line
        };
        assert_eq!([line_at_fault(BLOCK), line_at_fault(32)], [row + 1; 2], "{text}");
    }
}

#[test]
fn a_rectangle_of_digits_is_always_read_as_just_that() {
    let mut dice = Dice::new(5);
    for _ in 0..5000 {
        let (rows, cols) = (1 + dice.below(12), 1 + dice.below(4));
        let cells: Rows = (0..rows)
            .map(|_| (0..cols).map(|_| dice.pick(&["0", "1", "1", "2"]).into()).collect())
            .collect();
        let text = lines(&cells, "", dice.pick(&["", " ", ","]), "\n");
        let grid = read_source(Input::new(text.as_bytes(), BLOCK), &ReadOptions::new())
            .expect(&text)
            .into_grid();
        let want = Grid::from_fn(rows, cols, |p| cells[p.row][p.col] != "1");
        assert!(grid.raster() == want.raster(), "{text}");
    }
}

#[test]
fn a_long_file_reads_the_same_on_any_number_of_threads() {
    use std::io::{Seek, Write};
    let mut dice = Dice::new(6);
    let ends = [Point::new(1, 1), Point::new(2345, 7)];
    let grid = Grid::from_fn(4000, 701, |point| ends.contains(&point) || dice.flip());
    let maze = Maze::new(grid, ends[0], [ends[1]]).unwrap();
    let rows = symbols(&maze, ["1", "0", "S", "2"]);
    let packed = lines(&rows, "", "", "\n");
    let utf16 = ["\u{feff}", &packed].concat().encode_utf16().flat_map(u16::to_le_bytes).collect();
    let csv = ["\u{feff}", &lines(&rows, "", ",", "\r\n"), "The end"].concat();
    for (bytes, threads) in [(packed.into_bytes(), 2), (csv.into_bytes(), 3), (utf16, 2)] {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&bytes).and_then(|()| file.rewind()).unwrap();
        let options = ReadOptions::new().threads(threads.try_into().unwrap());
        let reading = Reader::new(options).read_file(&file).unwrap();
        assert!(reading.notes.iter().all(|note| note.place == Some(Place::line(4001))));
        let got = reading.into_maze().unwrap();
        assert!(got.grid().raster() == maze.grid().raster() && got.goals() == maze.goals());
    }
}

#[test]
fn a_few_very_long_rows_are_read_by_words() {
    let is_open = |point: Point| (point.col * 7 + point.row) % 11 != 3;
    let cell = |row, col| {
        if (row, col) == (2, 39_000) {
            '2'
        } else if is_open(Point::new(row, col)) {
            '0'
        } else {
            '1'
        }
    };
    let text: String =
        (0..3).flat_map(|row| (0..40_000).map(move |col| cell(row, col)).chain(['\n'])).collect();
    let maze: crate::Maze = text.parse().unwrap();
    assert_eq!(maze.grid().raster(), crate::Grid::from_fn(3, 40_000, is_open).raster());
    assert_eq!(maze.goals(), [Point::new(2, 39_000)]);
    let error = text.replace('2', "?").parse::<crate::Maze>().unwrap_err().to_string();
    assert!(error.contains("39001"), "{error}");
    crate::testing::assert_ran(&["packed cells"]);
}

/// All that a reading says, or its error.
fn outcome(text: &str, block: usize, options: &ReadOptions) -> String {
    match read_source(Input::new(text.as_bytes(), block), options) {
        Ok(it) => {
            format!(
                "{:?}",
                (it.grid().raster(), it.start(), it.goals(), it.notes(), it.maze().err())
            )
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_long_array_or_table_reads_as_it_would_if_it_were_held() {
    let mut dice = Dice::new(7);
    for round in 0..12 {
        let (height, width) = (400, dice.pick(&[64, 70]));
        let ends = [Point::new(dice.below(height), 3), Point::new(dice.below(height), 9)];
        let grid = Grid::from_fn(height, width, |point| ends.contains(&point) || dice.flip());
        let maze = Maze::new(grid, ends[0], [ends[1]]).unwrap();
        let [mut digits, floats, drawn] =
            [["1", "0", "0", "2"], ["1.", "0.", "0.", "2."], ["#", ".", "S", "G"]]
                .map(|it| symbols(&maze, it));
        if round % 4 == 3 {
            digits[390].truncate(50);
        }
        let matrix = format!("[{}]", lines(&digits, "[", ",", "],").trim_end_matches(','));
        let names: Vec<_> = (0..width).map(|col| col.to_string()).collect();
        let indexed =
            digits.iter().enumerate().map(|(at, row)| format!("{at},{}\r\n", row.join(",")));
        for text in [
            format!(r#"{{"grid": {matrix}, "start": {{"row": {}, "col": 3}}}}"#, ends[0].row),
            format!(r#"{{"grid": {matrix}, "start": [0, 0]}}"#),
            format!(r#"{{"grid": {matrix}, "seen": {matrix}}}"#),
            format!(
                "maze = [\n{}]\nprint(len(maze))",
                lines(&digits, " [\n  ", ",\n  ", "\n ],\n")
            ),
            format!("int a[] = {{{{0, 2}}}}; /* {{\n{}*/", lines(&digits, "{", ", ", "},\n")),
            format!("array([{}])", lines(&floats, "[", " ", "]\n")),
            format!("[{}]", lines(&drawn, "'", "", "', ")),
            format!(",{}\r\n{}", names.join(","), indexed.collect::<String>()),
            format!("c{}\n{}The end", names.join(";c"), lines(&digits, "", ";", "\n")),
        ] {
            let options = ReadOptions::new();
            let options = if round % 4 == 1 { options.wall("0").open("1") } else { options };
            let [streamed, held] = [1000, 1 << 20].map(|block| outcome(&text, block, &options));
            assert!(streamed == held, "{streamed:.300}\n{held:.300}\n{text:.300}");
        }
    }
    crate::testing::assert_ran(&["cut rows", "indexed row", "array put together again"]);
}

#[test]
fn an_array_of_zeros_and_ones_is_read_by_rows() {
    let maze = Maze::new(
        Grid::from_fn(9, 70, |it| (it.row + it.col) % 3 < 2),
        Point::new(0, 0),
        [Point::new(5, 5)],
    );
    let (maze, mut file) = (maze.unwrap(), Vec::new());
    maze.write(crate::Format::Npy, &mut file).unwrap();
    assert_reads_as(&file, BLOCK, &maze);
    let flipped = read(&file[..], &ReadOptions::new().wall("0").open("1")).unwrap().into_grid();
    assert_eq!(flipped.open_count(), 9 * 70 - maze.grid().open_count() + 1);
    crate::testing::assert_ran(&["row of zeros and ones", "row of bytes"]);
}

#[test]
fn an_array_in_memory_is_read_as_its_text_is() {
    let mut dice = Dice::new(5);
    for _ in 0..500 {
        let (rows, cols) = (3 + dice.below(4), dice.pick(&[3, 9, 63, 64, 65, 130]));
        let digits = dice.pick(&[&[0][..], &[1], &[0, 1], &[0, 1, 1, 1], &[0, 0, 0, 0, 1, 1, 2]]);
        let values: Vec<u8> = (0..rows * cols).map(|_| dice.pick(digits)).collect();
        let line = |row: &[u8]| row.iter().map(|it| b'0' + it).chain(*b"\n").collect::<Vec<_>>();
        let text: Vec<u8> = values.chunks(cols).flat_map(line).collect();
        let wide: Vec<u8> = values.iter().flat_map(|&it| i32::from(it).to_be_bytes()).collect();
        let reader = Reader::default().need(Need::EndsIfAny);
        let outcomes = [
            reader.read(&text[..]),
            reader.read_array("|u1", &[rows, cols], &values),
            reader.read_array(">i4", &[rows, cols], &wide),
        ];
        let [of_text, of_bytes, of_wide] = outcomes.map(|reading| {
            reading.ok().map(|it| (it.grid().raster().clone(), it.start(), it.goals().to_vec()))
        });
        assert!(of_text == of_bytes && of_text == of_wide, "{values:?}");
    }
    crate::testing::assert_ran(&["only zeros and ones"]);
}
