use serde_json::json;

use crate::mazer;

#[test]
fn paths_come_in_order_in_each_format() {
    mazer("paths", "00\n02").prints(0, "(0, 0) -> (0, 1) -> (1, 1)\n(0, 0) -> (1, 0) -> (1, 1)\n");
    mazer("paths -f moves --order s,e,n,w", "00\n02").prints(0, "S E\nE S\n");
    let want = json!({"steps": 2, "distance": 2.414_214, "path": [[0, 0], [0, 1], [1, 2]]});
    assert_eq!(mazer("paths -s -d 8 -f json", "001\n112").json(), want);
    mazer("paths -n 1 -f grid --style classic", "00\n02").prints(0, "→↓\n 2\npath 1: 2 steps\n");
}

#[test]
fn the_first_path_is_the_one_that_solve_prints() {
    mazer("paths -n 1 -d 8 mazes/diagonal.txt", "")
        .prints(0, include_str!("../expected/diagonal.chain"));
}

#[test]
fn counts_are_exact() {
    mazer("count mazes/classic.txt mazes/sealed.txt", "")
        .prints(1, "mazes/classic.txt\t84\nmazes/sealed.txt\t0\n");
    mazer("count -d 8 mazes/classic.txt", "").prints(0, "8086328696\n");
    // 80 choose 40.
    mazer("count -s", ("0".repeat(41) + "\n").repeat(41)).prints(0, "107507208733336176461620\n");
    mazer("paths mazes/sealed.txt", "").prints(1, "");
}

#[test]
fn a_count_past_its_memory_points_to_the_shortest_paths() {
    mazer("count --memory 2M", ("0".repeat(30) + "\n").repeat(30))
        .refuses("2 MiB")
        .says("--shortest");
    mazer("count --memory lots", "02").refuses("512M");
}
