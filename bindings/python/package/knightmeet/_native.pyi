from collections.abc import Iterable, Sequence
from typing import Protocol, Self, final, type_check_only

import numpy as np
from numpy.typing import NDArray
from typing_extensions import disjoint_base

from knightmeet._arrays import Cells
from knightmeet._files import Level
from knightmeet._types import (
    Extras,
    HexLayout,
    KindLike,
    Method,
    Objective,
    PiecesLike,
    Square,
    SquareLike,
    SquaresLike,
    StartLike,
)

__all__ = [
    "MEETING_SECONDS",
    "STORED_SQUARES",
    "TOUR_SECONDS",
    "VERSION",
    "Batch",
    "Board",
    "Chunks",
    "Flow",
    "Kind",
    "Meeting",
    "NoAnswerError",
    "RefusedError",
    "Route",
    "Router",
    "Tour",
    "distances",
    "flow",
    "heat_map",
    "meet",
    "path",
    "tour",
]

MEETING_SECONDS: int
STORED_SQUARES: int
TOUR_SECONDS: int
VERSION: str

class RefusedError(ValueError):
    fault: str

class NoAnswerError(LookupError):
    cause: str
    obstacle: str | None

@type_check_only
class _File(Protocol):
    def read(self, size: int, /) -> bytes: ...

@disjoint_base
class Kind:
    def __new__(
        cls,
        name: str,
        kind: KindLike,
        traits: tuple[float | None, float | None, int | None, str | None, str | None],
        entries: list[str],
        costs: Cells | None,
    ) -> Self: ...
    def _set_typed(self) -> None: ...
    @property
    def _is_typed(self) -> bool: ...
    @property
    def name(self) -> str: ...
    @property
    def weight(self) -> float: ...
    @property
    def delay(self) -> float: ...
    @property
    def size(self) -> int: ...

@final
class Board:
    @staticmethod
    def open(size: tuple[int, int] | None) -> Board: ...
    @staticmethod
    def from_costs(costs: Cells) -> Board: ...
    @staticmethod
    def from_map(
        level: Level,
        layer: str | None,
        letters: list[tuple[str, KindLike]],
        terrain: list[str],
        units: Sequence[Kind],
        marks: str,
        is_stored: bool,
    ) -> Board: ...
    @staticmethod
    def from_fen(
        text: str,
        black: bool | None,
        letters: list[tuple[str, KindLike]],
        units: Sequence[Kind],
        is_forward_up: bool,
    ) -> Board: ...
    def with_walls(self, squares: SquaresLike) -> tuple[Board, bytes]: ...
    def with_hexes(self, layout: HexLayout) -> Board: ...
    def hexes(self) -> HexLayout | None: ...
    def with_units(self, units: Sequence[Kind]) -> Board: ...
    def with_costs(self, costs: list[tuple[Square, float]]) -> Board: ...
    def find(self, sign: str) -> bytes: ...
    def saved(self) -> tuple[Objective, bool, int | None, tuple[str, tuple[int, int]] | None]: ...
    def with_drawing(self, top_left: bool, pieces: list[tuple[str, Square]]) -> Board: ...
    def size(self) -> tuple[int, int] | None: ...
    def top_left(self) -> bool: ...
    def pieces(self) -> list[tuple[str, Square]]: ...
    def square(self, square: SquareLike) -> Square: ...
    def name(self, square: SquareLike) -> str | None: ...
    def costs(self, width: int, height: int) -> Cells: ...
    def cell_size(self) -> float | None: ...
    def square_at(self, point: tuple[float, float]) -> Square: ...
    def point(self, square: SquareLike) -> tuple[float, float] | None: ...
    def read_list(
        self, file: _File, piece: str | None, roles: list[str], has_points: bool
    ) -> tuple[list[tuple[str, Square]], list[str]]: ...
    def scenario(self, file: _File) -> list[tuple[Square, Square, float]]: ...

@final
class Meeting:
    def facts(self) -> tuple[Square, str | None, float, Objective]: ...
    def cost_with_collisions(self) -> int | None: ...
    def places(self) -> list[Square]: ...
    def lower_bound(self) -> float | None: ...
    def squares(self) -> bytes: ...
    def routes(self) -> list[Route]: ...
    def onward(self) -> Route | None: ...
    def svg(self, heat: bool = False) -> str: ...

@final
class Route:
    def facts(self) -> tuple[str, Square, Square, float, int]: ...
    def reached(self) -> bool: ...
    def place(self) -> int | None: ...
    def waits(self) -> int: ...
    def path(self) -> bytes: ...
    def legs(self) -> bytes: ...
    def svg(self) -> str: ...

@final
class Flow:
    def facts(self) -> tuple[str, tuple[int, int]]: ...
    def goals(self) -> bytes: ...
    def cost(self) -> NDArray[np.float64]: ...
    def next(self) -> NDArray[np.int64]: ...
    def goal(self) -> NDArray[np.int32]: ...
    def route(self, start: SquareLike) -> Route | None: ...
    def svg(self) -> str: ...

@final
class Tour:
    def facts(self) -> tuple[str, Square, bool, int]: ...
    def __iter__(self) -> Chunks: ...
    def svg(self) -> str: ...

@final
class Chunks:
    def __iter__(self) -> Self: ...
    def __next__(self) -> bytes: ...

@final
class Router:
    def __new__(cls, board: Board, piece: KindLike | None) -> Self: ...
    def cost(self, start: SquareLike, goal: SquareLike) -> float | None: ...
    def route(self, start: SquareLike, goal: SquareLike, required: bool) -> Route | None: ...

@final
class Batch:
    def __new__(
        cls,
        board: Board,
        piece: KindLike | None,
        objective: Objective,
        method: Method,
        threads: int,
    ) -> Self: ...
    def text(self, text: bytes) -> tuple[list[float | None], list[str]]: ...
    def array(self, cases: NDArray[np.int64]) -> list[float | None]: ...
    def iterable(self, cases: Iterable[PiecesLike]) -> list[float | None]: ...

def meet(
    board: Board,
    pieces: PiecesLike,
    piece: KindLike | None,
    objective: Objective,
    among: SquaresLike | None,
    all: bool,
    routes: bool,
    solid: bool,
    required: bool,
    threads: int,
    terms: tuple[bool, int | None, float, float],
    extras: Extras,
) -> Meeting | None: ...
def path(
    board: Board,
    start: StartLike,
    goal: SquareLike,
    piece: KindLike | None,
    count: bool,
    nearest: bool,
    solid: bool,
    required: bool,
) -> tuple[Route, str | None] | None: ...
def distances(
    board: Board, start: StartLike, piece: KindLike | None, within: float, solid: bool, threads: int
) -> tuple[NDArray[np.float64], int]: ...
def heat_map(
    board: Board,
    pieces: PiecesLike,
    piece: KindLike | None,
    objective: Objective,
    solid: bool,
    threads: int,
    extras: Extras,
) -> tuple[NDArray[np.float64], int]: ...
def flow(
    board: Board,
    goals: SquaresLike,
    piece: KindLike | None,
    within: float,
    solid: bool,
    threads: int,
) -> Flow: ...
def tour(
    board: Board,
    start: StartLike | None,
    piece: KindLike | None,
    closed: bool,
    seconds: float,
    solid: bool,
    required: bool,
) -> Tour | None: ...
