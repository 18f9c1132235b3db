//! Tells which symbols of a drawing are its path, as opposed to its floor and its dead ends.

use super::fit::{Drawing, SymbolId};
use super::order::{Arrows, in_order};
use crate::base::Point;
use crate::check::Fault;
use crate::check::answer::{Answer, Claim, Question, moves};
use crate::maze::{Direction, Directions};
use crate::read::{Diagnostic, Place, is_among};

/// The usual symbols of a floor, the surest first.
pub const FLOORS: [&str; 12] = ["", "0", "False", "false", "□", "⬜", ".", "·", "-", "_", "o", "O"];
/// These are no floor even if they cover every open cell.
pub const PATH_MARKS: &str = "* ** + @ x X P 2 ● ◆ ◇ ★ ☆";
/// With more symbols than a floor, a path and dead ends, a drawing shows something else too.
const MOST_SYMBOLS: usize = 3;

/// The cells of a drawing by their symbols. The ends are kept apart, since they may have marks of
/// their own, and so are the walls that are drawn as walls.
pub struct Marks<'a> {
    pub question: Question<'a>,
    pub drawing: &'a Drawing<'a>,
    pub cells: Vec<Vec<Point>>,
    pub on_start: Option<SymbolId>,
    pub on_goals: Vec<SymbolId>,
}

/// Returns `None` if the drawing only repeats the maze.
pub fn claim(drawing: &Drawing, question: Question) -> Option<Claim> {
    let maze = question.maze;
    let mut marks = Marks {
        question,
        drawing,
        cells: vec![Vec::new(); drawing.symbols.len()],
        on_start: None,
        on_goals: Vec::new(),
    };
    for (point, id) in drawing.points(maze.grid()) {
        if point == maze.start() {
            marks.on_start = Some(id);
        } else if maze.is_goal(point) {
            marks.on_goals.push(id);
        } else if !drawing.are_walls[id] || maze.grid().is_open(point) {
            marks.cells[id].push(point);
        }
    }
    let mut claims =
        [marks.by_arrows(), marks.by_numbers(), marks.by_symbol()].into_iter().flatten();
    let mut claim = claims.next()?;
    claim.variants.extend(claims.flat_map(Claim::into_readings));
    let is_whole = |answer: &Answer| match answer {
        Answer::Points(points) => points.last().is_some_and(|&it| maze.is_goal(it)),
        _ => false,
    };
    if !question.is_among_many && marks.may_fit_by_chance() && claim.readings().any(is_whole) {
        let why = marks.doubt("is too small to be told from other lines");
        return Some(claim.by_chance(why.hint("print the path as (ROW, COL), or draw it with *")));
    }
    // Under rules a walk may cross itself or jump, which no drawing shows.
    Some(if question.may_pass_goals {
        claim.doubted(marks.doubt("can't show a walk under rules"))
    } else {
        claim
    })
}

impl Marks<'_> {
    fn doubt(&self, what: &str) -> Diagnostic {
        Diagnostic::at(Place::line(self.drawing.line), format!("this drawing {what}"))
    }

    /// Where 0 is a wall, 1 is the floor unless it is the only symbol, as in a matrix of the path.
    pub fn floor(&self) -> Option<SymbolId> {
        let mut floors = FLOORS.into_iter().chain((self.used().count() > 1).then_some("1"));
        floors.find_map(|floor| self.used().find(|&id| self.drawing.symbols[id] == floor))
    }

    /// The symbols that stand somewhere, and not for a wall.
    pub fn used(&self) -> impl Iterator<Item = SymbolId> + Clone {
        (0..self.cells.len())
            .filter(|&id| !self.cells[id].is_empty() && !self.drawing.are_walls[id])
    }

    /// The claim that the cells of some symbols are the path.
    fn of_symbols(&self, ids: &[SymbolId], arrows: Arrows) -> Claim {
        let with_arrows = |&id: &SymbolId| {
            let ways = arrow(self.drawing.symbols[id]).unwrap_or(Directions::ALL);
            self.cells[id].iter().map(move |&point| (point, ways))
        };
        match in_order(ids.iter().flat_map(with_arrows), arrows, self.question) {
            Some(answer) => answer.into(),
            None => Claim::from(Answer::Misdrawn(Fault::Tangled))
                .doubted(self.doubt("has too many marks side by side to put them in order")),
        }
    }

    /// A claim of the first reading, with the others that are paths as its variants.
    fn or_else(first: Claim, others: impl Iterator<Item = Claim>) -> Claim {
        let paths = others.map(|it| it.answer).filter(|it| matches!(it, Answer::Points(_)));
        Claim { variants: paths.collect(), ..first }
    }

    fn by_arrows(&self) -> Option<Claim> {
        let arrows: Vec<SymbolId> =
            self.used().filter(|&id| arrow(self.drawing.symbols[id]).is_some()).collect();
        let others = [Arrows::Entering, Arrows::PointingBack]
            .into_iter()
            .map(|it| self.of_symbols(&arrows, it));
        (!arrows.is_empty())
            .then(|| Self::or_else(self.of_symbols(&arrows, Arrows::Leaving), others))
    }

    /// Step numbers each occur once. If many occur again, they are the distances of a whole search.
    fn by_numbers(&self) -> Option<Claim> {
        let number =
            |id: SymbolId| self.drawing.symbols[id].parse::<usize>().ok().filter(|&it| it > 0);
        let once = (0..self.cells.len()).filter(|&id| self.cells[id].len() == 1);
        let mut steps: Vec<(usize, Point)> =
            once.filter_map(|id| Some((number(id)?, self.cells[id][0]))).collect();
        if steps.len() < 2 {
            return None;
        }
        steps.sort_unstable();
        let maze = self.question.maze;
        let is_nearer = |a: Point, b: Point| {
            a.squared_distance(maze.start()) < b.squared_distance(maze.start())
        };
        let (first, last) = (steps[0].1, steps[steps.len() - 1].1);
        let between_ends = |is_counting_down: bool| {
            let mut points: Vec<Point> = steps.iter().map(|it| it.1).collect();
            if is_counting_down {
                points.reverse();
            }
            let goal = self.question.goal_beside(points[points.len() - 1]);
            Claim::from(Answer::Points(
                [maze.start()].into_iter().chain(points).chain(goal).collect(),
            ))
        };
        let is_counting_down = is_nearer(last, first);
        let claim = Self::or_else(
            between_ends(is_counting_down),
            [between_ends(!is_counting_down)].into_iter(),
        );
        let repeated = self.used().filter(|&id| self.cells[id].len() > 1 && number(id).is_some());
        Some(if repeated.count() > 0 {
            claim.doubted(self.doubt("has numbers that are not the steps of one path"))
        } else {
            claim
        })
    }

    fn by_symbol(&self) -> Option<Claim> {
        let symbol = |id: SymbolId| self.drawing.symbols[id];
        let used: Vec<SymbolId> = self.used().collect();
        let floor = self.floor();
        let mut marks: Vec<SymbolId> =
            used.iter().copied().filter(|&id| Some(id) != floor).collect();
        let shows_floor_as_wall = (0..self.cells.len())
            .any(|id| self.drawing.are_walls[id] && !self.cells[id].is_empty());
        if marks.is_empty() {
            return self
                .by_floor(floor.filter(|_| shows_floor_as_wall || self.question.is_among_many));
        }
        let is_path_mark = |id: SymbolId| is_among(PATH_MARKS, symbol(id));
        marks.sort_by_key(|&id| {
            (
                self.on_start != Some(id),
                !self.on_goals.contains(&id),
                !self.touches_an_end(id),
                !is_path_mark(id),
            )
        });
        let path = marks[0];
        // A symbol such as `.` may be the path's, and the marks those of its dead ends.
        let is_faint_mark = |&id: &SymbolId| !matches!(symbol(id), "" | "0" | "1" | "□" | "⬜");
        let rivals = marks[1..].iter().copied().chain(floor.filter(is_faint_mark));
        // Nothing else is the path if its own symbol stands on the start.
        let rivals = rivals.filter(|_| self.on_start != Some(path)).take(MOST_SYMBOLS);
        let together =
            (marks.len() > 1 && floor.is_some()).then(|| self.of_symbols(&marks, Arrows::None));
        let others = rivals.map(|id| self.of_symbols(&[id], Arrows::None)).chain(together);
        let claim = Self::or_else(self.of_symbols(&[path], Arrows::None), others);

        let may_be_floor = used.len() == 1 && !shows_floor_as_wall && !is_path_mark(path);
        let has_terrain = self.question.maze.layout.weights.is_some();
        // The marks may be dead ends that were filled in, if the floor that is left is a path.
        let may_be_filled = floor.filter(|_| self.on_start != Some(path)).is_some_and(|id| {
            matches!(self.of_symbols(&[id], Arrows::None).answer, Answer::Points(_))
        });
        let is_clear = !may_be_floor
            && !may_be_filled
            && !has_terrain
            && used.len() <= MOST_SYMBOLS
            && (self.on_start == Some(path) || self.touches_an_end(path));
        Some(if is_clear {
            claim
        } else {
            claim.doubted(self.doubt("has no symbol that is plainly its path"))
        })
    }

    /// A drawing without marks may have had its dead ends filled in, or have its whole path on the ends.
    fn by_floor(&self, floor_left: Option<SymbolId>) -> Option<Claim> {
        let start = self.on_start?;
        let is_marked = !FLOORS.contains(&self.drawing.symbols[start])
            && !self.drawing.are_walls[start]
            && (self.on_goals.contains(&start)
                || self.drawing.symbols[start]
                    .contains(|c: char| arrow(c.encode_utf8(&mut [0; 4])).is_some())
                || self.question.maze.is_goal(self.question.maze.start())
                || self.question.goal_beside(self.question.maze.start()).is_some());
        let claim = (floor_left.is_some() || is_marked)
            .then(|| self.of_symbols(floor_left.as_slice(), Arrows::None))?;
        let is_firm = floor_left.is_none() && self.on_goals.contains(&start);
        Some(if is_firm {
            claim
        } else {
            claim.doubted(self.doubt("has no symbol that is plainly its path"))
        })
    }

    fn touches_an_end(&self, id: SymbolId) -> bool {
        let start = self.question.maze.start();
        self.cells[id]
            .iter()
            .any(|&it| it.squared_distance(start) <= 2 || self.question.goal_beside(it).is_some())
    }
}

/// The directions in which a symbol may point. ASCII has only one sign for each diagonal line.
pub fn arrow(symbol: &str) -> Option<Directions> {
    let line = |end: Direction| Some([end, end.opposite()].into_iter().collect());
    match symbol {
        "/" => line(Direction::NorthEast),
        "\\" => line(Direction::NorthWest),
        "->" => Some(Directions::only(Direction::East)),
        "<-" => Some(Directions::only(Direction::West)),
        "U" | "D" | "L" | "R" => Direction::of_letter(symbol.parse().ok()?).map(Directions::only),
        _ if symbol.chars().count() == 1 => moves::named(symbol).map(Directions::only),
        _ => None,
    }
}
