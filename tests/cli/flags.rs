//! A flag either changes what is written, or is refused.

use mazer::Options;

use crate::{Folder, mazer};

/// Each has an effect on the maze below wherever it is honoured.
const DRAWING_FLAGS: [&str; 8] = [
    "--color always",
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
    assert_none_is_ignored("solve", "gif", &DRAWING_FLAGS[..7]);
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
fn a_file_is_named_as_the_flags_say_or_they_are_refused() {
    let folder = Folder::new().with("the-maze", "S.\n.G\n").with("the-input", "0 0 1 1\n");
    let commands = [
        ("solve the-maze", "grid coords waypoints csv chain moves udlr turns length mask summary"),
        ("solve the-maze", "json trace stack png svg pdf gif"),
        ("paths the-maze", "chain moves udlr turns json grid"),
        ("count the-maze", "text json"),
        ("info the-maze", "table json"),
        ("route the-maze the-input", "text json"),
        ("check the-maze the-input", "text json"),
        ("distances the-maze", "grid csv matrix npy png svg pdf"),
        ("convert the-maze", "digits grid png"),
        ("generate 4", "digits grid png"),
    ];
    for (command, formats) in commands {
        for format in formats.split(' ') {
            let [with, without] = ["-H", "--no-filename"]
                .map(|it| folder.run(&format!("{command} -f {format} {it}"), ""));
            let about = format!("{command} -f {format}");
            assert!(with.out.contains("the-") || with.err.contains("leave out"), "{about}");
            assert!(!without.out.contains("the-"), "{about}");
            assert!(with.status != 2 || without.status != 2, "{about}: {}", with.err);
        }
    }
}

/// A use of each option that would change the answer for the mazes below. After a colon come the
/// flags that make its effect show. After "or" comes its opposite, since either may be the default.
const USES: &str = "start 3,3; goal 3,3: -s -f json; shortest or algorithm bfs; \
    algorithm greedy; order WSEN; moves RD; facing w: -f turns; straighten; cases; \
    directions 4 or directions 8; corners graze: -s -f json; cost steps or cost distance; \
    wall 0; open 1; start-mark 2: --goal 3,3 -f json; goal-mark 0; \
    line-range 3:9: --start 1,1 --goal 3,3 -f json; col-range 3:9: --start 1,1 --goal 3,3 -f json; \
    variable other; bits WSEN; clearance 1; threshold 0; invert; cell-size 1; unknown open; \
    xy: -f coords; one-based: -f coords; origin bottom-left: -f coords; pixels: -f coords; \
    metres: -f coords; weights: --open 0 -f json; weight 0=3; \
    charge mean: --weight 0=3 -f json; turn-cost 3; fewest-turns; \
    all-goals: --goal 3,3 --goal 3,9 -f json; round-trip: --all-goals -f json; keys; all-keys; \
    portals; arrows; climb 0:0; slide; straight 1:2; break 1; floors; stairs 0; \
    any-start: --start 3,3 --start 3,9 -f json";
/// These need a maze of their own, so all of the mazes below have to refuse them.
const FOR_OTHER_MAZES: [&str; 3] = ["variable", "bits", "stairs"];
/// These permit, limit or confirm something, so a maze that doesn't need it comes out the same.
const PERMISSIONS: [&str; 7] = ["guess", "strict", "memory", "threads", "trim", "no-trim", "rooms"];

/// A file, and its start and goal if those have to be given.
struct Input {
    file: &'static str,
    ends: Option<[&'static str; 2]>,
}

impl Input {
    fn is_traced(&self) -> bool {
        self.file == "traced.png"
    }

    /// The arguments that read it under some `flags`, which may replace an end.
    fn with(&self, flags: &str) -> String {
        let ends = self.ends.into_iter().flatten();
        let lacking = ends.filter(|end| !flags.contains(&end[..=end.find(' ').unwrap()]));
        [self.file]
            .into_iter()
            .chain(lacking)
            .chain(flags.split_whitespace())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// A folder with a maze of each kind.
fn every_kind_of_input() -> (Folder, Vec<Input>) {
    const GENERATE: &str = "generate 9 --seed 2 --braid 1";
    let mut files = vec!["digits", "csv", "matrix", "c", "text", "lines", "npy", "png", "svg"];
    let folder = Folder::new();
    for format in files.iter().chain(&["movingai"]) {
        folder.run(&format!("{GENERATE} -f {format} -o {format}"), "");
    }
    folder.run(&format!("{GENERATE} --walls thin -o sheet.png"), "");
    folder.run("generate 4 --seed 2 --braid 1 --shape hex --scale 8 -o traced.png", "");
    let header = "ncols 19\nnrows 19\nxllcorner 0\nyllcorner 0\ncellsize 1\n";
    let raster = header.to_owned() + &folder.read("csv").replace(',', " ");
    files.extend(["sheet.png", "traced.png", "raster"]);
    // In this robot's map, each wall of the maze is an unknown cell.
    let grey = |digit: &str| if digit == "1" { "205 " } else { "254 " };
    let greys: String = folder.read("digits").matches(char::is_numeric).map(grey).collect();
    let mut inputs: Vec<_> = files.into_iter().map(|file| Input { file, ends: None }).collect();
    inputs.push(Input { file: "movingai", ends: Some(["--start 1,1", "--goal 17,15"]) });
    inputs.push(Input { file: "mazes/office.yaml", ends: Some(["--start 1,1", "--goal 17,17"]) });
    (
        folder.with("raster", raster).with("mazes/office.pgm", format!("P2 19 19 255\n{greys}")),
        inputs,
    )
}

/// The other commands that read a maze.
const QUESTIONS: [&str; 7] = [
    "paths -n 9 -f json",
    "count --memory 4M",
    "info -f json",
    "distances -f csv",
    "convert -f text",
    "route --waypoints",
    "check",
];

/// The uses of options that a command neither honours nor refuses. `showing` are the flags that
/// make their effect show.
fn ignored_by(
    folder: &Folder,
    command: &str,
    input: &Input,
    showing: &str,
    uses: &str,
) -> Vec<String> {
    let stdin = match command {
        "check -s" => folder.run(&format!("solve -s -f coords {}", input.with(showing)), "").out,
        _ if input.is_traced() => "35 37 108 88\n".into(),
        _ => "5 3 7 7\n".into(),
    };
    let words = |flag: &str| format!("{command} {}", input.with(&format!("{showing} {flag}")));
    let plain = folder.run(&words(""), &stdin);
    assert_eq!(plain.status, 0, "{}: {}", words(""), plain.err);
    let flags = uses.split("; ").map(|usage| match usage {
        // The distances to a goal are the same for any start, so only a misplaced one shows.
        "start 5,7" if command.starts_with("distances") => "--start 900,900".into(),
        _ => format!("--{usage}"),
    });
    let is_ignored = |words: &String| {
        let run = folder.run(words, &stdin);
        assert!(!run.err.contains("invalid value"), "{words}: {}", run.err);
        run.status != 2 && run.out == plain.out
    };
    flags
        .filter(|flag| !showing.contains(flag))
        .map(|flag| words(&flag))
        .filter(is_ignored)
        .collect()
}

#[test]
fn no_other_command_ignores_an_option_on_any_kind_of_input() {
    const READING: &str = "start 5,7; goal 5,7; wall 0; open 1; start-mark 1; goal-mark 1; \
        line-range 3:9; col-range 3:9; variable other; bits WSEN; clearance 1; threshold 0; invert; \
        cell-size 3; unknown open; weights; weight 0=3 --weight 2=9";
    const NOTATIONS: &str = "xy; one-based; origin bottom-left; pixels; metres";
    let (folder, inputs) = every_kind_of_input();
    let mut ignored = Vec::new();
    for input in &inputs {
        for command in QUESTIONS {
            // A notation shows in how a given point is read, and a query has points of its own.
            let is_route = command.starts_with("route");
            let input = if is_route { &Input { ends: None, ..*input } } else { input };
            let [plain, with_point] = match (is_route, input.is_traced()) {
                // Pixels have the column first in any case.
                (true, true) => ["--pixels --xy"; 2],
                (true, false) => [""; 2],
                (false, true) => ["", "--pixels --xy --goal 104,88"],
                (false, false) => ["", "--goal 7,3"],
            };
            let command = match command {
                // The corridors of a traced picture are many pixels wide, and hold too many paths.
                "count --memory 4M" if input.is_traced() => "count -s",
                "check" => "check -s",
                _ => command,
            };
            ignored.extend(ignored_by(&folder, command, input, plain, READING));
            ignored.extend(ignored_by(&folder, command, input, with_point, NOTATIONS));
        }
    }
    assert!(ignored.is_empty(), "{ignored:#?}");
}

#[test]
fn no_other_command_ignores_an_option_of_the_search() {
    /// Two uses that have different answers on a maze below, and the flags that make that show.
    const CONTRASTS: [(&str, &str, &[&str]); 11] = [
        ("--directions 8", "--directions 4", &["--shortest"]),
        ("--corners avoid", "--corners graze", &["--directions 8", "--shortest"]),
        ("--cost steps", "--cost distance", &["--directions 8", "--shortest"]),
        ("--shortest", "", &[]),
        ("--moves RD", "", &[]),
        ("--order WSEN", "--order ESWN", &[]),
        ("--facing s", "--facing e", &["--turn-cost 5"]),
        ("--turn-cost 5", "", &["--shortest"]),
        ("--fewest-turns", "", &["--shortest"]),
        ("--charge mean", "", &["--weights", "--directions 8", "--cost distance"]),
        ("--straighten", "", &["--directions 8"]),
    ];
    let folder = Folder::new()
        .with("open", "0000010\n0000000\n0100010\n0000000\n0100002\n")
        .with("tight", "0110012\n0110100\n1010110\n0000000\n1001010\n")
        .with("hills", "4413944\n3439292\n3219399\n2311349\n1343929\n");
    let mut ignored = Vec::new();
    for command in &QUESTIONS[..6] {
        let help = mazer(&format!("{command} --help"), "").out;
        let is_offered = |usage: &&&str| help.contains(usage.split(' ').next().unwrap());
        for (usage, other, showing) in CONTRASTS.iter().filter(|it| is_offered(&&it.0)) {
            let showing: Vec<&str> = showing.iter().filter(is_offered).copied().collect();
            let differs_on = |maze| {
                let [run, other] = [usage, other].map(|usage| {
                    let words = [&[*command, maze], &showing[..], &[usage]].concat().join(" ");
                    folder.run(words.trim(), "0 0 4 6\n0 0 0 6\n")
                });
                run.status != 2 && other.status != 2 && run.out != other.out
            };
            if !["open", "tight", "hills"].into_iter().any(differs_on) {
                ignored.push(format!("{command} {usage}"));
            }
        }
    }
    assert!(ignored.is_empty(), "{ignored:#?}");
}

#[test]
fn solve_ignores_no_option_on_any_kind_of_input() {
    let (folder, inputs) = every_kind_of_input();
    for input in &inputs {
        assert_eq!(
            folder.run(&format!("solve {}", input.with("-q")), "").status,
            0,
            "{}",
            input.file
        );
    }
    let mut ignored = Vec::new();
    for name in Options::flags().iter().map(|it| it.name).filter(|it| !PERMISSIONS.contains(it)) {
        let is_its_use = |it: &&str| it.split([' ', ':']).next() == Some(name);
        let usage = USES.split("; ").find(is_its_use).expect(name);
        let (usage, showing) = usage.split_once(": ").unwrap_or((usage, "-f json"));
        let (usage, other) = match usage.split_once(" or ") {
            Some((usage, opposite)) => (usage, format!(" --{opposite}")),
            None => (usage, String::new()),
        };
        let mut is_taken = false;
        for input in &inputs {
            let solve = |flags: String| folder.run(&format!("solve {}", input.with(&flags)), "");
            let run = solve(format!("{showing} --{usage}"));
            is_taken |= run.status != 2;
            if run.status != 2 && run.out == solve(format!("{showing}{other}")).out {
                ignored.push(format!("{} --{usage}", input.file));
            }
        }
        if is_taken == FOR_OTHER_MAZES.contains(&name) {
            ignored.push(format!(
                "--{usage} is {}",
                if is_taken { "taken" } else { "always refused" }
            ));
        }
    }
    assert!(ignored.is_empty(), "{ignored:#?}");
}

#[test]
fn a_rule_for_corners_needs_diagonal_steps() {
    for command in ["solve", "paths", "count", "info", "distances"] {
        mazer(&format!("{command} --corners avoid"), "S.\n.G").refuses("-d 8");
        assert_eq!(mazer(&format!("{command} --corners avoid -d 8"), "S.\n.G").status, 0);
    }
    mazer("judge --corners avoid -- true", "").refuses("-d 8");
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
