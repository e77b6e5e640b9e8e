"""The questions."""

import math
import numbers
import warnings
from collections.abc import Iterable
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from knightmeet import _native
from knightmeet._board import Board
from knightmeet._results import Flow, Meeting, Route, Tour
from knightmeet._types import (
    KindLike,
    Objective,
    PiecesLike,
    Readable,
    SquareLike,
    SquaresLike,
    StartLike,
    positive,
    wrong_type,
)

_CHESSBOARD = Board()


def meet(
    pieces: PiecesLike = (),
    *,
    board: Board | None = None,
    piece: KindLike | None = None,
    objective: Objective = "total",
    among: SquaresLike | None = None,
    all: bool = False,
    routes: bool = True,
    threads: int | None = None,
) -> Meeting | None:
    """Where the pieces should meet, or None if no square can be reached by them all.

    Args:
        pieces: Each is a square, `"kind@square"` or `(kind, square)`. Any pieces that are drawn
            on the board come before them.
        board: By default the chessboard.
        piece: The kind of each piece that has none of its own. By default the knight.
        objective: Make least the sum of the trips, `"total"`, or the `"longest"` trip.
        among: Meet only on one of these squares.
        all: List every best square in `Meeting.squares`.
        routes: Find each piece's route.
        threads: Use at most this many. By default one for each core.
    """
    found = _native.meet(
        _inner(board), pieces, _kind(piece), objective, among, all, routes, _threads(threads)
    )
    return None if found is None else Meeting(found, *found.facts())


def path(
    start: StartLike,
    goal: SquareLike,
    *,
    board: Board | None = None,
    piece: KindLike | None = None,
    count: bool = False,
    solid: bool = False,
) -> Route | None:
    """One piece's shortest route, or None if it cannot reach the goal.

    With `count`, `Route.count` is the number of shortest routes. With `solid`, here and in
    `distances` and `tour`, every drawn piece but the one on the start is a wall.
    """
    found = _native.path(_solid(board, [start], solid), start, goal, _kind(piece), count)
    if found is None:
        return None
    route, digits = found
    # int() refuses text of more than 4,300 digits, and a count can have more.
    return Route(route, *route.facts(), None if digits is None else int(Decimal(digits)))


def distances(
    start: StartLike,
    *,
    board: Board | None = None,
    piece: KindLike | None = None,
    threads: int | None = None,
    solid: bool = False,
    within: float | None = None,
) -> NDArray[np.float64]:
    """One piece's cost to every square, indexed `[y, x]`.

    It is `inf` where the piece cannot go, and where the cost is more than `within`.
    """
    inner = _solid(board, [start], solid)
    costs, width = _native.distances(inner, start, _kind(piece), _within(within), _threads(threads))
    return costs.reshape(-1, width)


def flow(
    goals: SquaresLike,
    *,
    board: Board | None = None,
    piece: KindLike | None = None,
    within: float | None = None,
    solid: bool = False,
    threads: int | None = None,
) -> Flow:
    """From every square, the cost to the nearest of `goals`, and the next square on the way.

    Args:
        goals: Squares, or a boolean mask indexed `[y, x]`.
        within: Leave out every square that costs more.
        solid: Make a wall of every drawn piece that is not on a goal.
    """
    inner, most = _inner(board), _within(within)
    found = _native.flow(inner, goals, _kind(piece), most, solid, _threads(threads))
    return Flow(found, *found.facts())


def tour(
    start: StartLike = "a1",
    *,
    board: Board | None = None,
    piece: KindLike | None = None,
    closed: bool = False,
    time_limit: float = 10.0,
    solid: bool = False,
) -> Tour | None:
    """A route that visits every open square once, or None if it is proved that there is none.

    With `closed`, one more move must lead back to the start. A knight's tour of an open rectangle
    is constructed. Any other is searched for, and RefusedError ends a search that has taken
    `time_limit` seconds.
    """
    if not isinstance(time_limit, numbers.Real):
        raise wrong_type("time_limit", "a number of seconds", time_limit)
    if not time_limit > 0:
        raise ValueError(f"time_limit must be more than 0 seconds, not {time_limit}")
    found = _native.tour(
        _solid(board, [start], solid), start, _kind(piece), closed, min(time_limit, 1e18)
    )
    return None if found is None else Tour(found, *found.facts())


def batch(
    cases: str | bytes | Readable | Iterable[PiecesLike],
    *,
    board: Board | None = None,
    piece: KindLike | None = None,
    objective: Objective = "total",
    threads: int | None = None,
) -> list[float | None]:
    """The cost of each of many meetings on one board, with None where there is no meeting.

    `cases` is contest text or an open file of it, with one case a line, or an iterable of what
    `meet` takes as pieces. A case has at least two.
    """
    inner, kind, most = _inner(board), _kind(piece), _threads(threads)
    if isinstance(cases, Readable):
        cases = cases.read()
    if not isinstance(cases, str | bytes):
        return _native.batch(inner, cases, kind, objective, most)
    text = cases.encode() if isinstance(cases, str) else cases
    costs, notes = _native.batch_text(inner, text, kind, objective, most)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return costs


def _inner(board: Board | None) -> _native.Board:
    if board is None:
        return _CHESSBOARD._inner
    if not isinstance(board, Board):
        raise wrong_type("board", "a Board, such as Board(12) or Board.from_costs(array)", board)
    return board._inner


def _solid(board: Board | None, starts: PiecesLike, solid: bool) -> _native.Board:
    return _inner(board).solid(starts) if solid else _inner(board)


def _kind(piece: KindLike | None) -> KindLike | None:
    if piece is None or isinstance(piece, str | _native.Kind):
        return piece
    raise wrong_type("piece", "a Unit or a str, such as 'camel', 'WF' or '1,4'", piece)


def _within(within: float | None) -> float:
    if within is None:
        return math.inf
    if isinstance(within, bool) or not isinstance(within, numbers.Real):
        raise wrong_type("within", "a cost", within)
    return max(min(within, 1e18), -1e18)


def _threads(threads: int | None) -> int:
    return 0 if threads is None else min(positive("threads", threads), 1 << 16)
