use serde_json::json;

use crate::{Folder, mazer};

const VAULT: &str = "#######\n#a.S.A#\n#####G#\n#######\n";
const TOWER: &str = "S#\n##\n\n..\n#.\n\n##\n#G\n";

#[test]
fn floors_have_points_of_three_numbers_in_every_form() {
    let solved = mazer("solve --floors -f json", TOWER).json();
    assert_eq!((&solved["floors"], &solved["goal"]), (&json!(3), &json!([2, 1, 1])));
    mazer("solve --floors --one-based --start 2,1,2 -f chain", TOWER)
        .prints(0, "(2, 1, 2) -> (2, 2, 2) -> (3, 2, 2)\n");
    for form in [&format!("3 2 2\n{TOWER}0 0 0\n"), r###"[["S#","##"],["..","#."],["##","#G"]]"###]
    {
        mazer("solve --floors -f moves", form).prints(0, "+ E S +\n");
    }
    for (order, cells) in [("False", [0, 1, 1, 1, 0, 0, 1, 0]), ("True", [0, 0, 1, 1, 1, 0, 1, 0])]
    {
        let header = format!("{{'descr': '|u1', 'fortran_order': {order}, 'shape': (2, 2, 2)}}");
        let array = [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes(), &cells];
        mazer("solve --floors -f moves", array.concat()).prints(0, "+ E S\n");
    }
}

#[test]
fn what_cannot_be_followed_is_refused_with_its_cause() {
    mazer("solve --floors", "S.\n..\n\n...\n..G\n").refuses("differ in size");
    mazer("solve --floors --start 0,0", TOWER).refuses("FLOOR,ROW,COL");
    mazer("solve --floors --start 0,2,0", TOWER).refuses("3 floors of 2 rows");
    mazer("solve --floors --stairs A --keys", VAULT).refuses("two meanings");
    mazer("solve --slide --portals", VAULT).refuses("--portals");
    mazer("solve --portals", "S7.7.7G").refuses("'7' has 3");
    mazer("solve --start 0,0 --start 0,1", "..G").refuses("--any-start");
    let field = format!("S{}G\n", ".".repeat(998)) + &format!("{}\n", ".".repeat(1000)).repeat(200);
    mazer("solve --straight 4:10 --memory 1M", field).refuses("too many states");
    mazer("count --weights --open 0", "101").refuses("weighs 0");
}

#[test]
fn labels_that_wait_in_the_queue_count_against_the_memory() {
    let cell =
        |row, col| if (row * row * col + col * col * 7 + row * col) % 101 < 34 { '#' } else { '.' };
    let rows: Vec<String> =
        (0..400).map(|row| (0..400).map(|col| cell(row, col)).collect()).collect();
    let rubble = rows.join("\n");
    let rubble = format!("S{}G", &rubble[1..rubble.len() - 1]);
    // The tables and the labels that are kept would fit in this.
    mazer("solve --break 100 --memory 4M", &rubble).refuses("too many states");
    assert!(mazer("solve --break 100 --memory 8M -f summary", &rubble).out.contains("solved"));
}

#[test]
fn a_key_out_of_reach_is_named_without_trying_every_order_of_the_others() {
    let hall = "@abcdefghijklm.\n.nopqrstuvwxy.Z\n##############z\n";
    mazer("solve --all-keys -f moves", hall).prints(1, "").says("door Z stays shut");
}

#[test]
fn a_file_that_needs_a_rule_gets_that_reading() {
    for (maze, flag) in [
        (VAULT, "--keys"),
        ("#######\n#a.@.A#\n#####b#\n#######\n", "--all-keys"),
        ("#######\n#S7#7G#\n#######\n", "--portals"),
        ("Sabcd\nihgfe\njklmE\n", "--climb"),
    ] {
        assert_eq!(mazer("solve -f json", maze).json()["readings"][0]["flags"][0], flag);
    }
}

#[test]
fn check_names_the_rule_that_an_answer_breaks() {
    for (maze, flags, answer, reason) in [
        (VAULT, "--keys", "E E S", "door without its key"),
        ("a.@.b", "--all-keys", "W W", "without the key b"),
        ("S<G", "--arrows", "E E", "against an arrow"),
        ("S.G.", "--slide", "E E", "may not yet stop"),
        ("S..G", "--straight :2", "E E E", "too long"),
        (TOWER, "--floors", "+ +", "no way"),
        ("S.G", "--all-goals --round-trip", "E E", "not back"),
    ] {
        let run = Folder::new().with("maze", maze).run(&format!("check maze {flags}"), answer);
        assert!(run.status == 1 && run.out.contains(reason), "{flags}: {}", run.out);
    }
}

#[test]
fn costs_are_counted_and_free_cells_are_no_reason_to_wander() {
    mazer("count -s --weights", "111\n191\n111\n").prints(0, "2\n");
    mazer("paths -s --turn-cost 1 --facing e -f moves", "S..\n..G\n").prints(0, "E E S\n");
    let free = "00000\n00000\n00000\n";
    mazer("solve --weights --open 0 --start 1,0 --goal 1,4 -f moves", free).prints(0, "E E E E\n");
}

#[test]
fn heights_may_have_their_marks_on_different_floors() {
    mazer("solve --floors --climb :1 -f length", "Sb\n\nbE\n").prints(0, "2\n");
    mazer("solve --floors --climb :1 -f length", "Aa\nbb\n\naa\nbB\n").prints(0, "3\n");
    mazer("solve --floors --climb :1", "ab\n\nbE\n").refuses("'E'");
}

#[test]
fn a_narrow_row_that_spells_a_number_is_still_a_row() {
    mazer("solve --portals -f length", "##.\n.#S\n#G.\n#3.\n#7.\n73.\n").prints(0, "2\n");
}
