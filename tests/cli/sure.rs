//! Every file is plain, inferred or ambiguous, and none gets a wrong answer.

use serde_json::{Value, json};

use crate::{Folder, mazer};

const YARD: &str = "0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n0 1 1 1 0\n";

/// The same text as people save it.
fn as_saved(text: &str) -> [String; 4] {
    [
        text.into(),
        text.replace('\n', "\r\n"),
        format!("Homework for Friday\n\n{text}"),
        format!("\u{feff}\n{text}\n\n"),
    ]
}

fn solve(flags: &str, text: &str) -> Value {
    mazer(format!("solve -s -f json {flags}").trim_end(), text).json()
}

fn words(flags: &str) -> Value {
    json!(flags.split(' ').collect::<Vec<_>>())
}

#[test]
fn an_ordinary_file_is_plain() {
    for (text, steps) in [
        ("int maze[3][3] = {0,0,1, 1,0,1, 1,0,0};", Some(4)),
        ("0，0，1\n1，0，1\n1，0，2", Some(4)),
        ("0\u{a0}0\u{a0}1\n1\u{a0}0\u{a0}2", Some(3)),
        ("＃Ｓ＃\n＃　Ｇ\n＃＃＃", Some(2)),
        ("+ - + - + - +\n| S     |   |\n+ - +   +   +\n|         G |\n+ - + - + - +", Some(3)),
        ("00100\n00100\n00100", None),
        ("00000\n01110\n01110\n01110\n00000", Some(8)),
        ("S0100\n00100\n0010G", None),
        ("Go from the top left to the bottom right\n001\n100", Some(3)),
        ("0 = open, 1 = wall, 2 = goal\n001\n102", Some(3)),
        ("Level 1: path\n001\n102", Some(3)),
    ] {
        for text in as_saved(text) {
            let answer = solve("--strict", &text);
            assert!(
                answer["status"] != "error" && answer["steps"] == json!(steps),
                "{text}: {answer}"
            );
        }
    }
}

#[test]
fn a_reading_that_is_far_ahead_is_inferred_and_its_flags_give_the_same() {
    for (text, flags, steps) in [
        ("11111\n12031\n11111".into(), "--start-mark 2 --goal-mark 3", 2),
        ("1 1 1 1 1\nm 0 1 0 e\n1 0 0 0 1\n1 1 1 1 1".into(), "--start-mark m --goal-mark e", 6),
        ("wall: .\nfloor: #\n\nS#..\n.###\n...G".into(), "--wall .", 5),
        ("0 = wall, 1 = open\nS00000\n111110\nG00000".into(), "--wall 0", 2),
        ("// 0表示墙，1表示通路\n110\n011".into(), "--wall 0", 3),
        ("%%%%%%\n%P  .%\n%%%%%%".into(), "--start-mark P --goal-mark .", 3),
        (format!("{YARD}start: (0, 4)\ngoal: (3, 0)"), "--start 0,4 --goal 3,0", 7),
        (
            "maze = [[0,1,0],[0,0,0]], start = [0,2], destination = [0,0]".into(),
            "--variable maze --start 0,2 --goal 0,0",
            4,
        ),
    ] {
        for text in as_saved(&text) {
            let answer = solve("", &text);
            assert_eq!(
                (&answer["inferred"], &answer["steps"]),
                (&words(flags), &json!(steps)),
                "{text}"
            );
            let pasted = solve(&format!("--strict {flags}"), &text);
            assert_eq!(
                (&pasted["path"], pasted.get("inferred")),
                (&answer["path"], None),
                "{text}"
            );
            mazer("solve --strict", &text).refuses(flags);
            mazer("solve", &text).says(&format!("inferred {flags}"));
        }
    }
}

#[test]
fn numbers_beside_the_grid_are_its_size_and_its_ends() {
    for text in [
        format!("4 5\n{YARD}0 4\n3 0"),
        format!("4 5\n1 5 4 1\n{YARD}"),
        format!("1\n5 4\n4 0\n0 3\n{YARD}"),
    ] {
        for text in as_saved(&text) {
            let answer = solve("", &text);
            assert_eq!(
                (&answer["start"], &answer["goal"]),
                (&json!([0, 4]), &json!([3, 0])),
                "{text}"
            );
        }
    }
}

#[test]
fn an_ambiguous_file_is_refused_and_its_first_reading_is_the_guess() {
    let inside_out = "0100000\n0111110\n0000010\n0111010\n0101110\n0100000";
    for (flags, text, first, steps) in [
        ("", inside_out, "--wall 0", Some(15)),
        ("", "S1100\n00111\n1011G", "--wall 0", Some(6)),
        ("", "1001\n1101\n0101\n1111", "--wall 0", Some(6)),
        ("", "000000000\n011G11010\n010101010\n0S1101110\n000000000", "--wall 0", Some(4)),
        ("", "1111011S\n11110101\n111101E1", "--wall 0", Some(3)),
        ("", "#####\n#y.x#\n#####", "--start-mark x --goal-mark y", Some(2)),
        ("", "000\n010\n\n010\n000", "--cases", Some(3)),
        ("", " A#  B\n  #\n  ## #\n   ", "--no-trim", Some(10)),
        ("", "#####\n#S  #\n# # ##\n#  G#\n#####", "--trim", Some(4)),
        ("", "#####\n#h.k#\n#####", "--start-mark h --goal-mark k", Some(2)),
        ("", " _ _\n|S  |\n|   |\n|_ G|", "--rooms", Some(3)),
        ("--weights", "1,2,3,4,5\n9,1,4,4,2\n3,3,8,1,1", "--line-range 2:3", Some(5)),
        ("--weights", "1,7,7\n2,7,1\n3,1,1\n4,9,9\n5,2,2", "--col-range 2:", Some(5)),
    ] {
        let refusal = solve(flags, text);
        assert_eq!(
            refusal["readings"][0],
            json!({"flags": words(first), "steps": steps}),
            "{text}"
        );
        let guess = mazer(format!("solve -s --guess {flags}").trim_end(), text);
        assert!(guess.says(&format!("guessed {first}")).status < 2);
    }
}

#[test]
fn a_letter_that_the_grid_is_made_of_is_no_mark() {
    assert_eq!(solve("--guess", r#"["SFFHF","FHFFF","HFFHF","FFHFG"]"#)["steps"], 7);
    assert_eq!(solve("--wall H", "SFFH\nFHFH\nFFFH\nHFFG")["steps"], 6);
    assert_eq!(solve("--guess", "HHHHHH\nHFFFSH\nHFHHHH\nHHFFGH\nHHHHHH")["status"], "no-path");
    assert_eq!(solve("--open 0 --start 0,0 --goal 0,2", "020\n020\n000")["steps"], 6);
    mazer("solve", "#######\n#S.T.G#\n#######").refuses("'T' and 'G'");
}

#[test]
fn a_file_that_no_reading_accounts_for_is_refused_even_with_guess() {
    for text in [
        format!("{YARD}17"),
        format!("4 5 9\n{YARD}"),
        format!("start: 0 1 2\n{YARD}"),
        format!("Start at the top right\n{YARD}"),
        "2 = trap\n020\n000".into(),
        "      ___ END\n     | | |\nStart|___|".into(),
        "##.##\n.....\n#####".into(),
        "#####\n#D.S#\n#F.F#\n#####".into(),
    ] {
        assert_eq!(mazer("solve --guess", &text).status, 2, "{text}");
    }
}

#[test]
fn two_points_above_a_grid_are_no_list_of_rooms() {
    let grid = "x;x;x;x;x\nx;;;;x\nx;x;x;x;x\n".repeat(5);
    assert_ne!(solve("", &format!("13 6\n9 7\n{grid}"))["rows"], 2);
}

#[test]
fn no_end_is_assumed_while_something_may_be_its_mark() {
    assert_eq!(solve("--wall #", "....\n.@#.\n..#$")["steps"], 5);
    mazer("solve", "1211\n1001\n1002\n1111").refuses("--start");
}

#[test]
fn a_flag_for_a_symbol_that_is_not_there_is_refused() {
    for flag in ["--goal-mark X", "--start-mark X", "--wall 1 --wall X", "--weight X=3"] {
        mazer(&format!("solve {flag}"), "010\n000")
            .refuses("'X', but the grid holds only '0' and '1'");
    }
    mazer("solve -f moves --wall 1", "000").prints(0, "E E\n");
    mazer("solve -f summary --cases --wall X", "S.G\n\nSXG")
        .prints(1, "-#1\tsolved\t2\t2\n-#2\tno-path\t-\t-\n");
}

#[test]
fn what_generate_writes_is_plain() {
    for (size, flags) in [(2, ""), (3, " --gaps"), (7, " --braid 1"), (16, " --gaps --braid 0.5")] {
        for format in ["digits", "csv", "text", "lines", "png", "npy"] {
            let file =
                mazer(&format!("generate {size} --seed {size} -f {format}{flags}"), "").bytes;
            mazer("solve -q --strict", file).prints(0, "");
        }
    }
}

#[test]
fn without_a_custom_only_output_that_hides_the_direction_is_given() {
    let folder = Folder::new().with("m.txt", "#####\n#k.c#\n#####");
    for command in ["solve -s -f summary", "solve -q", "count"] {
        assert_eq!(folder.run(&format!("{command} m.txt"), "").status, 0, "{command}");
    }
    for command in
        ["solve", "solve -f summary", "solve -s -f json", "info", "paths", "check", "convert"]
    {
        folder.run(&format!("{command} m.txt"), "E E").refuses("--start-mark");
    }
    folder.run("solve -f summary --turn-cost 1 --facing e m.txt", "").refuses("--start-mark");
}

#[test]
fn a_contest_maze_has_its_ends_whatever_its_posts() {
    let walls = |hall: bool| {
        let mut rows = vec![vec![b' '; 33]; 33];
        for (row, col) in (0..33).flat_map(|row| (0..33).map(move |col| (row, col))) {
            let is_edge = row % 32 == 0 || col % 32 == 0;
            rows[row][col] = match (row % 2, col % 2) {
                (0, 0) => b'+',
                (0, _) if is_edge || (row, col) == (16, 15) && !hall => b'-',
                (_, 0) if is_edge || (row, col) == (31, 2) => b'|',
                _ => b' ',
            };
        }
        String::from_utf8(rows.join(&b'\n')).unwrap()
    };
    let answer = solve("", &walls(true));
    assert_eq!((&answer["start"], &answer["goal"]), (&json!([15, 0]), &json!([8, 7])));
    mazer("solve", walls(false)).refuses("micromouse");
}

#[test]
fn a_list_of_rooms_that_is_also_a_grid_of_digits_is_inferred() {
    let list = "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0";
    let answer = solve("--goal 1,1", list);
    assert_eq!((&answer["inferred"], &answer["steps"]), (&words("--rooms"), &json!(3)));
    mazer("solve --strict --goal 1,1", list).refuses("--rooms");
}

#[test]
fn a_legacy_encoding_may_stand_only_where_it_is_ignored() {
    let gbk_title = b"\xb5\xda\xd2\xbb\xb8\xf6\xc3\xd4\xb9\xac\n001\n102\n";
    mazer("solve -s -f moves", gbk_title).prints(0, "E S E\n");
    mazer("solve -s -f moves", b"Labyrinthe num\xe9ro un\n001\n102\n").prints(0, "E S E\n");
    mazer("solve", b"\xdb\xdb\xdb\xdb\n\xdbSG\xdb\n\xdb\xdb\xdb\xdb\n").refuses("UTF-8");
    let class = Folder::new().with("m.txt", "S.G").with("class.csv", b"name,answer\nJos\xe9,RR\n");
    class.run("check m.txt --table class.csv", "").refuses("UTF-8");
}

#[test]
fn an_extension_of_a_format_that_is_only_read_is_refused() {
    for name in ["out.num", "out.maz", "out.asc", "out.yaml"] {
        for command in ["solve", "convert", "convert -f digits", "count"] {
            mazer(&format!("{command} -o {name}"), YARD).refuses(&name[3..]);
        }
    }
}

#[test]
fn ends_that_swap_with_the_axes_have_no_direction() {
    const GRID: &str = "#####\n#...#\n#.#.#\n#...#\n#####\n";
    for ends in ["5 5\n1 3\n3 1\n", "start: 1 3\ngoal: 3 1\n"] {
        let text = format!("{ends}{GRID}");
        mazer("solve -f moves", &text).refuses("--start 1,3 --goal 3,1").says("--start 3,1");
        mazer("solve -s -f length", &text).prints(0, "4\n");
    }
    mazer("solve -f length", format!("start: row 1, col 3\ngoal: row 3, col 1\n{GRID}"))
        .prints(0, "4\n");
}

/// The first three numbers could be a count of cases and the size in rooms, but then one is left over.
#[test]
fn points_that_begin_like_a_size_are_still_points() {
    let maze = mazer("generate 5 8 --seed 1", "").out.replace('2', "0");
    let goal_col = maze.lines().nth(8).unwrap().find('0').unwrap();
    let answer = solve("", &format!("1 5\n8 {goal_col}\n{maze}"));
    assert_eq!((&answer["start"], &answer["goal"]), (&json!([1, 5]), &json!([8, goal_col])));
}
