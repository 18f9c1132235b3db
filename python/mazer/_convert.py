"""Turns the looser things that a caller may pass into the few that the native module reads."""

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._native import Error, Solution


def array_or_text(maze: object) -> NDArray[Any] | str:
    """Gives a plain array of numbers, or else the text of a maze whose cells are characters."""
    if np.ma.is_masked(maze):  # type: ignore[no-untyped-call, unused-ignore]
        raise Error("some cells are masked; say what they are, as with maze.filled(1)")
    try:
        array = np.asarray(maze)
    except ValueError as error:
        raise Error("the rows of a maze must all have the same length") from error
    if array.ndim == 0:
        raise TypeError(f"expected an array, nested lists, a path or a Maze, not {maze!r:.40}")
    return json.dumps(array.tolist(), ensure_ascii=False) if array.dtype.kind == "U" else array


def answer_text(answer: object) -> str:
    """Writes a Solution, points, moves or a number as a program would print them."""
    array = np.asarray(answer.path if isinstance(answer, Solution) else answer)
    if array.size == 0:
        return "no path"
    if array.dtype.kind not in "biufU" or array.ndim > 2:
        raise TypeError(f"expected text, points or moves as the answer, not {answer!r:.40}")
    if array.dtype.kind == "f" and (array == array.round()).all():
        array = array.astype(int)
    if array.ndim == 2:
        return " ".join(str(tuple(point)) for point in array.tolist())
    return " ".join(map(str, array.ravel().tolist()))
