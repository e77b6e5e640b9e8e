"""The questions."""

import math
import numbers
import warnings
from collections.abc import Iterable, Sized
from decimal import Decimal
from typing import Any, Literal, TypeGuard, final, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from knightmeet import _arrays, _native
from knightmeet._board import Board
from knightmeet._results import Flow, Meeting, Plan, Route, Tour
from knightmeet._types import (
    Extras,
    KindLike,
    Method,
    Objective,
    PiecesLike,
    Readable,
    SquareLike,
    SquaresLike,
    StartLike,
    check_not_indices,
    positive,
    wrong_type,
)

_CHESSBOARD = Board()


@overload
def meet(
    pieces: PiecesLike = ...,
    *,
    board: Board | None = ...,
    piece: KindLike | None = ...,
    weights: ArrayLike | None = ...,
    delays: ArrayLike | None = ...,
    then: StartLike | None = ...,
    objective: Objective | None = ...,
    among: SquaresLike | None = ...,
    places: int | None = ...,
    gap: float = ...,
    all: bool = ...,
    routes: bool = ...,
    required: bool = ...,
    threads: int | None = ...,
    solid: bool = ...,
    collisions: Literal[True] | None = ...,
    time_limit: float | None = ...,
) -> Meeting | None: ...
@overload
def meet(
    pieces: PiecesLike = ...,
    *,
    board: Board | None = ...,
    piece: KindLike | None = ...,
    weights: ArrayLike | None = ...,
    delays: ArrayLike | None = ...,
    then: StartLike | None = ...,
    objective: Objective | None = ...,
    among: SquaresLike | None = ...,
    places: int | None = ...,
    gap: float = ...,
    all: bool = ...,
    routes: bool = ...,
    required: bool = ...,
    threads: int | None = ...,
    collisions: Literal[False],
    time_limit: float | None = ...,
) -> Plan | None: ...
def meet(
    pieces: PiecesLike = (),
    *,
    board: Board | None = None,
    piece: KindLike | None = None,
    weights: ArrayLike | None = None,
    delays: ArrayLike | None = None,
    then: StartLike | None = None,
    objective: Objective | None = None,
    among: SquaresLike | None = None,
    places: int | None = None,
    gap: float = 0,
    all: bool = False,
    routes: bool = True,
    required: bool = False,
    threads: int | None = None,
    solid: bool = False,
    collisions: bool | None = None,
    time_limit: float | None = None,
) -> Meeting | Plan | None:
    """Where the pieces should meet, or None if no square can be reached by them all.

    Args:
        pieces: Each is a square, `"kind@square"` or `(kind, square)`. Any pieces that are drawn
            on the board come before them.
        board: By default the chessboard.
        piece: The kind of each piece that has none of its own. By default that of the piece drawn
            there, or else the board's own: the knight on a plain board. An array has none.
        weights: For each piece, how many times its trip counts: any positive number.
        delays: For each piece, how late it sets out. It counts as delay + weight × its trip.
        then: Go on from the meeting to this square, and add that trip once. The kind is the first
            piece's, without its weight and delay, unless one is given as for a piece.
        objective: Make least the sum of the trips, `"total"`, or the `"longest"` trip.
            By default the total, or what the playground saved with the map.
        among: Meet only on one of these squares.
        places: Choose up to this many squares. Each piece goes to the one that is cheapest for it.
        gap: With `places`, stop once the cost is proved at most this many percent above the best.
        all: List every best square in `Meeting.squares`.
        routes: Find each piece's route.
        required: In place of returning None, raise NoAnswerError, which says why.
        threads: Use at most this many. By default one for each core.
        solid: Make every start a wall to the other pieces, and meet on none.
        collisions: With False, no two pieces share a square before they meet or swap squares,
            they may wait, and the answer is a `Plan`.
        time_limit: With `places` or without collisions, the seconds until RefusedError.
            By default 60.
    """
    check_not_indices("pieces", pieces)
    check_not_indices("among", among)
    avoids_collisions = False
    if _is_empty(pieces):
        _, avoids_collisions, saved_places, saved_goal = _inner(board).saved()
        # Either of the two takes the place of both, since they don't go together.
        if places is None and then is None:
            places, then = saved_places, saved_goal
    if collisions is None:
        collisions = not avoids_collisions
    if collisions and places is None and time_limit is not None:
        raise ValueError(
            "time_limit is for a search that may be long: pass places or collisions=False"
        )
    if isinstance(gap, bool) or not isinstance(gap, numbers.Real):
        raise wrong_type("gap", "a percentage", gap)
    seconds = _seconds(_native.MEETING_SECONDS if time_limit is None else time_limit)
    count = None if places is None else positive("places", places)
    inner, kind, most = _inner(board), _kind(piece), _threads(threads)
    found = _native.meet(
        inner,
        pieces,
        kind,
        _objective(objective, inner),
        among,
        all,
        routes,
        solid,
        required,
        most,
        (bool(collisions), count, gap, seconds),
        _extras(weights, delays, then),
    )
    if found is None:
        return None
    ordinary = found.cost_with_collisions()
    if ordinary is None:
        return Meeting(found, *found.facts())
    return Plan(found, *found.facts(), ordinary)


def heat_map(
    pieces: PiecesLike = (),
    *,
    board: Board | None = None,
    piece: KindLike | None = None,
    weights: ArrayLike | None = None,
    delays: ArrayLike | None = None,
    then: StartLike | None = None,
    objective: Objective | None = None,
    threads: int | None = None,
    solid: bool = False,
) -> NDArray[np.float64]:
    """What meeting on each square costs, indexed `[y, x]`, with `inf` where some piece cannot go.

    The arguments are those of `meet`. It takes one full search for each piece.
    """
    check_not_indices("pieces", pieces)
    inner, most = _inner(board), _threads(threads)
    chosen = _objective(objective, inner)
    if then is None and _is_empty(pieces):
        *_, then = inner.saved()
    extras = _extras(weights, delays, then)
    costs, width = _native.heat_map(inner, pieces, _kind(piece), chosen, solid, most, extras)
    return costs.reshape(-1, width)


def path(
    start: StartLike,
    goal: SquareLike,
    *,
    board: Board | None = None,
    piece: KindLike | None = None,
    count: bool = False,
    nearest: bool = False,
    solid: bool = False,
    required: bool = False,
) -> Route | None:
    """One piece's shortest route, or None if it cannot reach the goal.

    With `count`, `Route.count` is the number of shortest routes. With `solid`, here and in
    `distances` and `tour`, every drawn piece but the one on the start is a wall. With `required`,
    here and in `tour`, NoAnswerError says why there is none.

    With `nearest`, if the goal is a wall or cannot be reached, the route ends on the reachable
    square nearest it in a straight line, and `Route.reached` is False.
    """
    found = _native.path(_inner(board), start, goal, _kind(piece), count, nearest, solid, required)
    if found is None:
        return None
    route, digits = found
    # int() refuses text of more than 4,300 digits, and a count can have more.
    return Route(route, *route.facts(), None if digits is None else int(Decimal(digits)))


@final
class Router:
    """Answers one trip after another on one board, and keeps its buffers between them.

    Without `piece`, a piece that is drawn on a trip's start sets its kind, as in `path`.
    """

    __slots__ = ("_inner",)

    def __init__(self, *, board: Board | None = None, piece: KindLike | None = None) -> None:
        self._inner = _native.Router(_inner(board), _kind(piece))

    def cost(self, start: SquareLike, goal: SquareLike) -> float | None:
        """The least cost, or None if there is no route."""
        return self._inner.cost(start, goal)

    def route(self, start: SquareLike, goal: SquareLike, *, required: bool = False) -> Route | None:
        """A shortest route, as `path` gives it."""
        route = self._inner.route(start, goal, required)
        return None if route is None else Route(route, *route.facts(), None)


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
    costs, width = _native.distances(
        _inner(board), start, _kind(piece), _within(within), solid, _threads(threads)
    )
    return costs.reshape(-1, width)


def flow(
    goals: SquaresLike = (),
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
    check_not_indices("goals", goals)
    inner, most = _inner(board), _within(within)
    found = _native.flow(inner, goals, _kind(piece), most, solid, _threads(threads))
    return Flow(found, *found.facts())


def tour(
    start: StartLike | None = None,
    *,
    board: Board | None = None,
    piece: KindLike | None = None,
    closed: bool = False,
    time_limit: float = _native.TOUR_SECONDS,
    solid: bool = False,
    required: bool = False,
) -> Tour | None:
    """A route that visits every open square once, or None if it is proved that there is none.

    With no `start`, it starts from the one piece that is drawn, or else from a1.
    With `closed`, one more move must lead back to the start. A knight's tour of an open rectangle
    is constructed. Any other is searched for, and RefusedError ends a search that has taken
    `time_limit` seconds.
    """
    seconds = _seconds(time_limit)
    found = _native.tour(_inner(board), start, _kind(piece), closed, seconds, solid, required)
    return None if found is None else Tour(found, *found.facts())


def batch(
    cases: str | bytes | Readable | Iterable[PiecesLike],
    *,
    board: Board | None = None,
    piece: KindLike | None = None,
    objective: Objective = "total",
    method: Method = "auto",
    threads: int | None = None,
) -> list[float | None]:
    """The cost of each of many meetings on one board, with None where there is no meeting.

    `cases` is contest text or an open file of it, with one case a line, or an iterable of what
    `meet` takes as pieces. A case has at least two. An integer array of the shape
    `(cases, pieces, 2)` is the quickest. Every `method` gives the same costs, or refuses.
    """
    solver = _native.Batch(_inner(board), _kind(piece), objective, method, _threads(threads))
    if _is_array_of_cases(cases):
        return solver.array(np.require(cases, np.int64, ["C", "ALIGNED"]))
    if isinstance(cases, Readable):
        cases = cases.read()
    if not isinstance(cases, str | bytes):
        return solver.iterable(cases)
    text = cases.encode() if isinstance(cases, str) else cases
    costs, notes = solver.text(text)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return costs


def _is_array_of_cases(cases: object) -> TypeGuard[NDArray[np.integer[Any]]]:
    """Any other array is read item by item, which finds the fault if it has one."""
    if not isinstance(cases, np.ndarray) or np.ma.isMaskedArray(cases) or cases.ndim != 3:
        return False
    _, pieces, coordinates = cases.shape
    is_whole = cases.dtype.kind == "i" or (cases.dtype.kind == "u" and cases.max(initial=0) < 2**62)
    return bool(is_whole and pieces > 1 and coordinates == 2)


def _is_empty(pieces: PiecesLike) -> bool:
    return isinstance(pieces, Sized) and len(pieces) == 0


def _inner(board: Board | None) -> _native.Board:
    if board is None:
        return _CHESSBOARD._inner
    if not isinstance(board, Board):
        raise wrong_type("board", "a Board, such as Board(12) or Board.from_costs(array)", board)
    return board._inner


def _extras(weights: ArrayLike | None, delays: ArrayLike | None, then: StartLike | None) -> Extras:
    return _arrays.numbers("weights", weights), _arrays.numbers("delays", delays), then


def _objective(objective: Objective | None, board: _native.Board) -> Objective:
    return board.saved()[0] if objective is None else objective


def _kind(piece: KindLike | None) -> KindLike | None:
    if piece is None or isinstance(piece, str | _native.Kind):
        return piece
    raise wrong_type("piece", "a Unit or a str, such as 'camel', 'WF' or '1,4'", piece)


def _seconds(time_limit: float) -> float:
    if not isinstance(time_limit, numbers.Real):
        raise wrong_type("time_limit", "a number of seconds", time_limit)
    if not time_limit > 0:
        raise ValueError(f"time_limit must be more than 0 seconds, not {time_limit}")
    return min(time_limit, 1e18)


def _within(within: float | None) -> float:
    if within is None:
        return math.inf
    if isinstance(within, bool) or not isinstance(within, numbers.Real):
        raise wrong_type("within", "a cost", within)
    return max(min(within, 1e300), -1e300)


def _threads(threads: int | None) -> int:
    return 0 if threads is None else min(positive("threads", threads), 1 << 16)
