"""Units, and what the cells of a map cost."""

import math
import operator
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, SupportsFloat, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike

from knightmeet import _arrays, _native
from knightmeet._types import KindLike, positive, wrong_type

Terrain: TypeAlias = Mapping[Any, int | float | Literal["wall"]]


@final
class Unit(_native.Kind):
    """A kind of piece with a name, traits and perhaps ground of its own. It serves as any kind.

    Args:
        name: What answers call it.
        kind: How it moves, such as `"octile"` or another unit.
        weight: Its trip counts this many times in a meeting's cost: any positive number.
        delay: It sets out this late, and counts as delay + weight × its trip.
        size: It covers `size` × `size` squares: 1 to 255.
        corners: Whether a diagonal step may pass the corner of a wall.
        pays: Whether a step pays for its landing, or the mean of its two squares.
        terrain: What the map's cells cost this unit, as in `Board.from_text`.
        costs: Its own `costs[y, x]`, as in `Board.from_costs`, in place of the board's.
    """

    __slots__ = ("_given",)
    _given: tuple[tuple[str, KindLike], dict[str, Any]]

    def __new__(
        cls,
        name: str,
        kind: KindLike = "knight",
        *,
        weight: SupportsFloat | None = None,
        delay: SupportsFloat | None = None,
        size: SupportsIndex | None = None,
        corners: Literal["never", "one", "always"] | None = None,
        pays: Literal["landing", "mean"] | None = None,
        terrain: Terrain | None = None,
        costs: ArrayLike | None = None,
    ) -> Self:
        if not isinstance(name, str):
            raise wrong_type("name", "a str", name)
        if terrain is not None and costs is not None:
            raise ValueError("a unit's costs leave its terrain nothing to say (give one of them)")
        cells = None if costs is None else _arrays.cells_of_costs(costs).copy()
        traits = (
            None if weight is None else _number("weight", weight),
            None if delay is None else _number("delay", delay),
            None if size is None else min(positive("size", size), 1 << 31),
            corners,
            pays,
        )
        unit = super().__new__(cls, name, kind, traits, entries(terrain), cells)
        ground = {"terrain": None if terrain is None else dict(terrain), "costs": cells}
        given = dict(zip(["weight", "delay", "size", "corners", "pays"], traits, strict=True))
        unit._given = (name, kind), {**given, **ground}
        return unit

    if not TYPE_CHECKING:
        # Unpickling leaves this out. The signature is that of __new__.
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            self._set_typed()

    def __getnewargs_ex__(self) -> tuple[tuple[str, KindLike], dict[str, Any]]:
        return self._given

    def __getstate__(self) -> str | None:
        return "typed" if self._is_typed else None

    def __setstate__(self, state: str) -> None:
        self._set_typed()

    def __repr__(self) -> str:
        return f"<Unit {self.name}: {self._given[0][1]}, size {self.size}, weight {self.weight}>"


def entries(terrain: Terrain | None) -> list[str]:
    """Each of a terrain's entries as `CELL=COST`, which the library reads and checks."""
    if terrain is None:
        return []
    if not isinstance(terrain, Mapping):
        raise wrong_type("terrain", "a mapping such as {'~': 4, 0: 'wall'}", terrain)
    return [f"{_cell(cell)}={_cost(cost)}" for cell, cost in terrain.items()]


def _number(name: str, value: SupportsFloat) -> float:
    if isinstance(value, bool | np.bool_) or not hasattr(value, "__float__"):
        raise wrong_type(name, "a number", value)
    try:
        return float(value)
    except OverflowError:
        return math.inf


def _cell(cell: Any) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, range) and cell.step == 1 and cell:
        return f"{cell.start}-{cell.stop - 1}"
    if isinstance(cell, bool | np.bool_) or not hasattr(cell, "__index__"):
        raise wrong_type("a terrain's cell", "a str, an integer or a range in steps of 1", cell)
    return str(operator.index(cell))


def _cost(cost: Any) -> str:
    if isinstance(cost, str) and "=" not in cost:
        return cost
    if isinstance(cost, bool | np.bool_) or not hasattr(cost, "__float__"):
        raise wrong_type("a terrain's cost", "a positive number, 'wall' or inf", cost)
    return "wall" if cost == math.inf else repr(float(cost)).removesuffix(".0")
