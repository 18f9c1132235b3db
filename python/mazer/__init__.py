"""Reads, solves and draws mazes.

>>> import mazer
>>> found = mazer.solve([[0, 0, 1], [1, 0, 2]])
>>> found.steps, found.moves
(3, ['E', 'S', 'E'])

A maze is a 2-D array, nested lists, the path of a file or a picture, or a Maze. In an array, 0 is
open, 1 or True is wall, and 2 is a goal.

Options are the flags of the `mazer` command, with underscores. OPTIONS says what each one does.

>>> mazer.OPTIONS["turn_cost"]
'Each 90 degrees of turning costs N more'
"""

from ._native import (
    OPTIONS,
    Error,
    Maze,
    Router,
    Solution,
    Verdict,
    check,
    distances,
    generate,
    parse,
    read,
    solve,
)

__all__ = [
    "OPTIONS",
    "Error",
    "Maze",
    "Router",
    "Solution",
    "Verdict",
    "check",
    "distances",
    "generate",
    "parse",
    "read",
    "solve",
]
