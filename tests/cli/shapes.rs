//! Worksheets and booklets.

use std::io::Read;

use serde_json::Value;

use crate::{Folder, mazer};

/// A cross, as a PBM.
const CROSS: &str = "P1 3 3 0 1 0 1 1 1 0 1 0";

/// These must never change: a seed gives the same maze in every release.
#[test]
fn each_seed_keeps_its_shaped_maze() {
    let (folder, mut got) = (Folder::new().with("cross.pbm", CROSS), String::new());
    for shape in [
        "3 4 --shape hex",
        "3 5 --shape triangle",
        "3 --shape round",
        "6 --mask cross.pbm",
        "6 --shape hex --mask cross.pbm",
    ] {
        for flags in ["backtracker", "kruskal", "prim", "wilson", "backtracker --braid 0.5"] {
            let args = format!("generate {shape} --seed 2026 -a {flags}");
            let graph = folder.run(&format!("{args} -f graph"), "").json();
            got.extend([format!(
                "{args}\n{} {} {}\n",
                graph["start"], graph["goal"], graph["passages"]
            )]);
        }
    }
    assert_eq!(got, include_str!("../expected/shapes.txt"));
}

#[test]
fn a_graph_has_its_rooms_and_doors_where_its_picture_does() {
    for flags in [
        "",
        " --walls thin",
        " --shape square",
        " --shape hex",
        " --shape triangle --scale 9",
        " --shape round",
    ] {
        let make = |format| mazer(&format!("generate 5 --seed 8 -f {format}{flags}"), "");
        let (graph, png) = (make("graph").json(), make("png").bytes);
        let picture = image::load_from_memory(&png).unwrap().into_luma8();
        let room = |at: &Value| {
            [0, 1].map(|axis| {
                graph["rooms"][at.as_u64().unwrap() as usize][axis].as_u64().unwrap() as u32
            })
        };
        let mut darkest = u8::MAX;
        for passage in graph["passages"].as_array().unwrap() {
            let [from, to] = [0, 1].map(|end| room(&passage[end]));
            for tenths in 3..=7 {
                let [x, y] =
                    [0, 1].map(|axis| (from[axis] * (10 - tenths) + to[axis] * tenths) / 10);
                darkest = darkest.min(picture.get_pixel(x, y).0[0]);
            }
        }
        assert!(darkest > 100 && picture.pixels().any(|it| it.0[0] < 50), "{flags}");
    }
}

/// The content of each page, in the order in which they were stored.
fn pages(pdf: &[u8]) -> Vec<String> {
    let streams = memchr::memmem::find_iter(pdf, b"\nstream\n").map(|at| &pdf[at + 8..]);
    let inflate = |stream| {
        let mut content = String::new();
        flate2::read::ZlibDecoder::new(stream).read_to_string(&mut content).ok().map(|_| content)
    };
    streams.filter_map(inflate).collect()
}

#[test]
fn a_booklet_has_a_page_a_maze_and_the_answers_at_the_back() {
    let run = mazer(
        "generate 4 --shape hex --count 5 --solution --paper letter --title a(b)\\ --seed 70 -f pdf",
        "",
    );
    let (answers, mazes): (Vec<_>, Vec<_>) =
        pages(&run.bytes).into_iter().partition(|it| it.contains("the answer"));
    assert_eq!((mazes.len(), answers.len()), (5, 2));
    for (at, page) in mazes.iter().enumerate() {
        let texts = [
            format!("(Maze {})", at + 1),
            format!("(Seed 7{at})"),
            "(Name)".into(),
            "(a(b)\\\\)".into(),
        ];
        assert!(texts.iter().all(|it| page.contains(it)), "{page:.300}");
    }
    assert!(run.out.contains("/Count 7") && run.out.contains("[0 0 612 792]"));
    for command in ["solve", "convert", "distances"] {
        assert!(pages(&mazer(&format!("{command} -f pdf"), "01\n02").bytes)[0].contains("\nf\n"));
    }
    assert!(mazer("solve -f pdf mazes/photo.jpg", "").out.contains("/DCTDecode"));
}

#[test]
fn a_title_stays_text() {
    for command in ["generate 3 --seed 1 --shape round", "generate 3 --seed 1", "solve"] {
        let run = |format| mazer(&format!("{command} --title <b>&雪 -f {format}"), "02");
        assert!(
            run("svg").out.contains(">&lt;b&gt;&amp;雪</text>")
                && run("png").out.contains("<b>&雪")
        );
        run("pdf").refuses("can't show '雪'");
        mazer(&format!("{command} --title a\u{1b}b -f svg"), "02").refuses("one line of text");
    }
}

#[test]
fn what_cannot_be_made_is_refused_and_leaves_no_file() {
    let folder = Folder::new()
        .with("blank.pbm", "P1 2 2 0 0 0 0")
        .with("cut.pbm", "P1 9 9 0")
        .with("cross.pbm", CROSS);
    for (flags, cause) in [
        ("4 5 --shape round -o out.png", "no columns"),
        ("4 --shape round --mask cross.pbm -o out.png", "or mask"),
        ("4 1 --shape triangle -o out.png", "narrow"),
        ("5000 --shape hex -o out.png", "too large"),
        ("4 --shape hex -a eller -o out.png", "only rectangles"),
        ("4 --shape hex -o out.csv", "no grid"),
        ("4 --mask blank.pbm -o out.png", "nothing in this mask is dark"),
        ("4 --mask cut.pbm -o out.png", "damaged"),
        ("4 --mask mazes/classic.txt -o out.png", "must be a picture"),
        ("1 --mask cross.pbm -o out.png", "too thin"),
        ("4 --steps 100:200 -o out.pdf", "from 6 to 14"),
        ("4 --steps 9:3 -o out.pdf", "MIN:MAX"),
        ("4 --count 3 -o out.png", "for a PDF"),
        ("4 --paper a4 -o out.svg", "for a PDF"),
        ("4 --solution -o out.txt", "for pictures"),
        ("4 -f svg -o out.pdf", "writes no .pdf"),
        ("4 -f digits -o out.png", "writes no .png"),
        ("4 -f png -o out.json", "writes no .json"),
    ] {
        folder.run(&format!("generate {flags}"), "").refuses(cause);
    }
    assert!(
        std::fs::read_dir(&folder.0).unwrap().all(|it| !it
            .unwrap()
            .file_name()
            .to_string_lossy()
            .contains("out"))
    );
}

#[test]
fn a_drawing_too_small_to_trace_is_not_read_as_cells() {
    for drawing in ["4 --shape round --scale 1", "4 --shape hex --scale 2"] {
        let picture = mazer(&format!("generate {drawing} --seed 3 -f png"), "").bytes;
        mazer("solve", &picture).refuses("too small to trace");
        assert_ne!(mazer("solve --cell-size 1 --threshold 128", &picture).status, 2);
    }
}

#[test]
fn the_seed_that_has_the_steps_is_the_same_on_any_threads() {
    let [alone, together] =
        [1, 4].map(|threads| mazer(&format!("generate 12 --steps 100: --seed 1 -j {threads}"), ""));
    assert_eq!((alone.status, &alone.err, &alone.out), (0, &together.err, &together.out));
    assert!(!alone.err.contains("--seed 1 "), "{}", alone.err);
}
