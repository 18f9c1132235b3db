use crate::{Folder, mazer};

fn check(flags: &str, answer: &str) -> crate::Run {
    Folder::new().with("m", "000\n010\n020").run(&format!("check m{flags}"), answer)
}

#[test]
fn every_form_of_answer_is_understood() {
    for answer in [
        "DDR",
        "s s e",
        "SSE",
        "[[1.0, 0.0, 0.0],\n [1.0, 0.0, 0.0],\n [1.0, 1.0, 0.0]]",
        "[[1. 0. 0.]\n [1. 0. 0.]\n [1. 1. 0.]]",
        "0,0 1,0 2,0 2,1",
        "[(0, 0), (1, 0), (2, 0), (2, 1)]",
        "0\t0\r\n1\t0\r\n2\t0\r\n2\t1",
    ] {
        check(" -s", answer).prints(0, "-\tok\t3\ta shortest path\n");
    }
    for flags in ["-f coords --xy", "-f chain --one-based", "-f moves -d 8", "-f json --xy"] {
        let answer = mazer(&format!("solve mazes/classic.txt {flags}"), "").out;
        let flags = flags.splitn(3, ' ').nth(2).unwrap();
        assert_eq!(mazer(&format!("check mazes/classic.txt {flags}"), answer).status, 0, "{flags}");
    }
}

#[test]
fn the_first_wrong_step_is_named() {
    for (flags, answer, reason) in [
        ("", "RD", "step 2, from 0,1 to 1,1, runs into a wall"),
        ("", "U", "step 1, from 0,0 to -1,0, leaves the grid"),
        ("", "RL", "comes back"),
        ("", "DD", "ends at 2,0"),
        ("", "DDRR", "past a goal"),
        ("", "S SE", "diagonal"),
        (" -d 8 --corners avoid", "S SE", "cuts a corner"),
        ("", "0,0 2,0", "neighbour"),
        ("", "0,0 1,0 2,0 2,1 0,0", "step 4"),
        ("", "0,1 0,2", "the start is 0,0"),
        (" -s", "RRDDL", "a shortest path has 3 steps"),
    ] {
        let run = check(flags, answer);
        assert!(
            run.status == 1 && run.out.starts_with("-\twrong\t") && run.out.contains(reason),
            "{run:?}"
        );
    }
}

#[test]
fn an_answer_that_cannot_be_read_is_an_error() {
    for answer in ["what?", "0,0 1", "{\"steps\": 3}", "{", ""] {
        assert!(check("", answer).refuses("-:").out.starts_with("-\terror\t-\t"));
    }
}

#[test]
fn counts_may_add_up_to_just_their_limit() {
    for (answer, status) in
        [("R1000000", 1), ("R1000001", 2), ("500000R 500000D", 1), ("500000R 500001D", 2)]
    {
        assert_eq!(mazer("check mazes/classic.txt", answer).status, status, "{answer}");
    }
}

#[test]
fn a_point_far_outside_is_beside_no_end() {
    let run = check("", "Start at (0, 0)\n\n-4,0\n1,0\n2,0\n2,1\n");
    assert!(run.status == 1 && run.out.contains("wrong"), "{}{}", run.out, run.err);
}

#[test]
fn no_path_is_pieced_together_around_points_that_look_like_the_maze() {
    let folder = Folder::new().with("corner", "S#\n.G\n").with("tall", "S.\n..\n.#\n.G\n");
    for (between, line_end) in [("\t", "\n"), (" ", "\n"), (",", "\r\n"), ("\t", "\n\n")] {
        let check = |maze: &str, points: &str| {
            let answer = points.replace(' ', line_end).replace(',', between);
            folder.run(&format!("check {maze}"), answer + line_end).status
        };
        // The first point may pass for the numbers of the columns, over a matrix of the path.
        assert_ne!(check("corner", "1,2 1,0 1,1"), 0, "{between:?} {line_end:?}");
        // Four points in the middle are a copy of the maze, and the others a path or its waypoints.
        for points in ["0,0 0,1 1,1 1,0 1,4 3,0 3,1", "0,0 1,0 0,1 1,1 1,0 1,4 2,0 3,0 3,1"] {
            assert_ne!(check("tall", points), 0, "{points} {between:?} {line_end:?}");
        }
        assert_eq!(check("tall", "0,0 0,1 1,1 1,0 2,0 3,0 3,1"), 0, "{between:?} {line_end:?}");
    }
    let six_rows = "S..\n...\n...\n...\n...\n..G\n";
    for (maze, answer) in [
        ("S\n.\nG\n", "2 2 0\n1 1 0\n2 1 0\n3 1 0\n2 0 0\n"),
        (
            "S...\n....\n....\n....\n...G\n",
            "row 3 col 0\nrow 4 col 0\nrow 4 col 1\nrow 4 col 2\nrow 4 col 3\n",
        ),
        (
            "S..\n..#\n#..\n##G\n",
            "1. 0 0\n2. 1 0\n3. 1 1\n4. 2 1\n5. 2 2\n6. 3 2\n\n\n1. 2 1\n2. 2 2\n3. 3 2\n\n",
        ),
        ("S#\n..\n#G\n", "1 0\n1 1\n2 1\n"),
        ("S#\n..\n.G\n", "2 1\n2 0\n2 1\n"),
        (six_rows, "row 3 col 0\nrow 4 col 0\nrow 5 col 0\nrow 5 col 1\nrow 5 col 2\n\n"),
        ("S.#\n...\n..#\n...\n..#\n..G\n", "1. 0 0\n2. 0 1\n3. 1 1\n4. 2 1\n5. 3 1\n6. 4 1\n"),
    ] {
        assert_ne!(Folder::new().with("m", maze).run("check m", answer).status, 0, "{answer}");
    }
    // These are all the cells, and also a copy of the maze over a matrix of the path.
    let folder = folder.with("square", "S.\n.G\n");
    folder.run("check square", "0,0\n0,1\n1,0\n1,1\n").refuses("may be points");
    let [echo, path] = ["1 1\n1 1\n1 0\n1 1\n", "0 0\n1 0\n2 0\n3 0\n3 1\n"];
    folder.run("check tall", format!("{echo}{path}")).refuses("(ROW, COL)");
    assert_eq!(folder.run("check tall", format!("{echo}\n{path}")).status, 0);
}

#[test]
fn each_path_is_judged_whichever_numbers_are_its_points() {
    let numbered = ["1 0 0\n2 1 0\n3 2 0\n4 2 1\n", "1 0 0\n2 1 1\n3 2 1\n"];
    let by_axes = ["x=0 y=0\nx=0 y=1\nx=0 y=2\nx=1 y=2\n", "x=0 y=0\nx=1 y=1\nx=1 y=2\n"];
    for [right, through_a_wall] in [numbered, by_axes] {
        assert_eq!(check("", &right.repeat(2)).status, 0, "{right}");
        assert_ne!(check("", &format!("{right}{through_a_wall}")).status, 0, "{right}");
    }
}

/// Some lines of such lists have the shape of these small mazes.
#[test]
fn no_path_of_several_is_lost_as_a_drawing_or_a_stack() {
    type Form = fn(usize, &str, &str) -> String;
    let forms: [Form; 6] = [
        |_, row, col| format!("row {row} col {col}\n"),
        |_, row, col| format!("{row}\t{col}\n"),
        |_, row, col| format!("({row}, {col}, 2)\n"),
        |_, row, col| format!("x={col} y={row}\n"),
        |step, row, col| format!("{step} {row} {col}\n"),
        |step, row, col| format!("{step}. {row} {col}\n"),
    ];
    let right = "00 01 11 21 22";
    let wrong = ["00 01 11", "11 21 22", "12 22", "00 00 11 21 22", "00 01 21 22"];
    for maze in ["S..\n...\n..G\n", "S..\n#..\n#.G\n"] {
        let folder = Folder::new().with("m", maze);
        for (form, between) in forms.iter().flat_map(|it| [(it, "\n"), (it, "\nPath:\n")]) {
            let listed = |path: &str| -> String {
                let points = path.split(' ').zip(1..);
                points.map(|(point, step)| form(step, &point[..1], &point[1..])).collect()
            };
            let status = |paths: &[&str]| {
                let lists = paths.iter().map(|path| between.to_owned() + &listed(path));
                let answer: String = lists.collect();
                (folder.run("check m", &answer).status, answer)
            };
            let (found, answer) = status(&[right, right]);
            assert_eq!(found, 0, "{maze}{answer}");
            for paths in wrong.iter().flat_map(|it| [[right, right, it], [it, right, right]]) {
                let (found, answer) = status(&paths);
                assert_ne!(found, 0, "{maze}{answer}");
            }
        }
    }
}

#[test]
fn a_search_may_print_every_path_that_it_tries() {
    let breadth_first = "0,0\n0,0 0,1\n0,0 1,0\n0,0 0,1 0,2\n0,0 1,0 2,0\n0,0 1,0 2,0 2,1\n";
    assert_eq!(check("", breadth_first).status, 0);
}

#[test]
fn arrows_that_are_drawn_below_a_list_are_no_further_path() {
    let answer =
        "Path:\n0,0\n1,0\n2,0\n3,0\n3,1\n3,2\n3,3\nSolution:\nv . . .\nv # # .\nv . . #\n> > > G\n";
    let folder = Folder::new().with("m", "S...\n.##.\n...#\n...G\n");
    assert_eq!(folder.run("check m", answer).status, 0);
}

#[test]
fn a_right_last_paragraph_is_never_called_wrong() {
    let progress = "1 0 0 0\n0 0 0 0\n\n1 2 0 0\n0 0 0 0\n\n1 2 3 0\n0 0 0 0\n\n1 2 3 4\n0 0 0 5\n";
    let mask_and_list = "1 1\n0 1\n0 1\n0 1\n\n0 0\n0 1\n1 1\n2 1\n3 1\n";
    for (maze, answer) in [("S...\n...G\n", progress), ("S.\n..\n#.\n.G\n", mask_and_list)] {
        assert_ne!(Folder::new().with("m", maze).run("check m", answer).status, 1, "{answer}");
    }
}

#[test]
fn a_row_with_commas_and_two_numbers_is_no_point() {
    let folder = Folder::new().with("m", "S..\n...\n#..\n..G\n");
    assert_eq!(folder.run("check m", "*,*,*\n0,0,*\n1,0,*\n0,0,*\n").status, 0);
}

#[test]
fn the_last_point_of_a_list_is_no_heading_of_a_drawing() {
    let folder = Folder::new().with("m", "S..\n#.G\n");
    assert_eq!(folder.run("check m", "0 0\n0 1\n0 2\n1 2\n* * *\n# . *\n").status, 0);
}

#[test]
fn waypoints_stand_for_no_more_steps_than_the_maze_has_cells() {
    assert!(check("", "0\t0\n2\t0\n2\t1\n").out.starts_with("-\twrong\t2\t"));
    let twice = "0\t0\n0\t2\n2\t2\n".repeat(2);
    assert_eq!(Folder::new().with("m", "S..\n.#.\n..G\n").run("check m", twice).status, 0);
    assert!(check("", "0\t0\n4\t0\n").out.starts_with("-\twrong\t4\t"));
    assert!(check("", "0\t0\n90000000\t0\n").out.starts_with("-\twrong\t1\t"));
}

#[test]
fn lines_that_only_happen_to_look_like_a_drawing_are_never_right() {
    let folder = Folder::new()
        .with("square", "S.\n.G\n")
        .with("row", "S.G\n")
        .with("tall", "S.\n..\n..\n.G\n");
    let wrong_lists = ["0,0\n1,1", "0,0\n-4,0", "(0, 0)\n(0, 1)", "1,1\n1,2\n2,2"];
    let prose = ["Start at (0, 0)\n\n-4,0", "a b\nc d", "ok go\nno go"];
    for answer in wrong_lists.into_iter().chain(prose) {
        assert_ne!(folder.run("check square", answer).status, 0, "{answer}");
    }
    for answer in ["0,0\n1,0\n2,0\n3,0", "0 0\n1 0\n2 0\n3 1"] {
        assert_ne!(folder.run("check tall", answer).status, 0, "{answer}");
    }
    assert_ne!(folder.run("check row", "0,2,1\n0,1,1\n0,0,1").status, 0);
    let folder = folder.with("walled", "S#.\n.#.\n..#\n..G\n");
    assert_ne!(folder.run("check walled", "0,0,1\n2,0,1\n3,0,1\n3,1,1\n3,2,1").status, 0);
    let drawings = ["1 0\n1 1", "1 1\n0 1", "1 0\n2 3", "2 2\n0 2", "S*\n.G", "* 0\n* *", "Sp\n.G"];
    for answer in drawings.into_iter().chain(["0,0\n1,0\n1,1"]) {
        assert_eq!(folder.run("check square", answer).status, 0, "{answer}");
    }
}
