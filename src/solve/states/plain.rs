//! Dijkstra's search over every state of a game.

use super::sparse::{self, Graph};
use super::{Game, Stance};
use crate::base::Bits;
use crate::maze::{Keys, Move};
use crate::solve::costs::{Exact, Flow, Score, Tariff};
use crate::solve::{CostError, Event, Observer, Outcome, PricedTask, Stopped};

struct States<'a, 'o> {
    game: Game<'a>,
    tariff: Exact<'a>,
    observer: &'a mut Observer<'o>,
    stop: Result<(), Stopped>,
    unvisited: Bits,
    expanded: usize,
}

impl Graph for States<'_, '_> {
    type Node = (Stance, Keys);
    type Edge = Move;
    type Score = Score;

    fn edges(&self, (from, keys): Self::Node) -> Vec<(Move, Self::Node, Score)> {
        let mut edges = Vec::new();
        self.game.for_each_move(from, keys, |by, to| {
            let price = self.tariff.price(from.point(), from.heading, by, to.point());
            edges.push((by, (to, keys | self.game.key_at(to)), price));
        });
        edges
    }

    fn bound(&mut self, (stance, _): Self::Node) -> Option<Score> {
        self.unvisited.clear(self.game.board.cell(stance.point()));
        self.stop = self.stop.and_then(|()| self.observer.see(|| Event::Push(stance.point())));
        Some(Score::default())
    }

    fn settle(&mut self, (stance, keys): Self::Node) -> bool {
        self.expanded += 1;
        self.stop = self.stop.and_then(|()| self.observer.see(|| Event::Pop(stance.point())));
        self.stop.is_err() || self.game.is_won(stance, keys)
    }
}

pub fn watch(
    job: &PricedTask,
    observer: &mut Observer,
) -> Result<Result<Outcome, CostError>, Stopped> {
    let (game, tariff) = (Game::new(job), job.tariff(Flow::FromStart));
    let roots: Vec<_> = game.starts().into_iter().map(|it| (it, game.key_at(it))).collect();
    let unvisited = game.board.cells();
    let mut states = States { game, tariff, observer, stop: Ok(()), unvisited, expanded: 0 };
    let found = sparse::search(&mut states, roots, job.memory);
    states.stop?;
    Ok(found.and_then(|way| {
        if way.as_ref().is_some_and(|way| way.score.has_overflowed()) {
            return Err(CostError::TooLarge);
        }
        let path = way.map(|way| states.game.path(way.root.0.point(), way.edges));
        job.exact(Outcome::of_walk(path, states.unvisited).expanding(states.expanded))
    }))
}
