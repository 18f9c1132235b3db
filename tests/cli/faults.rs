//! A hostile machine: little memory, and files that can't simply be replaced.

use crate::{Folder, mazer};

#[test]
fn a_file_too_big_for_memory_does_not_stop_the_others() {
    let script = "mazer generate 1500 -a eller --seed 1 -o big; ulimit -v 80000; \
        mazer solve -j 1 --turn-cost 1 -f summary big mazes/classic.txt; echo $?; \
        mazer generate 20000 --seed 1 -o new; echo $?; ls";
    let printed = Folder::new().shell(script);
    assert_eq!(printed.matches("not enough memory").count(), 2, "{printed}");
    assert!(
        printed.contains("classic.txt\tsolved") && printed.ends_with("2\nbig\nmazes\n"),
        "{printed}"
    );
}

#[test]
fn nor_does_a_long_list_of_junctions_weights_goals_or_rooms() {
    let filled = |cell: &str, side: usize| (cell.repeat(side) + "\n").repeat(side);
    let rooms: Vec<_> =
        (0..500_000).map(|room| format!("{} {} 1 1 1 1", room / 1000, room % 1000)).collect();
    let goals = filled("2", 1500).replacen('2', "0", 1);
    for (command, big) in [
        ("count", filled("0", 1500)),
        ("solve -f summary --weight 0=2.5", filled("0", 2200)),
        ("solve -f summary", goals.clone()),
        ("solve -f summary", rooms.join("\n")),
        ("solve -f summary --cases", "02\n00\n\n".to_owned() + &goals),
    ] {
        let script =
            format!("ulimit -v 80000; mazer {command} -j 1 big mazes/classic.txt; echo $?");
        let printed = Folder::new().with("big", big).shell(&script);
        let [big, small] = if command.ends_with("--cases") {
            ["big#2", "classic.txt#1"]
        } else {
            ["big", "classic.txt"]
        };
        assert!(printed.contains(&format!("{big}: not enough memory")), "{command}: {printed}");
        assert!(printed.contains(&format!("{small}\t")) && printed.ends_with("\n2\n"), "{printed}");
    }
}

#[test]
fn an_output_file_is_replaced_whole_or_left_alone() {
    let (folder, make) = (Folder::new().with("old", "old"), "generate 1 --seed 1 -o");
    folder.run(&format!("{make} new/"), "").refuses("folder");
    folder.run(&format!("{make} {}", "n".repeat(255)), "").prints(0, "");
    folder.shell("ln old twin; echo kept | tee single > locked; chmod 444 locked");
    folder.run(&format!("{make} locked"), "").refuses("read-only");
    folder.run("solve -o single", "?").refuses("no start or goal is marked");
    assert_eq!([folder.read("locked"), folder.read("single")], ["kept\n", "kept\n"]);
    folder.run(&format!("{make} old"), "").refuses("other names");
    assert_eq!([folder.read("old"), folder.read("twin")], ["old", "old"]);
    assert!(!folder.shell("ls -A").contains(".mazer"));
}

#[test]
fn an_output_file_keeps_its_attributes() {
    let folder = Folder::new().with("tagged", "old");
    let path = folder.0.path().join("tagged");
    // Not every file system has attributes.
    let is_tagged = xattr::set(&path, "user.course", b"maths").is_ok();
    folder.run("solve -f moves -o tagged", "02").prints(0, "");
    assert_eq!(folder.read("tagged"), "E\n");
    assert_eq!(xattr::get(&path, "user.course").ok().flatten(), is_tagged.then(|| b"maths".into()));
}

#[test]
fn a_file_may_be_written_in_a_folder_that_may_not() {
    let script = "mkdir shut; echo old > shut/file; chmod 555 shut; \
        echo 02 | mazer solve -f moves -o shut/file; chmod 755 shut; cat shut/file; ls -A shut";
    assert_eq!(Folder::new().shell(script), "E\nfile\n");
}

#[test]
fn no_attribute_of_an_svg_is_long() {
    let maze = mazer("generate 500 --seed 1", "").out;
    for command in ["convert", "solve", "solve --walls thin"] {
        let svg = mazer(&format!("{command} -f svg"), &maze).out;
        assert!(
            svg.len() > 1_000_000 && svg.split('"').all(|part| part.len() < 1_000_000),
            "{command}"
        );
    }
}
