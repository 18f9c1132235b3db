//! Folds away the nodes that can go without making the graph denser.
//!
//! A node that is taken out keeps its links, which then all lead up to nodes that left later or
//! never; shortcuts among its neighbours keep their distances. So every shortest path climbs to
//! the core that is left, crosses it, and comes down. Of a maze, no core is left at all.

use super::graph::Link;
use super::shortcuts::Shortcuts;
use crate::base::Node;

/// A node with more links stays in the core: the search for ways round it grows with their cube.
const MOST_LINKS: usize = 9;

/// Rewrites `lists`, and gives the nodes in the order in which they left.
pub fn contract(lists: &mut [Vec<Link>], table: &mut Shortcuts) -> Vec<Node> {
    let mut folded = Vec::with_capacity(lists.len());
    let mut candidates: Vec<Node> = (0..lists.len() as Node).collect();
    // A node whose neighbour has just left waits a round, so chains halve and climbs stay short.
    let mut is_waiting = vec![false; lists.len()];
    let (mut shortcuts, mut costs) = (Vec::new(), vec![u64::MAX; lists.len()]);
    while !candidates.is_empty() {
        let mut next_round = Vec::new();
        for node in candidates {
            if is_waiting[node as usize] || !plan_shortcuts(lists, node, &mut costs, &mut shortcuts)
            {
                continue;
            }
            folded.push(node);
            let links = std::mem::take(&mut lists[node as usize]);
            for link in &links {
                lists[link.to as usize].retain(|back| back.to != node);
                if !std::mem::replace(&mut is_waiting[link.to as usize], true) {
                    next_round.push(link.to);
                }
            }
            for &(a, b) in &shortcuts {
                let (cost, way) = (a.cost + b.cost, table.join(node, a, b));
                set_link(&mut lists[a.to as usize], Link { cost, to: b.to, way });
                set_link(&mut lists[b.to as usize], Link { cost, to: a.to, way: way.reversed() });
            }
            lists[node as usize] = links;
        }
        next_round.sort_unstable();
        for &node in &next_round {
            is_waiting[node as usize] = false;
        }
        candidates = next_round;
    }
    folded
}

/// Lists the pairs of links that need a shortcut, and says whether they are few enough.
/// `costs` is scratch space, all `u64::MAX` before and after.
fn plan_shortcuts(
    lists: &[Vec<Link>],
    node: Node,
    costs: &mut [u64],
    shortcuts: &mut Vec<(Link, Link)>,
) -> bool {
    let links = &lists[node as usize];
    shortcuts.clear();
    if links.len() > MOST_LINKS {
        return false;
    }
    for (index, &a) in links.iter().enumerate().skip(1) {
        let around_a = || lists[a.to as usize].iter().filter(|link| link.to != node);
        around_a().for_each(|link| costs[link.to as usize] = link.cost);
        for &b in &links[..index] {
            let through_node = a.cost + b.cost;
            let is_as_good =
                |link: &Link| costs[link.to as usize].saturating_add(link.cost) <= through_node;
            if costs[b.to as usize] > through_node && !lists[b.to as usize].iter().any(is_as_good) {
                shortcuts.push((a, b));
            }
        }
        around_a().for_each(|link| costs[link.to as usize] = u64::MAX);
        if shortcuts.len() > links.len() {
            return false;
        }
    }
    true
}

/// Adds a link. Any that it replaces is dearer, or no shortcut would have been planned.
fn set_link(list: &mut Vec<Link>, link: Link) {
    match list.iter_mut().find(|old| old.to == link.to) {
        Some(old) => *old = link,
        None => list.push(link),
    }
}
