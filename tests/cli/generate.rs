use crate::mazer;

/// These must never change: a seed gives the same maze in every release.
#[test]
fn each_seed_keeps_its_maze() {
    let mut got = String::new();
    for flags in
        ["backtracker", "kruskal", "prim", "wilson", "eller", "division", "backtracker --braid 0.5"]
    {
        for size in ["5 9", "7 3"] {
            let args = format!("generate {size} --seed 2026 -a {flags}");
            got.extend([&args, "\n", &mazer(&args, "").out]);
        }
    }
    assert_eq!(got, include_str!("../expected/seeds.txt"));
}

#[test]
fn the_seed_that_was_drawn_makes_the_maze_again() {
    let first = mazer("generate 8", "");
    let seed = first.err.split(' ').find(|word| word.parse::<u64>().is_ok()).unwrap();
    assert_eq!(mazer(&format!("generate 8 --seed {seed}"), "").prints(0, &first.out).err, "");
}

#[test]
fn streamed_eller_is_the_same_maze_as_in_any_other_format() {
    for flags in ["7 11", "1 4", "5 1 --gaps", "6 --gaps"] {
        let run =
            |format| mazer(&format!("generate -a eller --seed 5 -f {format} {flags}"), "").out;
        assert_eq!(run("digits"), run("csv").replace(',', ""));
    }
}

#[test]
fn gaps_take_the_place_of_marks() {
    let maze = mazer("generate 3 4 --gaps --seed 1", "").out;
    assert!(
        maze.starts_with("101111111\n") && maze.ends_with("\n111111101\n") && !maze.contains('2')
    );
    assert_eq!(mazer("solve -q", maze).status, 0);
}
