//! The flags `--order` and `--facing`.

use super::Loaded;
use crate::maze::{Direction, Grid, Order};
use crate::parse::Diagnostic;
use crate::solve::SearchOptions;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Movement")]
pub struct OrderFlag {
    /// The order in which neighbours are tried: ahead, or a list such as e,s,w,n
    ///
    /// With ahead, a search keeps its heading and otherwise turns clockwise. A list names each
    /// allowed direction once. [default: ahead; with 8 directions: nw,w,sw,n,s,ne,e,se]
    #[arg(long, value_parser = order, hide_short_help = true)]
    order: Option<Order>,
}

impl OrderFlag {
    pub fn is_given(&self) -> bool {
        self.order.is_some()
    }

    pub fn apply(&self, mut loaded: Loaded) -> Result<Loaded, Diagnostic> {
        let Some(order) = &self.order else { return Ok(loaded) };
        let allowed = loaded.options.board(loaded.maze().grid()).movement().directions();
        if let Order::List(listed) = order
            && (listed.len() != allowed.len() || allowed != listed.iter().copied().collect())
        {
            let names: Vec<_> = allowed.iter().map(Direction::name).collect();
            let message = format!("--order must name each of the {} directions once", names.len());
            let hint = format!("for example --order {}", names.join(",").to_lowercase());
            return Err(Diagnostic::new(message).hint(hint));
        }
        loaded.options = loaded.options.order(order.clone());
        Ok(loaded)
    }
}

#[derive(clap::Args, Default)]
pub struct FacingFlag {
    /// The heading at the start, such as n or east [default: none; the first step is no turn]
    #[arg(long, value_name = "DIR", value_parser = heading, hide_short_help = true)]
    facing: Option<Direction>,
}

impl FacingFlag {
    pub fn apply(&self, options: SearchOptions, grid: &Grid) -> Result<SearchOptions, Diagnostic> {
        match self.facing {
            Some(facing) if !options.board(grid).movement().directions().contains(facing) => {
                Err(Diagnostic::new("--facing is diagonal, which takes -d 8"))
            }
            facing => Ok(facing.into_iter().fold(options, SearchOptions::facing)),
        }
    }
}

fn heading(text: &str) -> Result<Direction, &'static str> {
    Direction::from_name(text)
        .or(crate::parse::named_direction(text))
        .ok_or("expected a direction such as n, se or west")
}

fn order(text: &str) -> Result<Order, &'static str> {
    if text == "ahead" {
        return Ok(Order::Ahead);
    }
    let listed: Option<_> = text.split(',').map(|name| Direction::from_name(name.trim())).collect();
    listed.map(Order::List).ok_or("expected ahead, or directions such as e,s,w,n")
}
