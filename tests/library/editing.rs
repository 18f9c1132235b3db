//! Changing a maze.

use mazer::{EditError, Maze, Point, SearchOptions, Wall, solve};

#[test]
fn a_line_maze_is_edited_between_its_rooms() {
    let mut maze: Maze = "+---+---+\n| S | G |\n+---+---+".parse().unwrap();
    let [a, b, outside] = [0, 1, 2].map(|col| Point::new(0, col));
    assert_eq!(maze.remove_wall(Wall::Cell(a)), Err(EditError::NoSuchWall));
    assert_eq!(maze.remove_wall(Wall::Between(a, a)), Err(EditError::NoSuchWall));
    assert_eq!(maze.remove_wall(Wall::Between(b, outside)), Err(EditError::Outside));
    assert!(solve(&maze, &SearchOptions::new()).is_none());
    maze.remove_wall(Wall::Between(b, a)).unwrap();
    assert_eq!(solve(&maze, &SearchOptions::new()).unwrap().steps(), 1);
}

#[test]
fn no_wall_covers_an_end() {
    let mut maze: Maze = "S.G".parse().unwrap();
    assert_eq!(maze.add_wall(Wall::Cell(Point::new(0, 2))), Err(EditError::OnAnEnd));
}
