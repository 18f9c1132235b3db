//! Times the `mazer` command beside other solvers, whole process against whole process.
//!
//!     cargo bench -- [SECTION]... [--side N]
//!
//! The rivals are the package in `.ci/rivals`, which this program builds first.

#[path = "../../tests/library/dice.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod dice;
mod inputs;
#[path = "../../tests/library/photos/mod.rs"]
mod photos;

use std::env;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use inputs::Inputs;
use photos::Outcome;

const MAZER: &str = env!("CARGO_BIN_EXE_mazer");
const RIVALS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/rivals");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const KINDS: [&str; 5] = ["perfect", "braid", "scatter", "open", "snake"];

type Section<'a> = (&'a str, &'a dyn Fn(&Inputs));

fn main() {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--release", "--locked", "--target-dir", SCRATCH]);
    assert!(build.current_dir(RIVALS).status().is_ok_and(|it| it.success()), "{build:?} failed");
    let given = args.iter().position(|arg| arg == "--side").map(|at| &args[at + 1]);
    let side = |usual| given.map_or(usual, |side| side.parse().expect("--side takes a number"));
    let sections: [Section; 15] = [
        ("solve", &|inputs| solve(inputs, side(10_001))),
        ("rooms", &|inputs| rooms(inputs, side(10_001))),
        ("crates", &|inputs| crates(inputs, side(1001))),
        ("read", &read),
        ("route", &route),
        ("priced", &priced),
        ("count", &count),
        ("scale", &scale),
        ("photo", &photo),
        ("corpus", &|_| corpus()),
        ("rules", &|inputs| rules(inputs, side(1001))),
        ("maps", &|inputs| maps(inputs, side(4000))),
        ("shapes", &|_| shapes()),
        ("judge", &|_| judge()),
        ("terrain", &|inputs| terrain(inputs, side(2001))),
    ];
    let is_chosen = |name: &str| args.iter().any(|arg| arg == name);
    let takes_all = !sections.iter().any(|(name, _)| is_chosen(name));
    for (name, section) in sections.iter().filter(|(name, _)| takes_all || is_chosen(name)) {
        println!("\n## {name}\n");
        section(&Inputs::new());
    }
}

/// The median seconds of a few runs, or of one slow one, and what it printed.
fn time(make: impl Fn() -> Command) -> (f64, String) {
    let mut times = Vec::new();
    loop {
        let began = Instant::now();
        let output = make().stderr(Stdio::inherit()).output().expect("the program starts");
        times.push(began.elapsed().as_secs_f64());
        assert!(matches!(output.status.code(), Some(0 | 1)), "{:?} failed", make());
        // An even number of runs has no middle one, and the first is often the slowest.
        let is_long_enough = times.len() % 2 == 1 && times.iter().sum::<f64>() > 3.0;
        if times.len() == 5 || is_long_enough {
            times.sort_by(f64::total_cmp);
            return (times[times.len() / 2], String::from_utf8_lossy(&output.stdout).into_owned());
        }
    }
}

/// The peak resident memory, where GNU time is there to tell it.
fn megabytes(args: &str, files: &[&Path]) -> String {
    let output = command("/usr/bin/time", &format!("-f %M {MAZER} {args}"), files)
        .stdout(Stdio::null())
        .output();
    let kib = output
        .ok()
        .and_then(|it| String::from_utf8_lossy(&it.stderr).lines().last()?.parse::<u64>().ok());
    kib.map_or("-".into(), |kib| format!("{} MB", kib / 1024))
}

fn command(program: impl AsRef<Path>, args: &str, files: &[&Path]) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(args.split_whitespace()).args(files);
    command
}

fn mazer(args: &str, files: &[&Path]) -> (f64, String) {
    time(|| command(MAZER, args, files))
}

fn rival(args: &str, files: &[&Path]) -> (f64, String) {
    time(|| command(Path::new(SCRATCH).join("release/rivals"), args, files))
}

fn heading(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

fn millis(seconds: f64) -> String {
    format!("{:.0} ms", seconds * 1e3)
}

/// The seconds of a rival, which must find a path as long as the one in mazer's `summary`.
fn race(name: &str, directions: usize, file: &Path, summary: &str) -> f64 {
    let (seconds, steps) = rival(&format!("{name} {directions}"), &[file]);
    // These two answer a slightly different question.
    if !["pathfinding-dfs", "grid_pathfinding"].contains(&name) {
        assert_eq!(summary.split('\t').nth(2), Some(steps.trim()), "{name} on {}", file.display());
    }
    seconds
}

fn judge() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("mazes/solver.c");
    let solver = Path::new(SCRATCH).join("solver");
    let built = command("cc", "-O2 -o", &[&solver, &source]).status();
    assert!(built.is_ok_and(|it| it.success()), "cc failed");
    heading(&["flags", "200 mazes"]);
    for flags in ["--seed 1", "--seed 1 -j 1"] {
        let (seconds, report) = mazer(&format!("judge {flags} --"), &[&solver]);
        assert!(report.contains("passed 200"), "{report}");
        println!("| `{flags}` | {} |", millis(seconds));
    }
}

fn solve(inputs: &Inputs, side: usize) {
    heading(&["flags", "maze", "mazer", "memory", "ratio", "ratio on one thread"]);
    let files = KINDS.map(|kind| inputs.maze(kind, side, side));
    for (shortest, textbook) in [("", "textbook-dfs"), ("-s ", "textbook-bfs")] {
        for directions in [4, 8] {
            let (flags, mut products) = (format!("{shortest}-d {directions}"), [1.0; 2]);
            for (kind, file) in KINDS.iter().zip(&files) {
                let args = format!("solve -f summary {flags}");
                let [(ours, summary), (alone, _)] =
                    ["", "-j 1"].map(|threads| mazer(&format!("{args} {threads}"), &[file]));
                let theirs = race(textbook, directions, file, &summary);
                let [both, one] = [theirs / ours, theirs / alone];
                products = [products[0] * both, products[1] * one];
                let (time, memory) = (millis(ours), megabytes(&args, &[file]));
                println!("| `{flags}` | {kind} | {time} | {memory} | {both:.1}× | {one:.1}× |");
            }
            let [both, one] = products.map(|product: f64| product.powf(1.0 / KINDS.len() as f64));
            println!("| `{flags}` | **geometric mean** | | | **{both:.1}×** | **{one:.1}×** |");
        }
    }
}

fn rooms(inputs: &Inputs, side: usize) {
    heading(&["file", "flags", "times as long"]);
    let digits = inputs.maze("perfect", side, side);
    let lines = digits.with_extension("lines");
    mazer("convert -q -f lines -o", &[&lines, &digits]);
    for (name, file, flags, plain) in [
        ("line maze", &lines, "-d 4", "-d 4"),
        ("line maze", &lines, "-s", "-s"),
        ("digits", &digits, "--order w,s,e,n", "-d 4"),
    ] {
        let seconds = |flags, file| mazer(&format!("solve -f summary {flags}"), &[file]).0;
        println!("| {name} | `{flags}` | {:.1} |", seconds(flags, file) / seconds(plain, &digits));
    }
}

fn crates(inputs: &Inputs, side: usize) {
    let rivals = ["pathfinding-dfs", "pathfinding-bfs", "pathfinding-astar", "grid_pathfinding"];
    heading(&[&["maze", "directions", "`solve`", "`solve -s`"], &rivals[..]].concat());
    for kind in KINDS {
        let file = inputs.maze(kind, side, side);
        for directions in [4, 8] {
            let [some, best] = ["", "-s"]
                .map(|flags| mazer(&format!("solve -f summary -d {directions} {flags}"), &[&file]));
            let ratios = rivals.map(|name| {
                let (ours, summary) = if name.ends_with("dfs") { &some } else { &best };
                format!("{:.1}×", race(name, directions, &file, summary) / ours)
            });
            let (some, best, ratios) = (millis(some.0), millis(best.0), ratios.join(" | "));
            println!("| {kind} | {directions} | {some} | {best} | {ratios} |");
        }
    }
}

fn read(inputs: &Inputs) {
    heading(&["100 MB of", "file", "× `wc -l`", "pipe", "× `wc -l`"]);
    let names: Vec<_> = (0..5000).map(|col| format!("c{col}")).collect();
    let heading = names.join(",") + "\n";
    for (name, symbols, gap, end, frame) in [
        ("packed digits", *b"10", "", "\n", ["", "\n"]),
        ("`#` and `.`, CRLF", *b"#.", "", "\r\n", ["", "\r\n"]),
        ("CSV", *b"10", ",", "\n", ["", "\n"]),
        ("CSV with headings", *b"10", ",", "\n", [&heading, "\n"]),
        ("a C array", *b"10", ",", "},\n  {", ["int maze[][5000] = {\n  {", "}\n};\n"]),
        ("JSON", *b"10", ", ", "], [", ["{\"maze\": [[", "]]}"]),
    ] {
        let file = inputs.spelled(symbols, gap, end, frame);
        // With no queries, `route` reads the map and does nothing else.
        let programs = [(MAZER, "route"), ("wc", "-l")];
        let nothing = inputs.no_queries();
        let [ours, floor] =
            programs.map(|(program, args)| time(|| command(program, args, &[&file, &nothing])).0);
        let [piped, piped_floor] = programs.map(|(program, args)| {
            time(|| {
                let mut shell = command("sh", "-c", &[]);
                shell.arg(format!("cat | \"$0\" {args} - \"$1\"")).arg(program).arg(&nothing);
                shell.stdin(File::open(&file).expect("it was just written"));
                shell
            })
            .0
        });
        println!(
            "| {name} | {} | {:.1} | {} | {:.1} |",
            millis(ours),
            ours / floor,
            millis(piped),
            piped / piped_floor
        );
    }
}

fn route(inputs: &Inputs) {
    heading(&["map", "movement", "mazer", "one thread", "pathfinding-astar", "grid_pathfinding"]);
    for kind in ["braid", "scatter", "blocks"] {
        let file = inputs.maze(kind, 513, 513);
        let queries = inputs.queries(&file, 1000);
        for (movement, flags) in
            [("4", "-d 4"), ("avoid", "-d 8 --corners avoid"), ("squeeze", "-d 8")]
        {
            let args = format!("route --waypoints --cost distance {flags}");
            let [ours, alone] = ["", "-j 1"]
                .map(|threads| mazer(&format!("{args} {threads}"), &[&file, &queries]).0);
            let ratio = |name| {
                format!("{:.1}×", rival(&format!("{name} {movement}"), &[&file, &queries]).0 / ours)
            };
            // It has no rule against cutting corners.
            let jumping = if movement == "avoid" { "-".into() } else { ratio("grid_pathfinding") };
            println!(
                "| {kind} | {movement} | {} | {} | {} | {jumping} |",
                millis(ours),
                millis(alone),
                ratio("pathfinding-astar")
            );
        }
    }
}

fn priced(inputs: &Inputs) {
    heading(&["weights", "directions", "1000 long queries", "memory"]);
    let queries = inputs.long_queries(1024, 1000);
    for kind in ["whole", "fractional"] {
        let file = inputs.terrain(kind, 1024);
        for directions in [4, 8] {
            let (args, files) = (format!("route --weights -d {directions}"), [&*file, &*queries]);
            let (time, memory) = (millis(mazer(&args, &files).0), megabytes(&args, &files));
            println!("| {kind} | {directions} | {time} | {memory} |");
        }
    }
}

fn count(inputs: &Inputs) {
    heading(&["empty square", "directions", "mazer", "one thread"]);
    for (side, directions) in [(12, 4), (13, 4), (14, 4), (15, 4), (8, 8), (9, 8)] {
        let file = inputs.maze("open", side + 2, side + 2);
        let [ours, alone] = ["", "-j 1"]
            .map(|threads| mazer(&format!("count -d {directions} {threads}"), &[&file]).0);
        println!("| {side}×{side} | {directions} | {} | {} |", millis(ours), millis(alone));
    }
}

fn scale(inputs: &Inputs) {
    heading(&["maze", "cells", "solve", "solve -s"]);
    let squares = [3163, 31_623].map(|side| ("snake", side, side));
    let shapes =
        [(10_001, 10_001), (5, 20_000_001), (20_000_001, 5)].map(|it| ("perfect", it.0, it.1));
    for (kind, rows, cols) in squares.into_iter().chain(shapes) {
        let file = inputs.maze(kind, rows, cols);
        let [some, best] =
            ["", "-s"].map(|flags| mazer(&format!("solve -f summary {flags}"), &[&file]).0);
        println!(
            "| {kind} {rows}×{cols} | {:.0e} | {} | {} |",
            (rows * cols) as f64,
            millis(some),
            millis(best)
        );
    }
}

fn photo(inputs: &Inputs) {
    heading(&["JPEG", "output", "mazer", "one thread", "memory"]);
    for (width, height) in [(4000, 3000), (12_000, 9000)] {
        let file = inputs.photo(width, height);
        for format in ["summary", "png"] {
            let args = format!("solve -q -o /dev/null -f {format}");
            let [ours, alone] =
                ["", "-j 1"].map(|threads| millis(mazer(&format!("{args} {threads}"), &[&file]).0));
            println!(
                "| {width}×{height} | {format} | {ours} | {alone} | {} |",
                megabytes(&args, &[&file])
            );
        }
    }
}

fn maps(inputs: &Inputs, side: usize) {
    heading(&["output", "mazer", "memory"]);
    let (file, far) = (inputs.robot_map(side), side as f64 / 20.0 - 2.0);
    for format in ["waypoints", "png"] {
        let ends = format!("--metres --start 2,2 --goal {far},{far}");
        let args = format!("solve -o /dev/null -f {format} {ends} --clearance 0.3 --straighten");
        println!(
            "| {format} | {} | {} |",
            millis(mazer(&args, &[&file]).0),
            megabytes(&args, &[&file])
        );
    }
}

fn rules(inputs: &Inputs, side: usize) {
    heading(&["flags", "side", "mazer", "memory", "`-a dijkstra`"]);
    let (field, hills) = ("......#", "123456789");
    // The textbook search has a state for every set of keys, so those mazes are small.
    let games = [
        ("--weights --turn-cost 3", side, hills, ""),
        ("--weights --straight :3", side / 2, hills, ""),
        ("--break 3", side, "..#", ""),
        ("--slide", side, field, ""),
        ("--climb :1", side, "abc", ""),
        ("--arrows", side, "....................#^>v<", ""),
        ("--portals", side, field, "33445566778899"),
        ("--any-start", side, field, "SSSSSSSS"),
        ("--floors", side / 2, "..#", ""),
        ("--keys", side / 8, field, "acdhACDH"),
        ("--all-keys", side / 16, field, "acdhijklACDH"),
    ];
    for (flags, side, ground, things) in games {
        let file = inputs.game(side, if flags == "--floors" { 4 } else { 1 }, ground, things);
        let args = format!("solve -f summary {flags}");
        let [(ours, got), (theirs, want)] =
            ["", "-a dijkstra"].map(|it| mazer(&format!("{args} {it}"), &[&file]));
        assert_eq!(got.split('\t').next_back(), want.split('\t').next_back(), "{flags}");
        let memory = megabytes(&args, &[&file]);
        println!("| `{flags}` | {side} | {} | {memory} | {:.1}× |", millis(ours), theirs / ours);
    }
}

/// Each cell is how many were right, refused and wrong.
fn corpus() {
    const OF_EACH_KIND: usize = 40;
    /// Earlier pictures of each kind have shaped the tracer, and so can't measure it.
    const SEEN: usize = 3400;
    heading(&["kind", "no flags", "`--guess`", "ends given"]);
    let outcomes = |kind: usize| {
        let seeds = (kind..).step_by(photos::KINDS.len()).skip(SEEN).take(OF_EACH_KIND);
        seeds
            .map(|seed| photos::Photo::new(seed as u64))
            .map(|it| (it.kind, it.outcomes()))
            .collect::<Vec<_>>()
    };
    std::thread::scope(|scope| {
        let kinds: Vec<_> =
            (0..photos::KINDS.len()).map(|kind| scope.spawn(move || outcomes(kind))).collect();
        for outcomes in kinds.into_iter().map(|it| it.join().expect("nothing panics")) {
            let tally = |flags: usize| {
                let count =
                    |wanted| outcomes.iter().filter(|it| it.1[flags] == wanted).count().to_string();
                [Outcome::Right, Outcome::Refused, Outcome::Wrong].map(count).join(" / ")
            };
            println!("| {:?} | {} |", outcomes[0].0, [0, 1, 2].map(tally).join(" | "));
        }
    });
}

fn shapes() {
    heading(&["shape", "100 mazes and their answers", "10⁵ rooms", "10⁶ rooms", "10⁶ by Wilson"]);
    // A round maze has about 2.7 rooms for the square of its rings.
    let rectangles =
        ["square", "hex", "triangle"].map(|it| (it, ["30 30", "316 316", "1000 1000"]));
    for (shape, [page, small, large]) in
        rectangles.into_iter().chain([("round", ["18", "193", "610"])])
    {
        let time = |flags: String| {
            millis(mazer(&format!("generate --seed 1 --shape {shape} -o /dev/null {flags}"), &[]).0)
        };
        let graphs = [(small, "backtracker"), (large, "backtracker"), (large, "wilson")]
            .map(|(size, algorithm)| time(format!("{size} -a {algorithm} -f graph")));
        let booklet = time(format!("{page} --count 100 --solution -f pdf"));
        println!("| {shape} | {booklet} | {} |", graphs.join(" | "));
    }
}

fn terrain(inputs: &Inputs, side: usize) {
    heading(&["weights", "directions", "mazer", "one thread", "pathfinding-dijkstra"]);
    for kind in ["whole", "fractional", "wide"] {
        let file = inputs.terrain(kind, side);
        for directions in [4, 8] {
            let args = format!("solve --weights -f summary -d {directions}");
            let [(ours, summary), (alone, _)] =
                ["", "-j 1"].map(|threads| mazer(&format!("{args} {threads}"), &[&file]));
            let (theirs, cost) = rival(&format!("terrain {directions}"), &[&file]);
            let [got, want] = [summary, cost].map(|text| {
                text.split_whitespace()
                    .last()
                    .and_then(|it| it.parse::<f64>().ok())
                    .expect("a cost")
            });
            assert!((got / want - 1.0).abs() < 1e-4, "{got} is not {want}");
            println!(
                "| {kind} | {directions} | {} | {} | {:.1}× |",
                millis(ours),
                millis(alone),
                theirs / ours
            );
        }
    }
}
