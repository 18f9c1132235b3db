//! Judges somebody's answer: whether it is a path, a best one, or would be with a small change.

use std::io::Read;

use super::answer::{Answer, Claim, Expect, Question, read_class};
use super::verdict::{Excuse, Fault, Merit, Verdict};
use super::walk::follow;
use super::worksheet;
use crate::base::Point;
use crate::maze::{Cost, Direction, Maze, StepCosts};
use crate::read::{Diagnostic, Input, ReadError, text_from};
use crate::solve::{Algorithm, Bill, CostOptions, SolveError, Solver, WeightedTask};

/// Marks answers to one maze. An answer must be a best path if the [`Solver`] has costs or
/// [`Algorithm::Shortest`], and otherwise any path will do.
///
/// ```
/// use mazer::{Examiner, Fault, Maze, Merit, SearchOptions, Solver};
///
/// let maze: Maze = "S.\n#G".parse()?;
/// let examiner = Examiner::new(&maze, &Solver::new(SearchOptions::new()))?;
/// assert_eq!(examiner.check("right, down".as_bytes())?.result, Ok(Merit::ReachesGoal));
/// assert_eq!(examiner.check("no path".as_bytes())?.result, Err(Fault::HasPath));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Examiner {
    maze: Maze,
    options: CostOptions,
    standard: Standard,
    expect: Expect,
    is_backwards: bool,
}

/// What an answer is held to.
#[derive(Clone, Copy, Debug)]
enum Standard {
    AnyPath,
    /// It must be as short as this best path, if there is one.
    Shortest(Option<Bill>),
    /// It must be as cheap as this best path, if there is one.
    Cheapest(Option<Bill>),
}

impl Examiner {
    /// Solves the maze, if answers are to be compared with a best path.
    ///
    /// # Errors
    ///
    /// As [`Solver::solve`].
    pub fn new(maze: &Maze, solver: &Solver) -> Result<Self, SolveError> {
        Self::expecting(Expect::Path, maze, solver)
    }

    /// As [`new`](Self::new), for any kind of answer.
    ///
    /// # Errors
    ///
    /// As [`Solver::solve`], or if a length is expected where steps have prices.
    pub fn expecting(expect: Expect, maze: &Maze, solver: &Solver) -> Result<Self, SolveError> {
        let mut solver = solver.clone();
        let wants_number = matches!(expect, Expect::Length | Expect::Cells);
        if wants_number && solver.shows_cost(&maze.layout) {
            return Err(SolveError::LengthUnderCosts);
        } else if wants_number {
            solver.options.rules.cost = Some(Cost::Steps);
        }
        let options = solver.options.clone();
        let job = WeightedTask::new(maze, &options)?;
        let best = || {
            let progress = |done, total| solver.report_progress(done, total);
            let path = solver.search(maze)?.run(Algorithm::Shortest, &progress)?.path;
            Ok(path.map(|path| job.prices.bill_of(&path)))
        };
        let standard = match solver.is_priced(&maze.layout) {
            _ if maze.layout.walled_end.is_some() => Standard::Shortest(None),
            true if job.is_ruled() && job.prices.are_lengths() => Standard::Shortest(best()?),
            true => Standard::Cheapest(best()?),
            false if wants_number || options.rules.wants_shortest() => Standard::Shortest(best()?),
            false => solver.check(&maze.layout).map(|()| Standard::AnyPath)?,
        };
        Ok(Self { maze: maze.clone(), options, standard, expect, is_backwards: false })
    }

    /// Takes a list of points or moves to run from the goal, as a stack empties.
    #[must_use]
    pub fn backwards(self, is_backwards: bool) -> Self {
        Self { is_backwards, ..self }
    }

    fn job(&self) -> WeightedTask<'_> {
        WeightedTask::new(&self.maze, &self.options).expect("`new` has made the same task")
    }

    /// Finds the answer in what somebody wrote or a program printed, and judges it. If it has
    /// several paths, the verdict is on the first that is wrong.
    ///
    /// # Errors
    ///
    /// If it can't be read. What may be a slip of the pen is an error, never a verdict.
    pub fn check(&self, answer: impl Read) -> Result<Verdict, ReadError> {
        self.verdict_and_claim(answer, false).map(|it| it.0)
    }

    /// As `check` for one of many mazes, with the points of the path that the verdict is on.
    pub(super) fn check_among_many(
        &self,
        answer: &[u8],
    ) -> Result<(Verdict, Vec<Point>), ReadError> {
        let (verdict, claim) = self.verdict_and_claim(answer, true)?;
        let points = match claim.answer {
            Answer::Points(points) => points,
            Answer::Moves(moves) => moves.points_from(self.maze.start()).collect(),
            _ => Vec::new(),
        };
        Ok((verdict, points))
    }

    fn verdict_and_claim(
        &self,
        answer: impl Read,
        is_among_many: bool,
    ) -> Result<(Verdict, Claim), ReadError> {
        let job = &self.job();
        let question = Question {
            maze: &self.maze,
            board: job.task.board,
            expect: self.expect,
            is_backwards: self.is_backwards,
            wants_best: !matches!(self.standard, Standard::AnyPath),
            is_among_many,
            may_pass_goals: job.is_ruled() || job.visits_all_goals,
        };
        let mut claims = question.claims_in(&text_from(&Input::whole_text(answer)?))?;
        let mut verdicts = claims.iter().map(|claim| self.judge(job, claim)).enumerate();
        let is_right = |it: &Result<Verdict, _>| it.as_ref().is_ok_and(|it| it.result.is_ok());
        let first = verdicts.next().expect("there is a claim");
        let (index, verdict) = if is_right(&first.1) {
            verdicts.find(|it| !is_right(&it.1)).unwrap_or(first)
        } else {
            first
        };
        let number = (claims.len() > 1 && !is_right(&verdict)).then_some(index + 1);
        Ok((Verdict { number, ..verdict? }, claims.swap_remove(index)))
    }

    fn judge(&self, job: &WeightedTask, claim: &Claim) -> Result<Verdict, Diagnostic> {
        let notation = self.maze.notation();
        let verdict = |answer: &Answer, result| Verdict {
            steps: answer.steps(),
            result,
            excuse: None,
            number: None,
            notation,
        };
        let fault = match self.mark(job, &claim.answer) {
            Ok(merit) => return Ok(verdict(&claim.answer, Ok(merit))),
            Err(fault) => fault,
        };
        let in_cells = worksheet::in_cells(&claim.answer, &self.maze);
        if let Some(merit) = in_cells.and_then(|answer| self.mark(job, &answer).ok()) {
            return Ok(verdict(&claim.answer, Ok(merit)));
        }
        let mut variants = claim.variants.iter().map(|it| verdict(it, self.mark(job, it)));
        if let Some(right) = variants.find(|it| it.result.is_ok()) {
            return Ok(right);
        } else if let Some((_, why)) =
            claim.unlikely.iter().find(|it| self.mark(job, &it.0).is_ok())
        {
            return Err(why.clone());
        } else if let Some(why) =
            claim.misreading(fault).or_else(|| self.doubt_about_moves(job, fault))
        {
            return Err(why);
        }
        Ok(Verdict {
            excuse: self.excuse(job, &claim.answer),
            ..verdict(&claim.answer, Err(fault))
        })
    }

    /// A program that only goes right or down may rightly find no path, if that was its exercise.
    fn doubt_about_moves(&self, job: &WeightedTask, fault: Fault) -> Option<Diagnostic> {
        let may_be_meant = self.maze.layout.suggests_right_and_down && self.options.moves.is_none();
        if fault != Fault::HasPath || !may_be_meant {
            return None;
        }
        let mut task = job.task.moving(job.task.board.movement());
        task.board =
            task.board.restricted_to([Direction::East, Direction::South].into_iter().collect());
        let why =
            "there is a path, but none that goes only right and down, as this program seems to";
        let hint = "say which moves are allowed: --moves RD, or --moves RDLU";
        task.solve(Algorithm::DepthFirst).path.is_none().then(|| Diagnostic::new(why).hint(hint))
    }

    /// Reads a spreadsheet with a row for each student, the name first and the answer last, and
    /// gives each name with what [`check`](Self::check) makes of the answer.
    ///
    /// # Errors
    ///
    /// If it is no such table.
    #[expect(clippy::type_complexity, reason = "a name for it would say less than the type")]
    pub fn check_table(
        &self,
        table: impl Read,
    ) -> Result<Vec<(String, Result<Verdict, ReadError>)>, ReadError> {
        let check = |answer: Result<String, _>| self.check(answer?.as_bytes());
        Ok(read_class(table)?.into_iter().map(|(name, answer)| (name, check(answer))).collect())
    }

    fn mark(&self, job: &WeightedTask, answer: &Answer) -> Result<Merit, Fault> {
        let WeightedTask { task, prices, .. } = job;
        if let Some(end) = self.maze.layout.walled_end.filter(|_| !matches!(answer, Answer::NoPath))
        {
            return Err(Fault::EndOnWall(end));
        }
        match (follow(job, answer)?, self.standard) {
            (None, _) => self.mark_without_path(job, answer),
            (Some(bill), Standard::Shortest(Some(best))) => {
                let step_costs = StepCosts::exact(task.board.movement(), task.cost);
                let is_shortest = step_costs.of(bill.length) <= step_costs.of(best.length);
                if is_shortest { Ok(Merit::Shortest) } else { Err(Fault::Longer(best.length)) }
            }
            (Some(bill), Standard::Cheapest(Some(best))) => {
                let [cost, least] = [&bill, &best].map(|bill| prices.total(bill));
                if !cost.is_at_most(least) {
                    Err(Fault::Dearer { cost, least })
                } else if prices.wants_fewest_turns && bill.turns > best.turns {
                    Err(Fault::MoreTurns)
                } else {
                    Ok(Merit::Cheapest)
                }
            }
            (Some(_), _) => Ok(Merit::ReachesGoal),
        }
    }

    /// Marks an answer that only says whether there is a path, or how long it is.
    fn mark_without_path(&self, job: &WeightedTask, answer: &Answer) -> Result<Merit, Fault> {
        let steps = match self.standard {
            Standard::AnyPath => job.task.solve(Algorithm::DepthFirst).path.map(|it| it.steps()),
            Standard::Shortest(best) | Standard::Cheapest(best) => best.map(|it| it.length.steps),
        };
        match (answer, steps) {
            (Answer::NoPath, None) => Ok(Merit::NoPath),
            (Answer::NoPath, Some(_)) => Err(Fault::HasPath),
            (_, None) => Err(Fault::HasNoPath),
            (&Answer::Length(given), Some(steps)) if given != steps => {
                Err(Fault::WrongLength(steps))
            }
            (Answer::Length(_), _) => Ok(Merit::Length),
            _ => Ok(Merit::SomePath),
        }
    }

    fn excuse(&self, job: &WeightedTask, answer: &Answer) -> Option<Excuse> {
        let is_right = |answer: Answer| self.mark(job, &answer).is_ok();
        let Answer::Points(points) = answer else {
            let reversed = Excuse { is_reversed: true, xy: None, one_based: None };
            return answer.reversals().into_iter().any(is_right).then_some(reversed);
        };
        let ours = self.maze.notation();
        // Pixels and metres have only one order and one base.
        (1..if ours.pixels.is_some() || ours.metres.is_some() { 2 } else { 8 }).find_map(
            |changes: u8| {
                let [is_reversed, swaps, shifts] = [1, 2, 4].map(|bit| changes & bit != 0);
                let theirs = ours.xy(ours.xy ^ swaps).one_based(ours.one_based ^ shifts);
                let reread = |&it| theirs.point_on(ours.floor(it).unwrap_or(0), ours.numbers(it));
                let mut points: Vec<_> = points.iter().map(reread).collect();
                if is_reversed {
                    points.reverse();
                }
                let xy = swaps.then_some(theirs.xy);
                let one_based = shifts.then_some(theirs.one_based);
                is_right(Answer::Points(points)).then_some(Excuse { is_reversed, xy, one_based })
            },
        )
    }
}
