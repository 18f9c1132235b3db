"""Answers against SciPy's Dijkstra, on seeded grids."""

import math

import numpy as np
import pytest
from scipy.sparse import lil_matrix
from scipy.sparse.csgraph import dijkstra

import mazer

STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def least_costs(weights, start, steps):
    """The cost from `start` to each cell, where a step pays for the cell that it enters."""
    index = np.arange(weights.size).reshape(weights.shape)
    graph = lil_matrix((weights.size, weights.size))
    for (row, col), here in np.ndenumerate(index):
        for down, right in steps:
            to = (row + down, col + right)
            is_inside = all(0 <= at < side for at, side in zip(to, weights.shape, strict=True))
            if is_inside and weights[to] < np.inf:
                graph[here, index[to]] = weights[to]
    return dijkstra(graph.tocsr(), indices=index[start]).reshape(weights.shape)


def terrain(seed, kind):
    """Weights with infinity for a wall, and two open cells."""
    rng = np.random.default_rng(seed)
    shape = tuple(rng.integers(2, 24, 2))
    weights = {
        "even": np.ones(shape),
        "digits": rng.integers(1, 10, shape).astype(float),
        "bytes": rng.integers(1, 256, shape).astype(float),
        "fractions": rng.random(shape) + 0.01,
    }[kind]
    start, goal = (tuple(rng.integers(0, shape)) for _ in range(2))
    walls = rng.random(shape) < rng.choice([0, 0.2, 0.4])
    walls[start] = walls[goal] = False
    return np.where(walls, np.inf, weights), start, goal


def cost_of(found, weights, start, goal, steps):
    """Checks that the path is a legal one, and adds up its cost."""
    if not found:
        return math.inf
    assert (tuple(found.path[0]), tuple(found.path[-1])) == (start, goal)
    assert set(map(tuple, np.diff(found.path, axis=0).tolist())) <= set(steps)
    return weights[tuple(found.path[1:].T)].sum()


@pytest.mark.parametrize("kind", ["even", "digits", "bytes", "fractions"])
@pytest.mark.parametrize("steps", [STRAIGHT, STRAIGHT + DIAGONAL], ids=["4", "8"])
def test_every_question_gives_the_least_cost(kind, steps):
    for seed in range(30):
        weights, start, goal = terrain(seed, kind)
        want = least_costs(weights, start, steps)
        options = {"weights": True, "directions": len(steps)}
        for found in [
            mazer.solve(weights, start=start, goal=goal, **options),
            mazer.Router(weights, **options).route(start, goal),
        ]:
            assert cost_of(found, weights, start, goal, steps) == pytest.approx(want[goal])
            assert found.cost == (pytest.approx(want[goal]) if found else None)
        table = mazer.distances(weights, from_start=True, start=start, **options)
        np.testing.assert_allclose(table, want)


def test_shortest_paths_among_walls():
    for seed in range(100):
        weights, start, goal = terrain(seed, "even")
        want = least_costs(weights, start, STRAIGHT)[goal]
        walls = np.isinf(weights)
        for found in [
            mazer.solve(walls, start=start, goal=goal, shortest=True),
            mazer.Router(walls, wall=1).route(start, goal),
        ]:
            assert cost_of(found, weights, start, goal, STRAIGHT) == want
            assert mazer.check(walls, found, start=start, goal=goal, shortest=True)


@pytest.mark.parametrize(
    "dtype", ["?", "u1", "i1", "u2", ">i2", "i4", "u8", "i8", "f2", "f4", ">f8"]
)
def test_any_type_and_layout_is_read_alike_and_left_alone(dtype):
    walls = mazer.generate(5, 40, seed=3).walls
    grid = walls.astype(dtype)
    layouts = [
        grid,
        np.asfortranarray(grid),
        grid[::-1, ::-1].copy()[::-1, ::-1],
        np.repeat(grid, 2, axis=1)[:, ::2],
        grid.tolist(),
    ]
    for layout in layouts:
        assert (mazer.Maze(layout).walls == walls).all()
        assert (np.asarray(layout) == walls).all()
