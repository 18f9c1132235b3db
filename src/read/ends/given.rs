//! Turns the ends that the user gave into cells of the grid.

use super::misplaced::{explain, misplaced};
use super::{Need, clearance};
use crate::base::Point;
use crate::maze::{Ends, KnownEnds, Layout, ways_out};
use crate::read::options::Location;
use crate::read::parsed::EndClues;
use crate::read::{Diagnostic, ReadErrorKind, ReadOptions, Result};

/// The user's ends, on open cells.
#[derive(Default)]
pub struct Given {
    ends: KnownEnds,
    other_starts: Vec<Point>,
    /// Why a goal that was asked for is nowhere to be found.
    pub lack: Option<Diagnostic>,
}

impl Given {
    /// These ends, and the marks that they don't replace. Of several marked starts none is known,
    /// unless any will do.
    pub fn over(&self, clues: &EndClues, options: &ReadOptions) -> KnownEnds {
        let is_clear = clues.other_starts.is_empty() || options.rules.takes_any_start;
        let start = self.ends.start.or(clues.marks.start.filter(|_| is_clear));
        let goals = if self.ends.goals.is_empty() { &clues.marks.goals } else { &self.ends.goals };
        KnownEnds::new(start, goals.clone())
    }

    pub fn other_starts_over(self, clues: &EndClues, options: &ReadOptions) -> Vec<Point> {
        let takes_marks = options.rules.takes_any_start && self.ends.start.is_none();
        if takes_marks { clues.other_starts.clone() } else { self.other_starts }
    }
}

/// Gives the layout the user's notation, which has to know its height, its floors or its frame.
pub fn fit_notation(layout: &mut Layout, options: &ReadOptions) -> Result<()> {
    layout.notation = match layout.fixtures.as_ref().and_then(|it| it.floors) {
        Some(floors) => options.notation.on_floors(floors),
        None => options.notation.on(layout.picture.as_deref(), layout.grid.rows()),
    };
    if options.notation.metres.is_some() {
        let no_map = "only a map's YAML file, or an Esri grid, says where cells lie";
        let frame = layout.map.as_ref().map_or(Err(no_map), |map| map.frame);
        let refuse = |why| Diagnostic::bad_options(why).hint("count cells, and leave out --metres");
        layout.notation.metres = Some(frame.map_err(refuse)?);
    }
    Ok(())
}

/// Fails if an end is on a wall or outside. Ends on water move the search there.
pub fn locate(
    layout: &mut Layout,
    clues: &EndClues,
    options: &ReadOptions,
    need: Need,
) -> Result<Given> {
    let mut given = Given::default();
    if clues.untraced.is_some() {
        return Ok(given);
    }
    let starts = cells_of(&options.ends.starts, layout)?;
    let goals = cells_of(&options.ends.goals, layout)?;
    given.ends = KnownEnds::new(starts.first().copied(), goals);
    given.other_starts = starts.into_iter().skip(1).collect();
    if let Some(converted) = &clues.given {
        given.ends.start = given.ends.start.and(converted.start);
        if !converted.goals.is_empty() && !given.ends.goals.is_empty() {
            given.ends.goals.clone_from(&converted.goals);
        }
    }
    if options.ends.goals.contains(&Location::Edge) {
        add_ways_out(&mut given, layout, clues, options)?;
    }
    choose_ground(layout, &given.ends)?;
    if need == Need::EndsEvenOnWalls {
        layout.open_walled_ends(
            given
                .ends
                .start
                .into_iter()
                .chain(given.ends.goals.first().copied().filter(|_| given.ends.goals.len() == 1)),
        );
    }
    check(&given.ends, layout, options)?;
    for &start in &given.other_starts {
        check(&KnownEnds::new(Some(start), Vec::new()), layout, options)?;
    }
    Ok(given)
}

/// The cells of every location but the edge, which depends on the start.
fn cells_of(locations: &[Location], layout: &Layout) -> Result<Vec<Point>> {
    let Layout { grid, notation, .. } = layout;
    let mut cells = Vec::new();
    for &location in locations {
        match location {
            Location::Point(point) => {
                cells.push(notation.pixels.map_or(notation.flipped(point), |it| it.cell(point)));
            }
            Location::OnFloor(floor, point) => {
                let floors = notation.floors.expect("a floor's number is refused without floors");
                let point = notation.flipped(point);
                let count = floors.count();
                let rows = floors.rows();
                if floor >= count || point.row >= rows {
                    let why = format!(
                        "an end is outside the maze, which has {count} floors of {rows} rows"
                    );
                    return Err(Diagnostic::new(why).of(ReadErrorKind::Ends));
                }
                cells.push(floors.join(floor, point));
            }
            Location::Metres(position) => {
                cells.push(notation.locate(position).unwrap_or(Point::new(usize::MAX, 0)));
            }
            Location::Centre => {
                // If all of them are walls they are kept, so that the error can name one.
                let centre = grid.centre();
                let has_open = centre.iter().any(|&point| grid.is_open(point));
                cells.extend(centre.into_iter().filter(|&it| grid.is_open(it) || !has_open));
            }
            Location::Edge => {}
        }
    }
    Ok(cells)
}

fn add_ways_out(
    given: &mut Given,
    layout: &Layout,
    clues: &EndClues,
    options: &ReadOptions,
) -> Result<()> {
    if layout.is_traced() {
        return Err(Diagnostic::bad_options(
            "a traced picture has no edge of cells to be the goal",
        ));
    }
    let assumed = || Ends::find(&layout.grid, KnownEnds::default(), layout.policy).ok();
    let start = given.over(clues, options).start.or_else(|| Some(assumed()?.start));
    let mut goals = ways_out(&layout.grid);
    goals.retain(|&cell| Some(cell) != start);
    goals.append(&mut given.ends.goals);
    if goals.is_empty() {
        given.lack = Some(Diagnostic::bad_options("the edge has no way out but the start"));
    }
    given.ends = KnownEnds::new(given.ends.start, goals);
    Ok(())
}

/// On a Moving AI map no step joins land and water, so ends on water put the whole search there.
fn choose_ground(layout: &mut Layout, given: &KnownEnds) -> Result<()> {
    let ends = || given.start.iter().chain(&given.goals).copied();
    let Some(water) = layout.water.take_if(|water| ends().any(|end| water.is_open(end))) else {
        return Ok(());
    };
    if let Some(on_land) = ends().find(|&end| layout.grid.is_open(end)) {
        let on_land = layout.notation.show(on_land);
        let why = format!("{on_land} is land and another end is water, which no step joins");
        return Err(Diagnostic::bad_options(why));
    } else if layout.weights.is_some() {
        let error = Diagnostic::bad_options("an end is on water, which has no weight");
        return Err(error.hint("give it one: --weight W=N"));
    }
    layout.grid = water;
    Ok(())
}

fn check(ends: &KnownEnds, layout: &Layout, options: &ReadOptions) -> Result<()> {
    let Err(error) = ends.check(&layout.grid) else { return Ok(()) };
    let Some((end, point)) = error.misplaced().filter(|_| layout.map.is_some()) else {
        return Err(explain(&error, layout.notation));
    };
    // The nearest cell that the error suggests has to respect the clearance too.
    let mut layout = layout.clone();
    if let Some(radius) = options.clearance {
        clearance::widen_walls(&mut layout, radius)?;
    }
    Err(misplaced(&layout, end, point))
}
