"""How the module takes its arguments, and what it gives back."""

import copy
import doctest
import importlib.metadata
import os
import pathlib
import pickle
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

import mazer

ROOT = pathlib.Path(__file__).parents[2]
SMALL = [[0, 0, 1], [1, 0, 2]]
FLOORS = "S.#\n..#\n\n#..\n#.G\n"


def command(*words):
    program = shutil.which("mazer", path=os.path.dirname(sys.executable))
    assert not pathlib.Path(program).read_bytes().startswith(b"#!"), "it must be no script"
    return subprocess.run([program, *words], capture_output=True, text=True, check=True).stdout


def test_the_command_comes_with_the_module():
    assert command("--version").split()[-1] == importlib.metadata.version("mazer-solver")
    text = command("generate", "4x6", "--seed", "9", "-a", "wilson", "--braid", "0.5")
    made = mazer.generate(4, 6, seed=9, algorithm="wilson", braid=0.5)
    assert (mazer.parse(text).walls == made.walls).all()


def test_the_examples_of_the_docstrings_and_the_manual_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    texts = [mazer.__doc__] + [getattr(mazer, name).__doc__ for name in mazer.__all__]
    pages = [(ROOT / page).read_text("utf-8") for page in ["README.md", "docs/python.md"]]
    runner = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE)
    for text in texts + [page.replace("```", "") for page in pages]:
        runner.run(doctest.DocTestParser().get_doctest(text, {"mazer": mazer}, text[:40], None, 0))
    assert (runner.failures, runner.tries > 30) == (0, True)


def test_a_solution_without_a_path():
    shut = mazer.solve([[0, 1, 2]])
    assert (bool(shut), shut.path.shape, shut.status) == (False, (0, 2), "no-path")
    assert [shut.steps, shut.distance, shut.cost, shut.moves] == [None] * 4


def test_values_of_options():
    room = np.zeros((3, 3))
    for goal in [(0, 2), [0, 2], "0,2", np.array([0, 2]), [(2, 2), (0, 2)], {(2, 2), (0, 2)}]:
        assert mazer.solve(room, goal=goal, shortest=True).moves == ["E", "E"]
    assert mazer.solve(room, order=["s", "e", "n", "w"]).moves[0] == "S"
    assert mazer.solve(room, straight=(None, 1)).steps == 4
    assert mazer.solve([[0, 1, 2]], break_=1).steps == 2
    assert mazer.solve(mazer.parse("S~G", weight={"~": 5})).cost == 6
    assert mazer.solve([[True, True]], wall=False).steps == 1
    assert mazer.solve(room, shortest=False, goal=None).steps == mazer.solve(room).steps


def test_points_follow_the_notation():
    found = mazer.solve(SMALL, xy=True, one_based=True, start=(2, 1))
    assert found.path.tolist() == [[2, 1], [2, 2], [3, 2]]
    tower = mazer.parse(FLOORS, floors=True)
    assert (tower.walls.shape, tower.start, tower.goals) == ((2, 2, 3), (0, 0, 0), [(1, 1, 2)])
    assert mazer.solve(tower).path[-1].tolist() == [1, 1, 2]
    assert mazer.check(tower, mazer.solve(tower))
    esri = "ncols 2\nnrows 1\nxllcorner 10\nyllcorner 20\ncellsize 0.5\n0 0\n"
    found = mazer.Router(mazer.parse(esri, metres=True)).route((10.1, 20.1), (10.9, 20.1))
    assert (found.path.tolist(), found.distance) == ([[10.25, 20.25], [10.75, 20.25]], 0.5)


def test_a_maze_keeps_its_options_until_they_are_overridden():
    maze = mazer.Maze([[1, 1], [0, 1]], wall=0, directions=8, shortest=True)
    assert mazer.solve(maze).steps == 1
    assert mazer.solve(maze, directions=4).steps == 2
    assert mazer.solve(maze, goal=(0, 1)).path.tolist() == [[0, 0], [0, 1]]


def test_characters_and_pictures():
    for maze in [["S.#", "#.G"], [list("S.#"), list("#.G")], np.array([list("S.#"), list("#.G")])]:
        assert mazer.solve(maze).steps == 3
    found = mazer.solve(ROOT / "mazes/photo.jpg")
    assert any("traced" in note for note in found.notes)
    assert ElementTree.fromstring(found._repr_svg_()).tag.endswith("svg")


def test_results_pickle():
    tower = mazer.parse(FLOORS, floors=True, goal=[(1, 1, 2), (1, 0, 2)])
    for maze in [mazer.Maze(SMALL), tower, mazer.read(ROOT / "mazes/classic.txt"), [[0, 1, 2]]]:
        found = mazer.solve(maze)
        for again in [
            pickle.loads(pickle.dumps(found)),
            copy.deepcopy(found),
            mazer.solve(pickle.loads(pickle.dumps(maze))),
        ]:
            assert (again.path.tolist(), again.moves) == (found.path.tolist(), found.moves)
            assert (str(again), again._repr_svg_()) == (str(found), found._repr_svg_())
    verdict = pickle.loads(pickle.dumps(mazer.check(SMALL, "no path")))
    assert (verdict.ok, verdict.reason) == (False, mazer.check(SMALL, "no path").reason)
    with pytest.raises(mazer.Error) as caught:
        mazer.solve(["#####", "#h.k#", "#####"])
    assert pickle.loads(pickle.dumps(caught.value)).readings == caught.value.readings != []


def test_a_huge_maze_is_not_drawn_in_a_notebook():
    assert mazer.solve(np.zeros((600, 600), bool), start=(0, 0), goal=(0, 1))._repr_svg_() is None


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: mazer.solve([[0, 0], [0]]), mazer.Error, "same length"),
        (lambda: mazer.solve([0, 0]), mazer.Error, "two dimensions"),
        (lambda: mazer.solve(np.zeros((2, 2, 2))), mazer.Error, "two dimensions"),
        (lambda: mazer.solve(np.zeros((0, 2))), mazer.Error, "empty"),
        (lambda: mazer.solve(np.zeros((2, 2), complex)), mazer.Error, "not plain numbers"),
        (lambda: mazer.solve([[0, None]]), mazer.Error, "not plain numbers"),
        (lambda: mazer.solve(np.ma.masked_equal([[0, 7]], 7)), mazer.Error, "masked"),
        (lambda: mazer.solve([[0, np.nan, 1], [0, 0, 2]]), mazer.Error, "(?i)nan"),
        (lambda: mazer.solve(None), TypeError, "expected an array"),
        (lambda: mazer.solve("S.\n.G"), mazer.Error, "use parse"),
        (lambda: mazer.solve("no-such-file"), FileNotFoundError, "no-such-file"),
        (lambda: mazer.read(ROOT), OSError, None),
        (lambda: mazer.solve(SMALL, start=(0, 2)), mazer.Error, "wall"),
        (lambda: mazer.solve(SMALL, start=(-1, 0)), mazer.Error, None),
        (lambda: mazer.solve(SMALL, start=(np.nan, 0)), mazer.Error, "start"),
        (lambda: mazer.solve(SMALL, goal=[]), mazer.Error, "empty"),
        (lambda: mazer.solve(SMALL, directions=5), mazer.Error, "one of 4, 8"),
        (lambda: mazer.solve(SMALL, shortets=True), TypeError, "unexpected keyword"),
        (lambda: mazer.distances(SMALL, shortest=True), TypeError, "unexpected keyword"),
        (lambda: mazer.Router(SMALL).route((0, 0), (9, 9)), mazer.Error, "outside"),
        (lambda: mazer.Router(SMALL).route((0, 0), (0.5, 1)), mazer.Error, "no point"),
        (lambda: mazer.check(SMALL, object()), TypeError, "expected text"),
        (lambda: mazer.generate(0), mazer.Error, "at least one"),
        (lambda: mazer.generate(10**9), mazer.Error, "too large"),
    ],
)
def test_bad_input_is_a_clear_exception(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_value_that_holds_itself_is_refused():
    goal = []
    goal.append(goal)
    with pytest.raises(mazer.Error):
        mazer.solve(SMALL, goal=goal)


def test_every_reading_of_an_ambiguous_maze_can_be_taken():
    maze = ["#####", "#h.k#", "#####"]
    with pytest.raises(mazer.Error) as caught:
        mazer.solve(maze)
    moves = [mazer.solve(maze, **reading).moves for reading in caught.value.readings]
    assert sorted(moves) == [["E", "E"], ["W", "W"]]
