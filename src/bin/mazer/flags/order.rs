//! The flags `--order` and `--facing`.

use crate::message::Message;
use mazer::{Direction, Movement, Order, SearchOptions};

#[derive(clap::Args)]
#[command(next_help_heading = "Movement")]
pub struct OrderFlag {
    /// The order in which neighbours are tried: ahead, or a list such as e,s,w,n
    ///
    /// With ahead, a search keeps its heading and otherwise turns clockwise. A list names each
    /// allowed direction once. [default: ahead; with 8 directions: nw,w,sw,n,s,ne,e,se]
    #[arg(long, value_parser = order)]
    order: Option<Order>,
}

impl OrderFlag {
    pub fn add_to(&self, rules: SearchOptions) -> SearchOptions {
        self.order.iter().cloned().fold(rules, SearchOptions::order)
    }

    /// The library would complete a list, but here a missing direction is more likely a slip.
    pub fn check(&self, movement: Movement) -> Result<(), Message> {
        let (Some(Order::List(listed)), allowed) = (&self.order, movement.compass()) else {
            return Ok(());
        };
        if listed.len() == allowed.len() && allowed.iter().all(|it| listed.contains(it)) {
            return Ok(());
        }
        let names: Vec<_> = allowed.iter().map(Direction::to_string).collect();
        let message = format!("--order must name each of the {} directions once", names.len());
        Err(Message::new(message)
            .hint(format!("for example --order {}", names.join(",").to_lowercase())))
    }
}

#[derive(clap::Args)]
pub struct FacingFlag {
    /// The heading at the start, such as n or east [default: none; the first step is no turn]
    #[arg(long, value_name = "DIR", value_parser = heading)]
    pub facing: Option<Direction>,
}

impl FacingFlag {
    pub fn add_to(&self, rules: SearchOptions) -> SearchOptions {
        self.facing.into_iter().fold(rules, SearchOptions::facing)
    }
}

fn heading(text: &str) -> Result<Direction, &'static str> {
    Direction::named(text).ok_or("expected a direction such as n, se or west")
}

fn order(text: &str) -> Result<Order, &'static str> {
    if text == "ahead" {
        return Ok(Order::Ahead);
    }
    let listed: Option<_> = text.split(',').map(|name| Direction::named(name.trim())).collect();
    listed.map(Order::List).ok_or("expected ahead, or directions such as e,s,w,n")
}
