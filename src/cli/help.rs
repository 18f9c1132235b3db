//! The examples and exit statuses at the end of each `--help`.

pub const MAIN: &str = "\
Examples:
  mazer solve maze.txt              Draw a path through a maze
  mazer solve -s -f coords maze.txt List the cells of a shortest path
  mazer generate 12 | mazer solve   Make a maze and solve it

Exit status: 0 yes, 1 no, 2 error. With several files the highest wins.";

pub const SOLVE: &str = "\
Examples:
  mazer solve maze.txt
  mazer solve --shortest -d 8 -f coords maze.txt
  mazer solve -f summary mazes/*.txt
  mazer solve --explored -o maze.png maze.txt

Exit status: 0 solved, 1 no path, 2 error. With several files the highest wins.";

pub const ROUTE: &str = "\
Prints STATUS<TAB>STEPS<TAB>DISTANCE for each query, before it waits for the next.

Examples:
  echo 1 1 8 8 | mazer route --waypoints maze.txt
  mazer route arena.map arena.map.scen

Exit status: 0 all solved, 1 a query has no path or another cost than published, 2 error.";

pub const CONVERT: &str = "\
Examples:
  mazer convert -f text maze.png
  mazer convert --wall 0 -o maze.csv maze.txt

Exit status: 0 written, 2 error.";
