use serde_json::json;

use crate::mazer;

#[test]
fn an_unsolvable_maze_is_explained() {
    let want = json!({
        "file": "-", "kind": "grid", "rows": 3, "cols": 3, "start": [0, 0], "goals": [[2, 2]],
        "open": 5, "regions": 2, "dead_ends": 0, "junctions": 0, "loops": 1, "perfect": false,
        "shortest": null, "reachable": 4, "nearest": [1, 1], "walls_to_remove": [[1, 2]],
        "solvable_with_8": true,
    });
    assert_eq!(mazer("info -f json", "001\n001\n112").json(), want);
}

#[test]
fn a_line_maze_is_counted_in_rooms() {
    let info = mazer("info -f json", "+-+-+-+\n|S  |G|\n+-+-+-+").json();
    let got = ["kind", "cols", "open", "dead_ends", "walls_to_remove"].map(|key| info[key].clone());
    assert_eq!(json!(got), json!(["lines", 3, 3, 2, [[[0, 1], [0, 2]]]]));
}
