use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::{Folder, MAZER, mazer};

#[test]
fn an_output_file_is_written_whole_or_left_alone() {
    let folder = Folder::new().with("out.txt", "precious").with("maze.txt", "02");
    folder.run("solve -f summary -o out.txt", "0?2").refuses("-:1:2");
    folder.run("convert -f lines -o out.txt maze.txt", "").refuses("lattice");
    assert_eq!(folder.read("out.txt"), "precious");
    folder.run("solve -o ./maze.txt maze.txt", "").refuses("overwrite an input");
    folder.run("solve -q -f moves -o out.txt maze.txt", "").prints(0, "");
    assert_eq!(folder.read("out.txt"), "E\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_descriptor_is_written_to_and_never_replaced() {
    for name in ["/dev/stdout", "/dev/stderr", "/dev/fd/1", "/proc/self/fd/2", "link"] {
        let solve = format!("echo 02 | mazer solve -f moves -o {name} >> log 2>&1");
        let script = format!("ln -s /dev/stdout link; echo kept > log; {solve}; cat log");
        assert_eq!(Folder::new().shell(&script), "kept\nE\n", "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_stays_a_link() {
    for target in ["mazes/classic.txt", "mazes/new.txt"] {
        let solve = "echo 02 | mazer solve -f moves -o link";
        let script = format!("ln -s {target} link; {solve}; test -L link && cat {target}");
        assert_eq!(Folder::new().shell(&script), "E\n", "{target}");
    }
    let script = "ln -s loop loop; echo 02 | mazer solve -o loop; echo $?";
    assert!(Folder::new().shell(script).ends_with("\n2\n"));
}

#[test]
fn an_extension_chooses_the_format() {
    let folder = Folder::new();
    for (command, name, begins) in [
        ("solve", "a.json", "{\"file\""),
        ("solve", "a.svg", "<svg"),
        ("solve", "a.PNG", "\u{fffd}PNG"),
        ("convert", "b.json", "[[0,2]]"),
        ("convert", "b.csv", "0,2"),
        ("convert", "b.map", "type octile"),
    ] {
        folder.run(&format!("{command} -o {name}"), "02").prints(0, "");
        assert!(folder.read(name).starts_with(begins), "{name}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder =
        Folder::new().with("long", "0".repeat(200_000)).with("open", "0000000000\n".repeat(10));
    for args in [
        "solve -f coords long",
        "paths open",
        "generate 900 --seed 1 -f png",
        "generate 9999 -a eller --seed 1",
    ] {
        let mut command = Command::new(MAZER);
        command
            .current_dir(&folder.0)
            .args(args.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_until(b'\n', &mut Vec::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error() {
    for format in ["grid", "png", "svg"] {
        mazer(&format!("solve -f {format} -o /dev/full"), "02").refuses("can't write");
    }
}

#[cfg(unix)]
#[test]
fn names_and_contents_stay_text() {
    let name = "a\x1b[2J\t\n\u{9b}\u{202e}\"";
    let folder = Folder::new().with(name, "02").with("bad", "000\n0\x1b0\n002");
    let is_plain = |text: &str| !text.contains(['\x1b', '\u{9b}', '\u{202e}']);
    let summary = folder.run(&format!("solve -f summary {name}"), "").out;
    assert!(is_plain(&summary) && summary.matches(['\t', '\n']).count() == 4, "{summary:?}");
    let record = folder.run(&format!("solve -f json {name}"), "");
    assert!(is_plain(&record.out) && record.json()["file"] == name);
    for (args, cause) in [
        ("solve bad".into(), "bad:2:2"),
        (format!("solve {name}x"), "such file"),
        (format!("solve --{name}"), "unexpected argument"),
        ("check mazes/classic.txt bad".into(), "bad:"),
    ] {
        let run = folder.run(&args, "");
        assert!(is_plain(&run.refuses(cause).err) && is_plain(&run.out), "{run:?}");
    }
}

#[test]
fn route_keeps_a_file_if_every_query_fails() {
    let folder = Folder::new().with("kept", "old");
    folder.run("route mazes/classic.txt -o kept", "no query\n0 0 1 1\n").refuses("expected");
    assert_eq!(folder.read("kept"), "old");
    folder.run("route mazes/classic.txt -o kept", "no query\n1 1 1 2\n").refuses("expected");
    assert_eq!(folder.read("kept"), "error\t-\t-\nsolved\t1\t1\n");
}

#[test]
fn count_check_and_route_print_json() {
    let folder = Folder::new().with("grid", "00\n02\n");
    folder
        .run("count grid -f json", "")
        .prints(0, "{\"file\":\"grid\",\"status\":\"solved\",\"count\":2}\n");
    assert_eq!(folder.run("count none -f json", "").json()["status"], "error");
    let record = folder.run("check grid --table -f json", "name,answer\nZoë,R\n").json();
    assert_eq!([&record["name"], &record["status"]], ["Zoë", "wrong"]);
    let record = folder.run("route grid -f json --waypoints --turn-cost 2", "0 0 1 1\n").json();
    assert_eq!([&record["steps"], &record["cost"], &record["waypoints"][2][1]], [2, 4, 1]);
    folder.run("count grid -o old.json", "").prints(0, "");
    assert_eq!(folder.read("old.json"), "2\n");
}

#[test]
fn an_unknown_flag_is_named_and_help_hides_useless_ones() {
    mazer("solve --weigths", "").refuses("'--weights'");
    mazer("count --keys", "").refuses("'--keys'");
    assert_eq!(mazer("help solve", "").out, mazer("solve --help", "").out);
    assert!(!mazer("count --help", "").out.contains("--color"));
    mazer("count --color never", "02").prints(0, "1\n");
}

#[test]
fn a_file_of_the_wrong_kind_is_named_for_what_it_is() {
    let [png, npy] = ["png", "npy"].map(|it| mazer(&format!("convert -f {it}"), "00\n02").bytes);
    assert!(!mazer("check mazes/classic.txt", png).refuses("picture").err.contains("as a PNG"));
    mazer("solve --threshold 9", npy).refuses("takes no --threshold");
}

#[test]
fn help_is_short_and_the_manuals_cover_every_command() {
    let (man, completions) = (mazer("man", "").out, mazer("completions bash", "").out);
    for command in "solve route distances paths count check judge info generate convert".split(' ')
    {
        let (short, long) =
            (mazer(&format!("{command} -h"), "").out, mazer(&format!("{command} --help"), "").out);
        assert!(
            short.lines().map(|line| line.len().div_ceil(80).max(1)).sum::<usize>() <= 24,
            "{short}"
        );
        assert!(mazer("-h", "").out.contains(short.lines().next().unwrap()), "{short}");
        assert!(short.lines().nth(2).unwrap().contains(&format!("mazer {command}")), "{short}");
        assert!(long.contains("Examples:") && long.contains("Exit status:"));
        assert!(man.contains(&command.to_uppercase()) && completions.contains(command));
    }
    assert!(man.contains("braid") && completions.contains("--braid"));
}
