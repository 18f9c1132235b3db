//! A survey for reading.

use std::io::{self, Write};

use super::Report;
use crate::wording::{self, counted};
use mazer::{End, Point, Wall, Way};

pub fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let (Report { reading, facts, way }, grid) = (report, report.reading.grid());
    let mut row = |label: &str, text: &str| writeln!(out, "{label:<11}{text}");
    let places = |count| wording::places(count, grid);
    let show =
        |point: &Point| wording::notation(reading.notation(), reading.is_traced()).show(*point);
    let end = |points: &[Point], end| match points {
        [] => "not found".into(),
        _ => wording::end(
            first_few(points.iter().map(show)),
            reading.puzzle().is_ok_and(|it| it.is_assumed(end)),
        ),
    };
    let perfect = if facts.is_perfect() { " (a perfect maze)" } else { "" };

    row("kind", report.kind())?;
    row("size", &format!("{} of {}", counted(grid.rows(), "row"), places(grid.cols())))?;
    reading.extent().map_or(Ok(()), |extent| row("extent", &extent))?;
    reading.unknown_count().map_or(Ok(()), |count| row("unknown", &places(count)))?;
    row("start", &end(reading.start().as_slice(), End::Start))?;
    row("goals", &end(reading.goals(), End::Goal))?;
    row("open", &format!("{} in {}", places(facts.open), counted(facts.regions, "region")))?;
    row("dead ends", &facts.dead_ends.to_string())?;
    row("junctions", &facts.junctions.to_string())?;
    row("loops", &format!("{}{perfect}", facts.loops))?;
    match way {
        Ok(Way::Shortest { distance, .. }) => row("shortest", &format!("{distance:#}")),
        Err(why) => {
            row("shortest", &format!("unknown: {}", why.text))?;
            why.hints.iter().try_for_each(|hint| row("hint", hint))
        }
        Ok(Way::Blocked { obstacle, is_open_to_diagonals, .. }) => {
            let (reachable, nearest) = (places(obstacle.reachable), show(&obstacle.nearest));
            let walls = first_few(obstacle.walls.iter().map(|wall| match wall {
                Wall::Cell(point) => show(point),
                Wall::Between(a, b) => format!("{}|{}", show(a), show(b)),
                other => format!("{other:?}"),
            }));
            row("shortest", "no path")?;
            row("reachable", &format!("{reachable}; the nearest to a goal is {nearest}"))?;
            row(
                "to open it",
                &format!("remove {}: {walls}", counted(obstacle.walls.len(), "wall")),
            )?;
            let diagonals =
                if *is_open_to_diagonals { "there is a path" } else { "no path either" };
            if grid.is_line_maze() { Ok(()) } else { row("with -d 8", diagonals) }
        }
    }
}

fn first_few(items: impl ExactSizeIterator<Item = String>) -> String {
    const MOST: usize = 8;
    let more = (items.len() > MOST).then(|| format!("and {} more", items.len() - MOST));
    items.take(MOST).chain(more).collect::<Vec<_>>().join(" ")
}
