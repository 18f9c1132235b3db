use serde_json::{Value, json};

use crate::mazer;

/// The maze as it was read, with its ends.
#[track_caller]
fn reads(flags: &str, text: &str, want: &str) -> String {
    let run = mazer(&format!("convert -f text{flags}"), text);
    run.prints(0, &(want.replace(' ', "\n") + "\n"));
    run.err
}

#[test]
fn flags_say_what_symbols_mean() {
    reads(" --wall 0", "110\n012", "S.# #.G");
    reads(" --open 255", "255 255 0\n0 255 255", "S.# #.G");
    reads(" --wall -1", "0 0 -1\n-1 0 0", "S.# #.G");
    reads(" --wall true", "[[false,false,true],[true,false,false]]", "S.# #.G");
    reads(" --start-mark 2 --goal-mark 3", "301\n102", "G.# #.S");
    reads(" --wall o --start-mark @ --goal-mark %", "o#%\n@#o", "#.G S.#");
    assert!(
        reads(" --wall %", "%%%%%\n%S.G%\n%   %\n%%%%%", "##### #S.G# #...# #####")
            .contains("read '.' and ' ' all as open")
    );
    mazer("solve --wall 1", "0 3\n4 0").refuses("'3'");
    mazer("solve --wall 1 --open 1", "02").refuses("two meanings");
}

#[test]
fn spaces_are_open_cells_in_a_drawing_of_one_symbol() {
    reads("", "#####\nS  #\n## ##\n##G##", "##### S..#. ##.## ##G##");
    reads(" --line-range 2:4", "3 3\n\n*S\n* G\nend", "... #S. #.G");
    assert!(reads("", "###\nS  G\n###", "###. S..G ###.").contains("longer than all the others"));
    mazer("solve", "###\nS\t G#\n###\n# #\n# #").refuses("-:2:2");
}

#[test]
fn text_around_the_grid_is_skipped_with_a_note() {
    assert!(reads("", "My maze (easy)\n3x2\n001\n102\n-----\n", "S.# #.G").contains("-:1:1: note"));
    assert!(reads("", "001\n\n102", "S.# #.G").contains("-:2:1: note"));
    reads("", "2 2\n[[0,1],[0,2]]", "S# .G");
    reads("", "{\"maze\": [[0,0,1],[1,0,2]]}", "S.# #.G");
    reads("", "#define N 3\nint m [2][N] = {\n{0,0,1}, // top\n{1,0,2}};", "S.# #.G");
}

#[test]
fn whatever_is_unclear_is_refused_with_its_place_and_a_remedy() {
    for (text, place, remedy) in [
        ("000\n0?0\n002", "-:2:2", "--goal-mark"),
        ("000\n000\n00\n002", "-:3:3", "width is 3"),
        ("0 0 0\n0 0\n0 0 0", "-:2:", "row"),
        ("...\n..\n...", "-:2:3", "width is 3"),
        ("120\n030", "-:2:2", "--start-mark 2 --goal-mark 3"),
        ("0,0,0\n0,,0\n0,0,2", "-:2:3", "empty cell"),
        ("0,0;1,0\n0,0;2,0", "-:1:4", "decimal comma"),
        ("3 3\n0 0\n0 0 0\n0 1 0\n0 0 0", "-:1:1", "--line-range 3:"),
        ("0000\nmaze 1010\n0002", "-:2:1", "--line-range"),
        ("S0S\n002", "-:1:3", "--start ROW,COL"),
        ("ppq\nqpq", "-:1:1", "--wall p --open q"),
        ("a = [[0,1],[0,2]]\nb = [[0,0],[1,0]]", "-:2:6", "same array"),
        ("maze = [[0,1],[0,2]]\nstart = (0,0)", "-:2:9", "same array"),
        ("[[0,1,0],[0,0,2]]\n010", "-:2:1", "outside the array"),
        ("[[0,1],[0,2]", "-:1:1", "never closed"),
        ("{\"start\": 3, \"maze\": [[0,1],[0,2]]}", "-:1:11", "no row"),
        ("+--+--+\n|S   G|\n+- +--+", "-:3:3", "partly drawn"),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n.x", "-:6:2", "'x'"),
        ("100\n001", "-:", "--wall 0"),
    ] {
        mazer("solve", text).refuses(place).says(remedy);
    }
    mazer("solve", b"0\x001\x00").refuses("UTF-8");
    mazer("solve", b"#\xdb#\n#SG").refuses("UTF-8");
}

#[test]
fn missing_ends_are_assumed_only_where_that_is_safe() {
    let ends = |text: &str| {
        let info = mazer("info -f json", text.replace('/', "\n")).json();
        json!([info["start"], info["goals"][0]])
    };
    assert_eq!(ends("00/10"), json!([[0, 0], [1, 1]]));
    assert_eq!(ends("1111/1001/1001/1111"), json!([[1, 1], [2, 2]]));
    assert_eq!(ends("10001/10000/11111"), json!([[0, 2], [1, 4]]));
    assert_eq!(ends("1011/0001/1101"), json!([[0, 1], [2, 2]]));
    assert_eq!(ends("1S11/1000/1111"), json!([[0, 1], [1, 3]]));
    assert_eq!(ends("+--+--+/|      /+  +--+"), json!([[0, 0], [0, 1]]));
    assert_eq!(ends("+--+--+/|     |/+--+  +/      |/+  +--+"), json!([[0, 0], [1, 1]]));
    for unclear in [
        "10101/00000/11111",
        "111/101/111",
        "o--o--o/|     |/o--o--o",
        "type octile/height 1/width 2/map/SG",
    ] {
        assert_eq!(ends(unclear), json!([Value::Null, Value::Null]), "{unclear}");
        mazer("solve", unclear.replace('/', "\n")).refuses("--start");
    }
    mazer("solve", "000\n010\n000").says("--wall 0");
}

#[test]
fn a_moving_ai_map_brings_its_own_movement() {
    let map = "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.GT\r\nS..\r\n";
    mazer("solve -s --start 0,0 --goal 1,2 -f summary", map).prints(0, "-\tsolved\t2\t2.414214\n");
    mazer("solve -s -d 4 --start 0,0 --goal 1,2 -f summary", map).prints(0, "-\tsolved\t3\t3\n");
}

#[test]
fn flags_that_a_form_ignores_get_a_note() {
    for format in ["png", "movingai"] {
        let file = mazer(&format!("convert -f {format}"), "01\n00").bytes;
        assert_eq!(mazer("info", &file).err, "");
        for flag in ["--wall 0", "--open T", "--goal-mark G", "--line-range 2:"] {
            assert_eq!(mazer(&format!("info {flag}"), &file).says("don't apply").status, 0);
        }
    }
}

fn picture(
    cells: &[&str],
    [thin, wide]: [usize; 2],
    margin: usize,
    color: png::ColorType,
) -> Vec<u8> {
    let spread = |len: usize| {
        let inner =
            (0..len).flat_map(move |at| vec![Some(at); if at % 2 == 0 { thin } else { wide }]);
        [vec![None; margin], inner.collect(), vec![None; margin]].concat()
    };
    let (rows, cols) = (spread(cells.len()), spread(cells[0].len()));
    let is_wall = |(row, col): (usize, usize)| cells[row].as_bytes()[col] == b'#';
    let pixel = |cell: Option<_>| match (cell.is_some_and(is_wall), color) {
        (true, png::ColorType::Rgba) => vec![0, 0, 90, 255],
        (false, png::ColorType::Rgba) => vec![0, 0, 0, 0],
        (is_wall, _) => vec![if is_wall { 40 } else { 230 }],
    };
    let places = rows.iter().flat_map(|&row| cols.iter().map(move |&col| row.zip(col)));
    let pixels: Vec<u8> = places.flat_map(pixel).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, cols.len() as u32, rows.len() as u32);
    encoder.set_color(color);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

#[test]
fn a_picture_is_measured_and_trimmed() {
    let cells = ["#.#####", "#.#...#", "#.#.#.#", "#...#.#", "#####.#"];
    for color in [png::ColorType::Grayscale, png::ColorType::Rgba] {
        for (sizes, margin, want) in
            [([1, 1], 0, 12), ([7, 7], 5, 12), ([2, 14], 3, 5), ([1, 9], 0, 5)]
        {
            let run = mazer("solve -f json", picture(&cells, sizes, margin, color));
            assert_eq!(run.json()["steps"], want, "{sizes:?}");
        }
    }
    let doubled = picture(&cells, [4, 4], 0, png::ColorType::Grayscale);
    assert_eq!(mazer("info -f json --cell-size 2", &doubled).json()["rows"], 10);
    mazer("info --cell-size 3", &doubled).refuses("cells of 3");
    mazer("info", &doubled[..doubled.len() / 2]).refuses("damaged");
}

#[test]
fn an_interlaced_picture_of_16_bits_reads_like_any_other() {
    let classic = mazer("convert mazes/classic.txt", "").out;
    mazer("convert", include_bytes!("../data/interlaced.png")).prints(0, &classic);
}

#[test]
fn a_palette_that_is_not_whole_colours_is_refused() {
    // Found by fuzzing, with its checksum put right.
    mazer("info", include_bytes!("../data/partial-palette.png")).refuses("palette");
    for len in [1, 2, 4, 5, 767, 769, 771] {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 2, 1);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(vec![255; len]);
        encoder.write_header().unwrap().write_image_data(&[0, 0]).unwrap();
        mazer("info", bytes).refuses("a damaged PNG");
    }
}
