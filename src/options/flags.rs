//! The table of options. The command's flags and Python's keywords are both made from it.

use super::flag::Flag;
use super::flag::Topic::{Costs, Ends, Movement, Pictures, Points, Reading, Rules, Search};
use super::values;
use crate::maze::{Corners, Cost, Direction, Directions, End, Notation};
use crate::read::{ReadOptions, Unknown};
use crate::solve::{Algorithm, Charge, CostOptions};

const CORNERS: &[(&str, Corners)] =
    &[("squeeze", Corners::Squeeze), ("graze", Corners::Graze), ("avoid", Corners::Avoid)];
const UNFIT_FOR_TOURS: &[&str] = &[
    "turn-cost",
    "fewest-turns",
    "keys",
    "all-keys",
    "portals",
    "arrows",
    "climb",
    "slide",
    "straight",
    "break",
    "floors",
    "any-start",
];

pub static FLAGS: &[Flag] = &[
    Flag::value(
        Ends,
        ["start", "ROW,COL"],
        "Where to start [default: the mark S, else assumed]",
        |it, text| {
            let start = values::point(text)?;
            it.ends.push((End::Start, start));
            Ok(())
        },
    )
    .repeatable()
    .common(),
    Flag::value(
        Ends,
        ["goal", "ROW,COL"],
        "A goal, centre or edge (repeatable) [default: marked]",
        |it, text| {
            let goal = values::goal(text)?;
            it.ends.push((End::Goal, goal));
            Ok(())
        },
    )
    .repeatable()
    .common(),
    Flag::switch(Search, "shortest", "Only a shortest path will do", |it| {
        it.search(|search| search.algorithm(Algorithm::Shortest));
    })
    .short('s')
    .common()
    .conflicts(&["algorithm"]),
    Flag::value(
        Search,
        ["algorithm", "NAME"],
        "How to search, such as bfs or astar [default: dfs]\n\n\
         The names are dfs, bfs, astar, dijkstra, greedy, left-hand, right-hand, tremaux and \
         dead-end.",
        |it, text| {
            let algorithm = values::algorithm(text)?;
            it.search(|search| search.algorithm(algorithm));
            Ok(())
        },
    )
    .short('a')
    .common(),
    Flag::value(
        Search,
        ["order", "ORDER"],
        "The order in which neighbours are tried: ahead, or a list such as RDLU or e,s,w,n\n\n\
         With ahead, a search keeps its heading and otherwise turns clockwise. A list names \
         each allowed direction once. [default: ahead; with 8 directions: \
         nw,w,sw,n,s,ne,e,se]",
        |it, text| {
            let order = values::order(text)?;
            it.search(|search| search.order(order));
            Ok(())
        },
    ),
    Flag::value(
        Search,
        ["moves", "DIRS"],
        "Step only in these directions, such as RD for right and down, or e,s,se",
        |it, text| {
            let moves: Directions = values::directions(text)?.into_iter().collect();
            it.costs.moves = Some(moves);
            if moves.iter().any(Direction::is_diagonal) {
                it.costs.rules.has_diagonals.get_or_insert(true);
            }
            Ok(())
        },
    )
    .conflicts(&["all-goals", "straighten"]),
    Flag::value(
        Search,
        ["facing", "DIR"],
        "The heading at the start, such as n or east [default: the first step is no turn]",
        |it, text| {
            let heading = values::heading(text)?;
            it.search(|search| search.facing(heading));
            Ok(())
        },
    ),
    Flag::switch(
        Search,
        "straighten",
        "Drop each waypoint whose neighbours see each other\n\n\
         The line is often a few percent longer than the shortest that there is.",
        |it| it.straightens = true,
    ),
    Flag::switch(
        Search,
        "cases",
        "Each block of a file is a maze of its own: FILE#1, FILE#2, ...",
        |it| it.read(ReadOptions::cases),
    ),
    Flag::value(
        Search,
        ["memory", "SIZE"],
        "Refuse a search or a count that needs more memory [default: 4G]",
        |it, text| {
            let bytes = values::size(text)?;
            it.search(|search| search.memory_limit(bytes));
            Ok(())
        },
    ),
    Flag::value(
        Search,
        ["threads", "N"],
        "Use at most N threads; results never depend on it [default: all cores]",
        |it, text| {
            let threads = values::parsed(text)?;
            it.read(|read| read.threads(threads));
            it.search(|search| search.threads(threads));
            Ok(())
        },
    )
    .short('j'),
    Flag::value(
        Movement,
        ["directions", "4|8"],
        "Step in 4 or 8 directions [default: 4; maps: 8]",
        |it, text| {
            let has_diagonals = values::one_of(text, &[("4", false), ("8", true)])?;
            it.search(|search| search.diagonals(has_diagonals));
            Ok(())
        },
    )
    .short('d')
    .common(),
    Flag::value(
        Movement,
        ["corners", "RULE"],
        "A diagonal step may pass between two walls (squeeze), beside one (graze) or beside \
         none (avoid) [default: squeeze; maps: avoid]",
        |it, text| {
            let corners = values::one_of(text, CORNERS)?;
            it.search(|search| search.corners(corners));
            Ok(())
        },
    ),
    Flag::value(
        Movement,
        ["cost", "steps|distance"],
        "What a shortest path has the least of [default: steps; maps: distance]",
        |it, text| {
            let cost =
                values::one_of(text, &[("steps", Cost::Steps), ("distance", Cost::Distance)])?;
            it.search(|search| search.cost(cost));
            Ok(())
        },
    ),
    Flag::switch(Reading, "guess", "Take an ambiguous file's likeliest reading", |it| {
        it.guesses = true;
    })
    .common(),
    Flag::switch(Reading, "strict", "Refuse a file whose reading has to be inferred", |it| {
        it.is_strict = true;
    }),
    Flag::value(
        Reading,
        ["wall", "SYM"],
        "A symbol that means wall (repeatable)\n\nWithout --open, all others are open.",
        |it, text| {
            it.read(|read| read.wall(text));
            Ok(())
        },
    )
    .repeatable()
    .common(),
    Flag::value(
        Reading,
        ["open", "SYM"],
        "A symbol that means open (repeatable)\n\nWithout --wall, all others are wall.",
        |it, text| {
            it.read(|read| read.open(text));
            Ok(())
        },
    )
    .repeatable(),
    Flag::value(
        Reading,
        ["start-mark", "SYM"],
        "A symbol that marks the start, in place of S and A (repeatable)",
        |it, text| {
            it.read(|read| read.start_mark(text));
            Ok(())
        },
    )
    .repeatable(),
    Flag::value(
        Reading,
        ["goal-mark", "SYM"],
        "A symbol that marks a goal, in place of 2, G, F, E, T and B (repeatable)",
        |it, text| {
            it.read(|read| read.goal_mark(text));
            Ok(())
        },
    )
    .repeatable(),
    Flag::value(
        Reading,
        ["line-range", "FIRST:LAST"],
        "The lines that are the grid, counted from 1; either end may be left out",
        |it, text| {
            let lines = values::range_from_one(text)?;
            it.read(|read| read.line_range(lines));
            Ok(())
        },
    ),
    Flag::value(
        Reading,
        ["col-range", "FIRST:LAST"],
        "The cells of each row that are the grid, or its characters if they are packed",
        |it, text| {
            let cols = values::range_from_one(text)?;
            it.read(|read| read.col_range(cols));
            Ok(())
        },
    ),
    Flag::value(
        Reading,
        ["variable", "NAME"],
        "The variable of a program that holds the maze",
        |it, text| {
            it.read(|read| read.variable(text));
            Ok(())
        },
    ),
    Flag::switch(
        Reading,
        "no-trim",
        "Keep the margins of a drawing or a picture as open cells",
        |it| it.read(ReadOptions::no_trim),
    ),
    Flag::switch(Reading, "trim", "Say that those margins are no part of the maze", |it| {
        it.read(ReadOptions::trim);
    })
    .conflicts(&["no-trim"]),
    Flag::switch(
        Reading,
        "rooms",
        "The file lists walls by room, or its cells draw a lattice of rooms",
        |it| it.read(ReadOptions::rooms),
    ),
    Flag::value(
        Reading,
        ["bits", "SIDES"],
        "The sides of a room's bits 1, 2, 4 and 8: capitals for walls, small letters for \
         passages [default: NESW]",
        |it, text| {
            let bits = values::parsed(text)?;
            it.read(|read| read.bits(bits));
            Ok(())
        },
    ),
    Flag::value(
        Reading,
        ["clearance", "R"],
        "Take each cell that is R or less from a wall for a wall",
        |it, text| {
            let radius = values::amount(text)?;
            it.read(|read| read.clearance(radius));
            Ok(())
        },
    ),
    Flag::value(
        Pictures,
        ["threshold", "N"],
        "Wall is darker than N, from 0 to 255 [default: what stands out]",
        |it, text| {
            let grey = values::parsed(text)?;
            it.read(|read| read.threshold(grey));
            Ok(())
        },
    ),
    Flag::switch(Pictures, "invert", "Wall is the light part", |it| it.read(ReadOptions::invert)),
    Flag::value(
        Pictures,
        ["cell-size", "N"],
        "Read cells of so many pixels [default: measured, or else traced]",
        |it, text| {
            let pixels = values::parsed(text)?;
            it.read(|read| read.cell_size(pixels));
            Ok(())
        },
    ),
    Flag::value(
        Pictures,
        ["unknown", "wall|open"],
        "What the unknown cells of a robot's map are [default: wall]",
        |it, text| {
            let unknown =
                values::one_of(text, &[("wall", Unknown::Wall), ("open", Unknown::Open)])?;
            it.read(|read| read.unknown(unknown));
            Ok(())
        },
    ),
    Flag::switch(Points, "xy", "Points have the column first", |it| {
        it.notation = it.notation.xy(true);
    }),
    Flag::switch(Points, "one-based", "Points are counted from 1", |it| {
        it.notation = it.notation.one_based(true);
    }),
    Flag::value(
        Points,
        ["origin", "top-left|bottom-left"],
        "Where row 0 is [default: top-left]",
        |it, text| {
            let is_upwards = values::one_of(text, &[("top-left", false), ("bottom-left", true)])?;
            it.notation = it.notation.upwards(is_upwards);
            Ok(())
        },
    ),
    Flag::switch(Points, "pixels", "Points are X,Y in the picture's own pixels", |it| {
        it.notation = Notation::pixels();
    })
    .conflicts(&["one-based", "origin"]),
    Flag::switch(
        Points,
        "metres",
        "Points are X,Y in a map's own frame, and distances are in its unit",
        |it| it.notation = Notation::metres(),
    )
    .alias("meters")
    .conflicts(&["pixels", "one-based", "origin"]),
    Flag::switch(
        Costs,
        "weights",
        "The grid's numbers are what it costs to enter a cell\n\n\
         Negative numbers, inf and nan are walls. A grey picture's numbers are its levels.",
        |it| it.read(ReadOptions::weights),
    )
    .common(),
    Flag::value(
        Costs,
        ["weight", "SYM=N"],
        "A symbol that is open and weighs N (repeatable); other open cells weigh 1",
        |it, text| {
            let (symbol, weight) = values::weighted_symbol(text)?;
            it.read(|read| read.weight(symbol, weight));
            Ok(())
        },
    )
    .repeatable(),
    Flag::value(
        Costs,
        ["charge", "entered|mean"],
        "A step pays the weight of the cell entered, or the mean of both [default: entered]",
        |it, text| {
            let charge =
                values::one_of(text, &[("entered", Charge::Entered), ("mean", Charge::Mean)])?;
            it.costs(|costs| costs.charge(charge));
            Ok(())
        },
    ),
    Flag::value(
        Costs,
        ["turn-cost", "N"],
        "Each 90 degrees of turning costs N more",
        |it, text| {
            let cost = values::amount(text)?;
            it.costs(|costs| costs.turn_cost(cost));
            Ok(())
        },
    ),
    Flag::switch(
        Costs,
        "fewest-turns",
        "Of the cheapest paths, take one with the fewest turns",
        |it| it.costs(CostOptions::fewest_turns),
    ),
    Flag::switch(
        Rules,
        "all-goals",
        "Find a cheapest walk that visits every goal, of at most 20",
        |it| it.costs(CostOptions::all_goals),
    )
    .conflicts(UNFIT_FOR_TOURS),
    Flag::switch(Rules, "round-trip", "With --all-goals, the walk ends back at the start", |it| {
        it.costs(CostOptions::round_trip);
    })
    .requires("all-goals"),
    Flag::switch(
        Rules,
        "keys",
        "A small letter is a key, its capital a door, and @ a start",
        |it| it.read(ReadOptions::keys),
    )
    .conflicts(&["weights"]),
    Flag::switch(
        Rules,
        "all-keys",
        "As --keys, and every key must be taken; a goal is optional",
        |it| it.read(ReadOptions::all_keys),
    )
    .conflicts(&["weights"]),
    Flag::switch(
        Rules,
        "portals",
        "A digit or letter that occurs twice joins its two cells",
        |it| it.read(ReadOptions::portals),
    )
    .conflicts(&["weights"]),
    Flag::switch(Rules, "arrows", "A cell ^ > v < can be left only that way", |it| {
        it.read(ReadOptions::arrows);
    })
    .conflicts(&["weights"]),
    Flag::value(
        Rules,
        ["climb", "MIN:MAX"],
        "Numbers or small letters are heights, which a step may change by so much",
        |it, text| {
            let change = values::range(text, f64::NEG_INFINITY..=f64::INFINITY)?;
            it.read(|read| read.climb(change));
            Ok(())
        },
    )
    .conflicts(&["keys", "all-keys", "portals", "arrows", "weights", "weight", "stairs", "break"]),
    Flag::switch(Rules, "slide", "A move goes on until it can't", |it| {
        it.costs(CostOptions::slide);
    })
    .conflicts(&["portals", "floors", "break", "straight"]),
    Flag::value(
        Rules,
        ["straight", "MIN:MAX"],
        "Turn or end only after MIN steps in a line, turn after MAX, and never turn about",
        |it, text| {
            let steps = values::steps_in_line(text)?;
            it.costs(|costs| costs.straight(steps));
            Ok(())
        },
    )
    .conflicts(&["portals", "floors", "break"]),
    Flag::value(Rules, ["break", "K"], "Up to K steps may enter a wall", |it, text| {
        let steps = values::parsed(text)?;
        it.costs(|costs| costs.break_walls(steps));
        Ok(())
    }),
    Flag::switch(
        Rules,
        "floors",
        "Blocks of equal size are floors, and points are FLOOR,ROW,COL",
        |it| it.read(ReadOptions::floors),
    ),
    Flag::value(
        Rules,
        ["stairs", "SYM"],
        "Floors change only between two cells of this symbol (repeatable)",
        |it, text| {
            it.read(|read| read.stairs(text));
            Ok(())
        },
    )
    .repeatable()
    .requires("floors"),
    Flag::switch(Rules, "any-start", "Take the best of several starts, marked or given", |it| {
        it.read(ReadOptions::any_start);
    }),
];
