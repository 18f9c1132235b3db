//! Rivals to a reading that succeeds.

use serde_json::{Value, json};

use crate::{Folder, mazer};

fn doubts(flags: &str, file: impl AsRef<[u8]>) -> Vec<Value> {
    let record = mazer(&format!("solve -s -f json{flags}"), file).json();
    record["doubts"].as_array().into_iter().flatten().map(|it| it["flags"].clone()).collect()
}

#[test]
fn a_doubt_leaves_the_answer_and_names_its_rival() {
    let inside_out = "0100000\n0111110\n0000010\n0111010\n0101110\n0100000";
    let hills = "1,2,3,4,5\n9,1,4,4,2\n3,3,8,1,1";
    for (flags, text, rival) in [
        ("", inside_out, "--wall 0"),
        ("", "01000000\n01011110\n00000010\n01111010\n01021110\n00000000", "--wall 0"),
        ("", "S1100\n00101\n1011G", "--wall 0"),
        ("", "0 = wall, 1 = open\nS00000\n111110\nG00000", "--wall 0 --open 1"),
        ("", "000\n010\n\n010\n000", "--cases"),
        ("", " #  ## \n  #   G\n S     \n ##  # ", "--no-trim"),
        ("", " A#  B\n  #\n  ## #\n   ", "--no-trim"),
        (" --weights", hills, "--line-range 2:"),
        (" --weights", "1,7,7\n2,7,1\n3,1,1\n4,9,9\n5,2,2", "--col-range 2:"),
        ("", "11111\n12031\n11111", "--start-mark 3"),
    ] {
        assert_eq!(doubts(flags, text), [json!(rival.split(' ').collect::<Vec<_>>())], "{text}");
        assert!(mazer(&format!("solve{flags}"), text).says(rival).status < 2);
        let strict = mazer(&format!("solve --strict -f json{flags}"), text);
        assert_eq!(strict.refuses(rival).json()["readings"][0]["flags"], doubts(flags, text)[0]);
        assert_eq!(doubts(&format!("{flags} --guess"), text), doubts(flags, text));
    }
}

#[test]
fn a_flag_for_a_symbol_that_is_not_there_is_a_doubt_without_a_rival() {
    for flag in ["--goal-mark X", "--start-mark X", "--wall 1 --wall X", "--weight X=3"] {
        assert_eq!(doubts(&format!(" {flag}"), "010\n000"), [json!([])], "{flag}");
        mazer(&format!("solve --strict {flag}"), "010\n000").refuses("'X'");
    }
}

#[test]
fn what_generate_writes_raises_no_doubt() {
    for (size, flags) in [(2, ""), (3, " --gaps"), (7, " --braid 1"), (9, " --gaps --braid 0.5")] {
        for format in ["digits", "csv", "text", "lines", "png", "npy"] {
            let file =
                mazer(&format!("generate {size} --seed {size} -f {format}{flags}"), "").bytes;
            mazer("solve -q --strict", file).prints(0, "");
        }
    }
}

#[test]
fn a_question_that_depends_on_the_direction_is_refused() {
    let folder = Folder::new().with("m.txt", "11111\n12031\n11111");
    for command in ["solve", "info", "paths", "count"] {
        assert_eq!(folder.run(&format!("{command} m.txt"), "").says("other way round").status, 0);
    }
    folder.run("check m.txt", "E E").refuses("direction");
    folder.run("solve --turn-cost 1 --facing e m.txt", "").refuses("direction");
}
