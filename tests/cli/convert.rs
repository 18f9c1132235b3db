use crate::mazer;

#[test]
fn every_format_reads_back_with_the_same_walls() {
    let maze = mazer("generate 4 6 --seed 3 --braid 0.5", "").out;
    for format in ["digits", "csv", "matrix", "text", "lines", "movingai", "png"] {
        let written = mazer(&format!("convert -f {format}"), &maze).bytes;
        assert_eq!(
            mazer("convert", written).out.replace('2', "0"),
            maze.replace('2', "0"),
            "{format}"
        );
    }
}

#[test]
fn the_start_is_marked_only_where_it_would_not_be_assumed() {
    assert_eq!(mazer("convert", "S.\n#G").prints(0, "00\n12\n").err, "");
    assert_eq!(mazer("convert -f csv", ".S\n#G").prints(0, "0,S\n1,2\n").err, "");
}

#[test]
fn a_note_says_what_does_not_carry_over() {
    mazer("convert -f matrix", ".S\n#G")
        .prints(0, "[[0,0],\n [1,2]]\n")
        .says("ends don't carry over");
    mazer("convert -f png", ".S\n#G").says("ends don't carry over");
    mazer("convert -f movingai", "02").says("-d 8");
    mazer("convert mazes/rooms.txt", "").says("2n+1");
    mazer("convert", "S0S\n002").prints(0, "000\n002\n").says("second start");
}
