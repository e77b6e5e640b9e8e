"""The answers. Their squares become Python objects only when asked for."""

from collections.abc import Iterable, Iterator
from dataclasses import InitVar, dataclass, field, fields
from functools import cached_property
from itertools import islice, pairwise
from typing import Any, ClassVar, NamedTuple, final

import numpy as np
from numpy.typing import DTypeLike, NDArray

from knightmeet import _arrays, _native
from knightmeet._types import Objective, Square, SquareLike

# A list of this many tuples takes about a gigabyte.
_LISTED_SQUARES = 10_000_000


def _check_listed(squares: int, remedy: str) -> None:
    if squares > _LISTED_SQUARES:
        raise _native.RefusedError(
            f"a path of {squares:,} squares is past the limit of {_LISTED_SQUARES:,} ({remedy})"
        )


@dataclass(frozen=True, eq=False)
class _Result:
    """Holds the library's answer in `_found`, which a pickle leaves behind."""

    found: InitVar[Any]
    # It is not a field, so that `dataclasses.asdict` leaves it out.
    _found: ClassVar[Any]

    def __post_init__(self, found: Any) -> None:
        object.__setattr__(self, "_found", found)

    def svg(self) -> str:
        """A picture, as an SVG document."""
        return self._drawn()

    def _drawn(self, **options: bool) -> str:
        if self._found is None:
            raise _native.RefusedError("a pickled or copied result has no board to be drawn on")
        document: str = self._found.svg(**options)
        return document

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg()
        except _native.RefusedError:
            return None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Result) or type(other) is not type(self):
            return NotImplemented
        return self._facts() == other._facts() and self._unpacked() == other._unpacked()

    def __hash__(self) -> int:
        return hash(tuple(self._facts().values()))

    def __getstate__(self) -> dict[str, Any]:
        return self._facts() | self._unpacked()

    def _facts(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)} | {"_found": None}

    def _unpacked(self) -> dict[str, Any]:
        """The attributes that are worked out from `_found`."""
        raise NotImplementedError


@final
class Leg(NamedTuple):
    """A short pattern of steps `(dx, dy)`, played `times` times."""

    steps: list[Square]
    times: int


@dataclass(frozen=True, eq=False)
class Route(_Result):
    """A shortest route of one piece. `count` is how many there are, if `path` was asked."""

    _found: ClassVar[_native.Route]
    piece: str
    start: Square
    goal: Square
    cost: float
    moves: int
    count: int | None = field(repr=False)

    @cached_property
    def reached(self) -> bool:
        """False if `nearest=True` has let it end off the goal. `goal` is then where it ends."""
        return self._found is None or self._found.reached()

    @cached_property
    def place(self) -> int | None:
        """In a meeting with `places`, the index of the one where it ends."""
        return None if self._found is None else self._found.place()

    @cached_property
    def path(self) -> list[Square]:
        """Every square that the piece stands on, from the start to the goal."""
        _check_listed(self.moves + 1, "use .legs")
        return list(_arrays.pairs(self._found.path()))

    @cached_property
    def legs(self) -> list[Leg]:
        """The same route as repeated patterns of steps, which stay few on a vast board."""
        pairs = _arrays.pairs(self._found.legs())
        return [Leg(list(islice(pairs, length)), times) for length, times in pairs]

    def _unpacked(self) -> dict[str, Any]:
        path = {"path": self.path} if self.moves < _LISTED_SQUARES else {}
        return {"reached": self.reached, "place": self.place, "legs": self.legs} | path


@dataclass(frozen=True, eq=False)
class Meeting(_Result):
    """A best square to meet on, its name if it has one, and the cost under the objective."""

    _found: ClassVar[_native.Meeting]
    square: Square
    name: str | None
    cost: float
    objective: Objective

    @cached_property
    def routes(self) -> list[Route]:
        """A shortest route for each piece, in order. It is empty with `routes=False`."""
        return [Route(route, *route.facts(), None) for route in self._found.routes()]

    @cached_property
    def onward(self) -> Route | None:
        """The trip on from the meeting, if `then` asked for one."""
        route = None if self._found is None else self._found.onward()
        return None if route is None else Route(route, *route.facts(), None)

    @cached_property
    def places(self) -> list[Square]:
        """If `places` asked, the squares that the pieces go to, sorted. `square` is the first."""
        return [] if self._found is None else self._found.places()

    @cached_property
    def lower_bound(self) -> float | None:
        """If `places` asked, no choice of them costs less. Without a `gap` it is `cost`."""
        return None if self._found is None else self._found.lower_bound()

    @cached_property
    def squares(self) -> list[Square]:
        """Every best square, sorted by x, then y. It is empty unless `all=True`."""
        return list(_arrays.pairs(self._found.squares()))

    def svg(self, *, heat: bool = False) -> str:
        """A picture, as an SVG document. `heat` shades each square by what meeting there costs."""
        return self._drawn(heat=heat)

    def _unpacked(self) -> dict[str, Any]:
        names = ["routes", "squares", "onward", "places", "lower_bound"]
        return {name: getattr(self, name) for name in names}


@final
@dataclass(frozen=True, eq=False)
class TimedRoute(Route):
    """One piece's part in a `Plan`. `path[t]` is its square at time t, and `cost` its arrival."""

    waits: int

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A pickle of version 0.2 has the path alone.
        if "start" not in state:
            path = state["path"]
            steps = [(to[0] - at[0], to[1] - at[1]) for at, to in pairwise(path)]
            legs = [Leg(steps, 1)] if steps else []
            state |= {"start": path[0], "goal": path[-1], "legs": legs}
            state |= {"count": None, "_found": None}
        vars(self).update(state)


@final
@dataclass(frozen=True, eq=False)
class Plan(Meeting):
    """The best meeting without collisions, and what the best one with them costs."""

    cost_with_collisions: int

    @cached_property
    def routes(self) -> list[TimedRoute]:  # type: ignore[override]
        """A timed route for each piece, in order. It is empty with `routes=False`."""
        return [TimedRoute(it, *it.facts(), None, it.waits()) for it in self._found.routes()]


@final
@dataclass(frozen=True, eq=False)
class Flow(_Result):
    """From every square, the cost of one piece's trip to the nearest goal, and the way there."""

    _found: ClassVar[_native.Flow]
    piece: str
    size: tuple[int, int]

    @cached_property
    def goals(self) -> list[Square]:
        """The goals, as they were given."""
        return list(_arrays.pairs(self._found.goals()))

    @cached_property
    def cost(self) -> NDArray[np.float64]:
        """`cost[y, x]`, with `inf` where no route leads to a goal."""
        return self._found.cost().reshape(-1, self.size[0])

    @cached_property
    def next(self) -> NDArray[np.int32]:
        """`next[y, x]` is the `x, y` to move to, or `-1, -1` on a goal and where cost is `inf`."""
        return self._found.next().view(np.int32).reshape(-1, self.size[0], 2)

    @cached_property
    def goal(self) -> NDArray[np.int32]:
        """`goal[y, x]` is the index in `goals` of where a square leads, or -1 where to none."""
        if self._found is None:
            raise _native.RefusedError("a flow field that version 0.2 pickled has no catchments")
        return self._found.goal().reshape(-1, self.size[0])

    def route(self, start: SquareLike) -> Route | None:
        """The route from `start` to its goal, or None where the cost is `inf`."""
        if self._found is None:
            raise _native.RefusedError("a pickled or copied flow has no routes (follow .next)")
        route = self._found.route(start)
        return None if route is None else Route(route, *route.facts(), None)

    def __getstate__(self) -> dict[str, Any]:
        has_goal = self._found is not None or "goal" in vars(self)
        return super().__getstate__() | ({"goal": self.goal} if has_goal else {})

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Flow):
            return NotImplemented
        ours, theirs = self._unpacked().values(), other._unpacked().values()
        return self._facts() == other._facts() and all(map(np.array_equal, ours, theirs))

    def _unpacked(self) -> dict[str, Any]:
        return {"goals": self.goals, "cost": self.cost, "next": self.next}


@final
@dataclass(frozen=True, eq=False)
class Tour(_Result):
    """Every open square once. It is closed if one more move leads back to the start.

    Iterating gives the squares in order without storing them, and `numpy.array(tour)` gives them
    as rows of `x, y`.
    """

    _found: ClassVar[_native.Tour]
    piece: str
    start: Square
    closed: bool
    _length: int = field(repr=False)

    @cached_property
    def path(self) -> list[Square]:
        """The squares in order. The start comes first, and is not repeated."""
        _check_listed(len(self), "iterate over the tour, or pass it to numpy.array")
        return list(self)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Square]:
        for chunk in self._chunks:
            yield from _arrays.pairs(chunk)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a tour holds no array, so one must be made")
        flat = np.empty(2 * len(self), np.int64 if dtype is None else dtype)
        filled = 0
        for chunk in self._chunks:
            numbers = np.frombuffer(chunk, "<i8")
            flat[filled : filled + numbers.size] = numbers
            filled += numbers.size
        return flat.reshape(-1, 2)

    @cached_property
    def _chunks(self) -> Iterable[bytes]:
        return self._found

    def _unpacked(self) -> dict[str, Any]:
        return {"_chunks": list(self._chunks)}
