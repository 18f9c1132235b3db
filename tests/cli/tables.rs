//! Grids, weights, rooms, queries and answers have one frame and the same separators.

use serde_json::json;

use crate::{Folder, mazer};

/// A table, whose rows `/` parts, as people and programs save it.
fn dressings(table: &str) -> Vec<String> {
    let rows: Vec<Vec<&str>> = table.split('/').map(|row| row.split(' ').collect()).collect();
    let width = rows[0].len();
    let join = |row: &str, gap: &str, cell: &str| {
        let line = |(at, cells): (usize, &Vec<&str>)| {
            let cells: Vec<_> = cells.iter().map(|it| cell.replace('@', it)).collect();
            row.replace('#', &at.to_string()).replace('@', &cells.join(gap))
        };
        rows.iter().enumerate().map(line).collect::<String>()
    };
    let headings =
        |name: &str| (0..width).map(|at| format!("{name}{at}")).collect::<Vec<_>>().join(",");
    vec![
        format!("Week three results\n```\n{}```\n", join("@\n", ",", "@")),
        format!("sep=;\r\n{}", join("@\r\n", ";", "\"@\"")),
        join("@\n", "\t", "@.0"),
        join("@\n", ",", "@E+00"),
        format!("[{}]", join("[@], ", ", ", "np.int64(@)")),
        format!("array([{}])", join("[@],\n       ", ", ", "@")),
        format!("{}\n{}", ",".repeat(width), join(",@\n", ",", "@")),
        format!(",{}\n{}", headings(""), join("#,@\n", ",", "@")),
        format!("{}\n{}", headings("col"), join("@\n", ",", "@")),
    ]
}

#[test]
fn what_works_for_one_table_works_for_all() {
    for (command, table, out) in [
        ("solve -f moves t.csv", "0 1 0/0 0 0", "S E E\n"),
        ("solve --weights -f moves t.csv", "3 9 1/1 9 1/1 2 1", "S S E E\n"),
        ("solve --rooms -f moves t.csv", "13 3/13 6", "E S\n"),
        ("route hook.txt t.csv", "0 0 2 0/0 2 0 0", "solved\t6\t6\nsolved\t2\t2\n"),
        ("check hook.txt t.csv", "0 0/0 1/0 2/1 2/2 2/2 1/2 0", "t.csv\tok\t6\treaches a goal\n"),
    ] {
        for text in dressings(table) {
            let folder = Folder::new().with("hook.txt", "S..\n##.\nG..").with("t.csv", &text);
            let run = folder.run(command, "");
            assert_eq!((run.status, &*run.out), (0, out), "{text}\n{}", run.err);
        }
    }
}

#[test]
fn the_maze_is_found_among_what_stands_around_it() {
    for (flags, text, steps) in [
        ("", "S,0,1/0,0,1/1,0,G", 4),
        ("", "0S00/0110/000G", 4),
        (" --col-range 4:6", "r0 010 </r1 000 <", 3),
        (" --guess", "x,x,x,x,x/x,S,x,G,x/x,,,,x/x,x,x,x,x", 4),
        (" --weights --goal 0,2", "1,,1/1,1,1", 4),
        (" --guess", "      #####/in -> ..#.#/      #.... <- exit/      #####", 5),
        (" --guess", "k = start, c = goal//#####/#k#c#/#...#/#####", 4),
        (" --guess", "3x7* o12/*1*****/*     */*****2*", 6),
        (" --guess", "3x7* o2/*1*****/*     */*****2*", 6),
        (" --guess", "4 2/start: 3 0/goal: 1 0/..#./#...", 4),
        (" --guess", "C _ B/_ A B/B _ S/F B _/_ _ _", 5),
        (" --goal edge", "##.####/#..#S.#/#.....#/#####.#", 3),
        (" --start-mark m --goal-mark e", "My maze/m.#/#.e", 3),
    ] {
        let run = mazer(&format!("solve -s -f json{flags}"), text.replace('/', "\n"));
        assert_eq!(run.json()["steps"], steps, "{text}\n{}", run.err);
    }
}

#[test]
fn what_is_no_maze_gets_no_readings() {
    let code = include_str!("main.rs");
    let edges = "6 6\n5 4\n1 1\n1 4\n1 5\n2 0\n2 1\n2 2\n2 4\n3 2\n3 3\n4 0\n5 5";
    for text in ["name: build\nsteps: 3\nmode: fast", "Dear reader,\nthis is no maze.", code, edges]
    {
        assert_eq!(mazer("solve -f json", text).json()["readings"], json!([]), "{text}");
    }
}

#[test]
fn rooms_are_read_by_their_numbers_in_any_order_of_bits() {
    let want = mazer("convert -f lines --rooms", "13 1 7\n13 4 7").out;
    for (bits, text) in [("wnes", "4,13,1\n4,7,1"), ("NSEW", "0xB 0x1 0x7\n0xB 0x2 0x7")] {
        mazer(&format!("convert -f lines --rooms --bits {bits}"), text).prints(0, &want);
        mazer("convert -f lines --guess", text).prints(0, &want);
    }
    mazer("solve --rooms -f moves", "13 1 39\n29 4 7").prints(0, "E N E\n");
    mazer("solve --rooms -f moves", "11111\n10001\n11101\n10001\n11111").prints(0, "E S\n");
    mazer("solve --rooms --bits NESS", "13 7").refuses("--bits");
}

#[test]
fn each_block_of_a_file_is_a_case() {
    for text in [
        "S.#/#.G//S#G/.#./...",
        "2/2 3/S.#/#.G/3 3/S#G/.#./...",
        "2 3/S.#/#.G/3 3/S#G/.#./.../0 0",
        "3 2/S.#/#.G//3 3/S#G/.#./...",
        "Maze one/S.#/#.G/Maze two/S#G/.#./...",
        "a = ['S.#',/'#.G']/b = ['S#G',/'.#.',/'...']",
    ] {
        let folder = Folder::new().with("set.txt", text.replace('/', "\n"));
        let both = "set.txt#1\tsolved\t3\t3\nset.txt#2\tsolved\t6\t6\n";
        folder.run("solve -s --cases -f summary set.txt", "").prints(0, both);
        folder.run("solve -s --guess -f summary set.txt", "").prints(0, both).says("--cases");
        folder.run("solve set.txt", "").refuses("--cases");
    }
}

#[test]
fn check_judges_nothing_that_it_may_have_misread() {
    let folder = Folder::new().with("hook.txt", "S..\n##.\nG..");
    for damaged in [
        "(O,0) (0,1) (0,2) (1,2) (2,2) (2,1) (2,0)",
        "0,0\n0,1\n0,2\n1,2\n2,2\n2,1\n2,o",
        "NaN,0\n0,1\n0,2\n1,2\n2,2\n2,1\n2,0",
        "0,0\n0,1\n0\n1,2\n2,2\n2\n2,0",
    ] {
        assert!(folder.run("check hook.txt", damaged).refuses("-:").out.contains("error"));
    }
    let class = "name,answer\nfirst,EESSWW\nsecond,SS\n\"third, late\",\"R R D D L L\"\n";
    let marks = folder.run("check hook.txt --table -", class).out;
    let marks: Vec<Vec<_>> = marks.lines().map(|it| it.split('\t').take(2).collect()).collect();
    assert_eq!(marks, [["first", "ok"], ["second", "wrong"], ["third, late", "ok"]]);

    folder.run("generate 5 --gaps --seed 3 --walls thin -o sheet.png", "");
    for format in ["lines", "digits"] {
        let maze = mazer(&format!("generate 5 --gaps --seed 3 -f {format}"), "").out;
        let answer = mazer("solve -f moves", maze).out;
        assert_eq!(folder.run("check sheet.png", answer).status, 0, "{format}");
    }
}
