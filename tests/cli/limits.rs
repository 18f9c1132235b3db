use crate::mazer;

#[test]
fn input_that_lies_about_its_size_is_refused() {
    mazer("solve", "4000000000 4000000000\n00\n02").refuses("neither a row");
    mazer("info", "type octile\nheight 3000000\nwidth 3000000\nmap\n..").refuses("too large");
    mazer("info", "type octile\nheight 40000\nwidth 2\nmap\n..").refuses("ends before");
    mazer("solve", "[".repeat(100_000)).refuses("nest too deeply");
    mazer("generate 1000000000", "").refuses("too large");
    mazer("convert -f png --scale 100000", "02").refuses("too large");
    for (side, words) in [(2_000_000, "too large"), (40_000, "too short")] {
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::new(&mut bytes, side, side).write_header().unwrap();
        writer.write_chunk(png::chunk::IDAT, &[0; 16]).unwrap();
        drop(writer);
        mazer("solve", bytes).refuses(words);
    }
}

#[cfg(unix)]
#[test]
fn endless_zeros_are_refused_at_once() {
    for args in [
        "solve /dev/zero",
        "route mazes/classic.txt /dev/zero",
        "check mazes/classic.txt /dev/zero",
    ] {
        mazer(args, "").refuses("zero byte");
    }
}

#[test]
fn long_thin_mazes_need_no_deep_recursion() {
    for maze in ["0".repeat(300_000), "0\n".repeat(300_000)] {
        mazer("solve -f summary", &maze).prints(0, "-\tsolved\t299999\t299999\n");
        mazer("solve -s -f summary", &maze).prints(0, "-\tsolved\t299999\t299999\n");
        mazer("count", &maze).prints(0, "1\n");
    }
}

/// Each would take minutes, and so run into the time limit, if it were quadratic.
#[test]
fn long_titles_and_deep_wrappers_are_read() {
    let titled = "the quick brown fox ".repeat(200_000) + "\nS.#\n#.G\n";
    mazer("solve --keys -f length", titled).prints(0, "3\n");
    let wrapped = "array(".repeat(200_000) + "[[0,0],[0,0]]" + &")".repeat(200_000);
    mazer("solve -f length", wrapped).prints(0, "2\n");
}

/// Its short rows are padded, so each reading that is tried is far more work than its size suggests.
#[test]
fn a_stray_zero_byte_does_not_lift_the_bound_on_readings() {
    let text = format!(
        "+---+---+\n{}|\n{}| \0 |\n",
        " ".repeat(500_000),
        "| x | é |\n+   +   +\n".repeat(100)
    );
    mazer("solve", text).refuses("no readings are tried");
}
