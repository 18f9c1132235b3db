//! Each operation against its definition.

use super::*;
use crate::generate::Dice;

fn random<T: Copy>(dice: &mut Dice, mut value: impl FnMut(&mut Dice) -> T) -> Plane<T> {
    let (height, width) = (1 + dice.below(14), 1 + dice.below(14));
    Plane::new(width, (0..height * width).map(|_| value(dice)).collect())
}

#[test]
fn closing_is_the_least_of_the_greatest() {
    let mut dice = Dice::new(1);
    for _ in 0..100 {
        let (plane, radius) = (random(&mut dice, |dice| dice.below(256) as u8), dice.below(9));
        let near = |point| Area::around(point, radius, &plane.whole()).points();
        let want = |point| near(point).filter_map(|it| near(it).map(|at| plane[at]).max()).min();
        let closed = plane.closed(radius);
        assert!(plane.whole().points().all(|point| Some(closed[point]) == want(point)));
    }
}

#[test]
fn distances_are_those_of_straight_and_diagonal_steps() {
    let mut dice = Dice::new(2);
    for _ in 0..100 {
        let mask = random(&mut dice, |dice| dice.chance(0.05));
        let distances = mask.distances();
        for point in mask.whole().points() {
            let gaps = mask.whole().points().filter(|&set| mask[set]).map(|set| set.gap(point));
            let want = gaps.map(|(rows, cols)| 5 * rows.max(cols) + 2 * rows.min(cols)).min();
            assert_eq!(usize::from(distances[point]), want.unwrap_or(u16::MAX.into()));
        }
    }
}

#[test]
fn components_have_their_sizes_and_outlines() {
    let mask = Plane::new(5, b"##..#.#.#....#.".map(|byte| byte == b'#').into());
    let sizes = |connectivity| {
        let list = Components::of(&mask, connectivity).list;
        list.iter().map(|it| (it.pixels, it.perimeter, it.bounds.size())).collect::<Vec<_>>()
    };
    assert_eq!(sizes(Connectivity::Sides), [(3, 8, 4), (1, 4, 1), (2, 6, 2)]);
    assert_eq!(sizes(Connectivity::Corners), [(3, 8, 4), (3, 10, 6)]);
}

#[test]
fn the_threshold_lies_between_the_two_tones() {
    assert_eq!(otsu([10, 20, 30, 200, 220].into_iter()), 116);
}
