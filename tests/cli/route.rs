use std::fmt::Write as _;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::{Folder, MAZER};

fn folder() -> Folder {
    Folder::new()
        .with("hook", "000\n110\n010")
        .with("m.map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n")
}

#[test]
fn each_query_gets_a_line() {
    let want = "solved\t3\t3\t0,0 0,2 1,2\nno-path\t-\t-\t-\n\
                error\t-\t-\t-\nerror\t-\t-\t-\nsolved\t0\t0\t0,1\n";
    let run =
        folder().run("route --waypoints hook", "0 0 1 2\n0,0, 2,0\n\n1 0 0 0\n1 2 3\n0 1 0 1");
    run.prints(2, want).says("-:4:1: the start 1,0 is a wall").says("-:5:1");
    folder()
        .run("route --waypoints --xy --one-based hook", "1 1 3 2")
        .prints(0, "solved\t3\t3\t1,1 3,1 3,2\n");
    folder().run("route hook", "0 0 2 0").prints(1, "no-path\t-\t-\n");
}

#[test]
fn published_costs_are_checked() {
    let run = |line: &str| folder().run("route m.map", format!("version 1\n0\tmy map\t{line}\n"));
    assert_eq!(run("3\t2\t0\t0\t2\t1\t2.41").prints(0, "solved\t2\t2.414214\n").err, "");
    run("3\t2\t0\t0\t2\t1\t2.5").prints(1, "solved\t2\t2.414214\n").says("published cost is 2.5");
    run("2\t3\t0\t0\t1\t1\t1.41").refuses("2 wide and 3 high");
}

#[test]
fn an_answer_comes_before_the_next_query_is_read() {
    let folder = folder();
    let mut command = Command::new(MAZER);
    let mut child = command
        .current_dir(&folder.0)
        .args(["route", "hook"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..600 {
        child.stdin.as_mut().unwrap().write_all(b"0 0 2 2\n").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "solved\t4\t4");
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn answers_do_not_depend_on_the_threads() {
    let mut queries = String::new();
    for n in 0..1500 {
        let [a, b, c, d] = [9, 17, 7, 13].map(|rooms| n % rooms * 2 + 1);
        writeln!(queries, "{a} {b} {c} {d}").unwrap();
    }
    let folder = Folder::new().with("queries", &queries);
    for flags in ["-d 4", "-d 8 queries", "-d 8 --corners avoid --cost distance"] {
        let run = |threads| {
            folder
                .run(&format!("route --waypoints -j {threads} mazes/garden.txt {flags}"), &queries)
        };
        run(3).prints(0, &run(1).out);
    }
}
