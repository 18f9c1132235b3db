from collections.abc import Sequence
from os import PathLike
from typing import Any, Literal, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Self

_Path: TypeAlias = str | PathLike[str]
_MazeLike: TypeAlias = Maze | _Path | ArrayLike
_Point: TypeAlias = Sequence[float] | NDArray[Any]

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

OPTIONS: dict[str, str]

class Error(ValueError):
    readings: Sequence[dict[str, Any]]

@final
class Maze:
    def __new__(cls, maze: _MazeLike, **options: Any) -> Self: ...
    @property
    def walls(self) -> NDArray[np.bool_]: ...
    @property
    def start(self) -> tuple[Any, ...] | None: ...
    @property
    def goals(self) -> list[tuple[Any, ...]]: ...
    @property
    def notes(self) -> list[str]: ...
    def _repr_svg_(self) -> str | None: ...

@final
class Solution:
    def __bool__(self) -> bool: ...
    @property
    def path(self) -> NDArray[Any]: ...
    @property
    def waypoints(self) -> NDArray[Any]: ...
    @property
    def steps(self) -> int | None: ...
    @property
    def distance(self) -> float | None: ...
    @property
    def cost(self) -> float | None: ...
    @property
    def moves(self) -> list[str] | None: ...
    @property
    def status(self) -> Literal["solved", "no-path", "gave-up"]: ...
    @property
    def notes(self) -> list[str]: ...
    def _repr_svg_(self) -> str | None: ...

@final
class Router:
    def __new__(cls, maze: _MazeLike, *, queries: int = 1000, **options: Any) -> Self: ...
    def route(self, start: _Point, goal: _Point) -> Solution: ...

@final
class Verdict:
    def __new__(cls, ok: bool, reason: str) -> Self: ...
    def __bool__(self) -> bool: ...
    @property
    def ok(self) -> bool: ...
    @property
    def reason(self) -> str: ...

def solve(maze: _MazeLike, **options: Any) -> Solution: ...
def read(path: _Path, **options: Any) -> Maze: ...
def parse(text: str | bytes, **options: Any) -> Maze: ...
def generate(
    rows: int,
    cols: int | None = None,
    *,
    seed: int | None = None,
    algorithm: str = "backtracker",
    braid: float = 0.0,
    gaps: bool = False,
) -> Maze: ...
def distances(
    maze: _MazeLike, *, from_start: bool = False, **options: Any
) -> NDArray[np.float64]: ...
def check(
    maze: _MazeLike,
    answer: str | Solution | ArrayLike,
    *,
    expect: Literal["path", "length", "cells", "yes-no"] = "path",
    backwards: bool = False,
    **options: Any,
) -> Verdict: ...
