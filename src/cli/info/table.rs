//! A survey for reading.

use std::io::{self, Write};

use super::report::Report;
use crate::base::Point;
use crate::cli::wording::{self, counted};
use crate::inspect::Way;
use crate::maze::{Units, Wall};

pub fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let Report { grid, facts, ends, assumed, way, notation, .. } = report;
    let mut row = |label: &str, text: &str| writeln!(out, "{label:<11}{text}");
    let places = |count| wording::places(count, grid.units());
    let show = |point: &Point| notation.show(*point);
    let end = |points: &[Point], is_assumed| match points {
        [] => "not found".into(),
        _ => wording::end(first_few(points.iter().map(show)), is_assumed),
    };
    let perfect = if facts.is_perfect() { " (a perfect maze)" } else { "" };

    row("kind", report.kind())?;
    row("size", &format!("{} of {}", counted(grid.rows(), "row"), places(grid.cols())))?;
    row("start", &end(ends.start.as_slice(), assumed.start))?;
    row("goals", &end(&ends.goals, assumed.goal))?;
    row("open", &format!("{} in {}", places(facts.open), counted(facts.regions, "region")))?;
    row("dead ends", &facts.dead_ends.to_string())?;
    row("junctions", &facts.junctions.to_string())?;
    row("loops", &format!("{}{perfect}", facts.loops))?;
    match way {
        Ok(Way::Shortest { steps }) => row("shortest", &counted(*steps, "step")),
        Err(why) => {
            row("shortest", &format!("unknown: {}", why.message))?;
            why.hint.iter().try_for_each(|hint| row("hint", hint))
        }
        Ok(Way::Blocked { obstacle, is_open_to_diagonals }) => {
            let (reachable, nearest) = (places(obstacle.reachable), show(&obstacle.nearest));
            let walls = first_few(obstacle.walls.iter().map(|wall| match wall {
                Wall::Cell(point) => show(point),
                Wall::Between(a, b) => format!("{}|{}", show(a), show(b)),
            }));
            row("shortest", "no path")?;
            row("reachable", &format!("{reachable}; the nearest to a goal is {nearest}"))?;
            row(
                "to open it",
                &format!("remove {}: {walls}", counted(obstacle.walls.len(), "wall")),
            )?;
            match grid.units() {
                Units::Cells if *is_open_to_diagonals => row("with -d 8", "there is a path"),
                Units::Cells => row("with -d 8", "no path either"),
                Units::Rooms => Ok(()),
            }
        }
    }
}

fn first_few(items: impl ExactSizeIterator<Item = String>) -> String {
    const MOST: usize = 8;
    let more = (items.len() > MOST).then(|| format!("and {} more", items.len() - MOST));
    items.take(MOST).chain(more).collect::<Vec<_>>().join(" ")
}
