//! A flag either changes what is written, or is refused.

use crate::{Folder, mazer};

/// Each has an effect on the maze below wherever it is honoured.
const DRAWING_FLAGS: [&str; 7] = [
    "--style ascii",
    "--axes",
    "--scale 5",
    "--walls thin",
    "--title Week3",
    "--paper letter",
    "--explored",
];

fn assert_none_is_ignored(command: &str, formats: &str, flags: &[&str]) {
    let maze = mazer("generate 4 --seed 2", "").out;
    for format in formats.split(' ') {
        let plain = mazer(&format!("{command} -f {format}"), &maze);
        assert_eq!(plain.status, 0, "{command} -f {format}: {}", plain.err);
        for flag in flags {
            let run = mazer(&format!("{command} -f {format} {flag}"), &maze);
            assert!(run.status == 2 || run.bytes != plain.bytes, "{command} -f {format} {flag}");
        }
    }
}

#[test]
fn solve_ignores_no_flag_in_any_format() {
    let formats = "grid coords waypoints csv chain moves udlr turns length mask summary json trace \
                   stack png svg pdf";
    assert_none_is_ignored("solve", formats, &DRAWING_FLAGS);
    // A GIF always shows what was explored.
    assert_none_is_ignored("solve", "gif", &DRAWING_FLAGS[..6]);
}

#[test]
fn the_other_commands_ignore_no_flag_in_any_format() {
    let saved = "digits csv matrix c text lines movingai npy png svg pdf graph grid";
    assert_none_is_ignored("convert", saved, &DRAWING_FLAGS);
    assert_none_is_ignored("generate 4 --seed 2", saved, &["--solution", "--title A", "--axes"]);
    assert_none_is_ignored("distances", "grid csv matrix npy png svg pdf", &DRAWING_FLAGS);
    assert_none_is_ignored("paths", "chain moves udlr turns json grid", &DRAWING_FLAGS);
}

#[test]
fn an_order_is_refused_by_a_search_that_has_none() {
    for flags in ["--shortest", "--keys", "--weights"] {
        mazer(&format!("solve {flags} --order SENW"), "S1\n1G").refuses("leave out --order");
    }
    mazer("solve --keys -a astar --order SENW -f length", "S.\n.G").prints(0, "2\n");
}

#[test]
fn a_flag_is_known_in_every_spelling() {
    for flags in ["-sd8", "-s -d 8", "--directions=8 --shortest", "-Hsd 8 --no-filename"] {
        mazer(&format!("solve {flags} -f moves"), "000\n000\n002").prints(0, "SE SE\n");
    }
}

#[test]
fn no_name_is_a_formula_in_a_spreadsheet() {
    let class = "name,answer\n=1+1,RR\n\"\"\"q\",RR\n@sum,RR\nlast,RR\n";
    let folder = Folder::new().with("row", "S.G\n").with("class", class).with("=a", "RR");
    let names = |args: &str| -> Vec<String> {
        folder.run(args, "").out.lines().map(|it| it.split('\t').next().unwrap().into()).collect()
    };
    assert_eq!(names("check row --table class"), ["'=1+1", "'\"q", "'@sum", "last"]);
    assert_eq!(names("check row =a"), ["./=a"]);
    assert_eq!(names("solve -f summary =a"), ["./=a"]);
}
