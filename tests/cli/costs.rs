use crate::{Folder, mazer};

const HILL: &str = "191\n191\n121\n";

#[test]
fn weights_read_alike_however_they_are_saved() {
    for text in [
        HILL,
        "\u{feff}1,9,1\r\n1,9,1\r\n1,2,1\r\n",
        "1 inf 1\n1 nan 1\n1.0 2e0 1",
        "[[1, -1, 1], [1, null, 1], [1, 2, 1]]",
        "hill = np.array([[1., 9., 1.],\n [1., 9., 1.],\n [1., 2., 1.]])",
        "The hill\n3 3\n1 9 1\n1 9 1\n1 2 1\n",
        ",0,1,2\n0,1,9,1\n1,1,9,1\n2,1,2,1\n",
        "S#1\n1#1\n121\n",
    ] {
        mazer("solve --weights --goal 0,2 -f summary", text).prints(0, "-\tsolved\t6\t6\t7\n");
    }
    mazer("solve --weights -f summary", "1,2,3\n4,5,6\n").prints(0, "-\tsolved\t3\t3\t11\n");
}

#[test]
fn an_array_of_weights_reads_alike_streamed_and_held() {
    let text = mazer("generate 20 --braid 1 --seed 1", "").out;
    let table = mazer("distances --weight 0=1.1 --goal 1,1 -f npy", text).bytes;
    let args = "solve --weights --open 0 --start 39,39 --goal 1,1 -f moves";
    let held = mazer(args, &table);
    Folder::new().with("t.npy", &table).run(&format!("{args} t.npy"), "").prints(0, &held.out);
    Folder::new()
        .with("t.npy", &table[..999])
        .run(&format!("{args} t.npy"), "")
        .refuses("ends after");
}

#[test]
fn a_bad_weight_is_named() {
    mazer("solve --weights", "1 1\n1 0\n").refuses("at 1,1").says("--wall 0");
    mazer("solve --weights", "1 1 1\n1 x1 1\n1 1 1").refuses("'x1' at 1,1");
    mazer("solve --weights", "1 1e300\n1e300 1").refuses("too large");
    mazer("solve", "13579\n24681\n97531\n").refuses("--weights");
}

#[test]
fn a_flag_is_honoured_or_refused() {
    for (flags, why) in [
        ("solve --weights -a bfs", "can't weigh"),
        ("solve --all-goals --turn-cost 1", "cannot be used"),
        ("solve --weights --all-goals -f trace", "no trace"),
        ("solve --weights --facing ne", "diagonal"),
        ("solve --turn-cost -1", "from 0 up"),
        ("count --keys", "--keys"),
    ] {
        mazer(flags, HILL).refuses(why);
    }
    mazer("solve --weight x=2 mazes/rooms.txt", "").refuses("no cells to weigh");
    mazer("solve --clearance 1", "S#.\n..G").refuses("too near a wall");
    mazer("solve --all-goals", format!("S{}", "G".repeat(21))).refuses("limit is 20");
}

#[test]
fn a_terrain_of_a_moving_ai_map_can_be_weighed() {
    let map = "type octile\nheight 1\nwidth 3\nmap\n.T.\n";
    mazer("solve --weight T=4 --start 0,0 --goal 0,2 -f summary", map)
        .prints(0, "-\tsolved\t2\t2\t5\n");
}

#[test]
fn check_holds_an_answer_to_the_least_cost() {
    let folder = Folder::new().with("hill", HILL).with("dots", "G.S.G");
    folder
        .run("check --weights --goal 0,2 hill", "RR")
        .prints(1, "-\twrong\t2\tcosts 10, but the least cost is 7\n");
    assert_eq!(folder.run("check --all-goals dots", "LLRRRR").status, 0);
    assert!(folder.run("check --all-goals dots", "LL").out.contains("misses the goal at 0,4"));
}

#[test]
fn distances_need_only_the_end_in_use() {
    mazer("distances -f matrix", "111\n121\n101\n111")
        .prints(0, "[[null,null,null],\n [null,0,null],\n [null,1,null],\n [null,null,null]]\n");
    mazer("distances --from-start -f csv", "#.#\n.S#").prints(0, "inf,1,inf\n1,0,inf\n");
}

#[test]
fn distances_take_account_of_the_other_end_if_it_is_given() {
    let two_gaps = "#.###\n#...#\n###.#\n";
    let to_the_top = "inf,0,inf,inf,inf\ninf,1,2,3,inf\ninf,inf,inf,4,inf\n";
    let to_the_bottom = "inf,4,inf,inf,inf\ninf,3,2,1,inf\ninf,inf,inf,0,inf\n";
    mazer("distances -f csv", two_gaps).prints(0, to_the_bottom);
    mazer("distances -f csv --start 2,3", two_gaps).prints(0, to_the_top);
    mazer("distances -f csv --from-start", two_gaps).prints(0, to_the_top);
    mazer("distances -f csv --from-start --goal 0,1", two_gaps).prints(0, to_the_bottom);
    mazer("distances --start 9,9", two_gaps).refuses("outside");
    mazer("distances --from-start --goal 0,0", two_gaps).refuses("wall");
}

#[test]
fn weights_fill_their_tiles_at_any_size() {
    for (rows, cols) in [(1, 16), (3, 32), (63, 64), (64, 64), (65, 80), (70, 65), (80, 1)] {
        let field = format!("{}\n", "3".repeat(cols)).repeat(rows);
        assert_eq!(mazer("solve --weights -f json", field).json()["cost"], 3 * (rows + cols - 2));
    }
}

#[test]
fn weights_may_be_far_smaller_than_a_turn() {
    let (ask, dust) =
        ("--weights --turn-cost 1 --goal 0,2", "1e-300 9 1e-300\n1e-300 1e-300 1e-300\n");
    for how in ["", " -a astar", " -a dijkstra --straight :3"] {
        let record = mazer(&format!("solve {ask} -f json{how}"), dust).json();
        assert_eq!([&record["steps"], &record["cost"]], [4, 2]);
    }
    mazer(&format!("count {ask}"), dust).prints(0, "1\n");
    let table = mazer(&format!("distances {ask} -f matrix"), dust).json();
    assert_eq!(table[0][0], 2);
    assert!((table[1][2].as_f64().unwrap() / 1e-300 - 1.0).abs() < 1e-6);
}

#[test]
fn a_clearance_is_kept_but_not_drawn_as_wall() {
    let field = "S....\n.....\n..#..\n.....\n....G\n";
    let picture = mazer("solve --clearance 1 --scale 8 -f png", field).bytes;
    let walls = mazer("convert -f text", picture).out;
    assert_eq!(walls.matches('#').count(), 1, "{walls}");
}
