//! The examples and the exit statuses in the help of each command. An empty line ends the examples,
//! and the short help shows the first two.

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
  mazer solve -f stack maze.c
  mazer solve photo.jpg -o solved.png
  mazer solve --weights hills.csv
  mazer solve --keys vault.txt
  mazer solve map.yaml --metres --start 0,0 --goal 4.5,-2 -f waypoints

Exit status: 0 solved, 1 no path or gave up, 2 error. With several files the highest wins.";

pub const ROUTE: &str = "\
Examples:
  echo 1 1 8 8 | mazer route --waypoints maze.txt
  mazer route arena.map arena.map.scen

Prints STATUS<TAB>STEPS<TAB>DISTANCE for each query, before it waits for the next.
Exit status: 0 all solved, 1 a query has no path or another cost than published, 2 error.";

pub const DISTANCES: &str = "\
Examples:
  mazer distances maze.txt
  mazer distances --weights --from-start -o heat.png hill.csv

Exit status: 0 written, 2 error.";

pub const PATHS: &str = "\
Examples:
  mazer paths maze.txt | head
  mazer paths --shortest -n 3 -f grid maze.txt

Exit status: 0 at least one path, 1 none, 2 error.";

pub const COUNT: &str = "\
Examples:
  mazer count -d 8 maze.txt
  mazer count --shortest mazes/*.txt

Exit status: 0 at least one path, 1 none, 2 error. With several files the highest wins.";

pub const CHECK: &str = "\
Examples:
  echo DDDDRRDRRDDRRR | mazer check --shortest maze.txt
  ./a.out | mazer check maze.c
  python3 bfs.py | mazer check --expect length bfs.py

Prints FILE<TAB>STATUS<TAB>STEPS<TAB>REASON for each answer.
Exit status: 0 ok, 1 wrong, 2 error. With several answers the highest wins.";

pub const JUDGE: &str = r"Examples:
  mazer judge -- ./a.out
  mazer judge -s --expect length -- python3 bfs.py
  mazer judge --input '{rows} {cols}\n{packed}\n{start}\n{goal}' --wall '#' -- java Maze

The program runs with your own rights; this is no sandbox.
Exit status: 0 all passed, 1 one failed, 2 the program could not be judged.";

pub const INFO: &str = "\
Examples:
  mazer info maze.txt
  mazer info -f json mazes/*.txt

Exit status: 0 for any maze that can be read, 2 error.";

pub const GENERATE: &str = "\
Examples:
  mazer generate 10 20 -f grid
  mazer generate 15 -a wilson --gaps --walls thin -o worksheet.svg
  mazer generate 12 --shape round --count 20 --solution -o booklet.pdf

Exit status: 0 written, 2 error.";

pub const CONVERT: &str = "\
Examples:
  mazer convert -f text maze.png
  mazer convert --wall 0 -o maze.csv maze.txt

Exit status: 0 written, 2 error.";
