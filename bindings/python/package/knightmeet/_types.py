"""What the arguments may be, and the checks that the library cannot make."""

import operator
import reprlib
from collections.abc import Iterable, Sequence
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from knightmeet._native import Kind


@runtime_checkable
class Frame(Protocol):
    """A data frame, such as pandas has."""

    @property
    def columns(self) -> Iterable[Any]: ...
    def __getitem__(self, name: Any, /) -> Any: ...


Square: TypeAlias = tuple[int, int]
Objective: TypeAlias = Literal["total", "longest"]
Method: TypeAlias = Literal["auto", "table", "bfs", "dijkstra", "joint-bfs", "joint-dijkstra"]
HexLayout: TypeAlias = Literal["odd-r", "even-r", "odd-q", "even-q"]
Origin: TypeAlias = Literal["top-left", "bottom-left"]

KindLike: TypeAlias = str | Kind
Mask: TypeAlias = NDArray[np.bool_]
SquareLike: TypeAlias = str | Sequence[SupportsIndex] | NDArray[np.integer[Any]]
SquaresLike: TypeAlias = str | Iterable[SquareLike] | Mask | Frame
StartLike: TypeAlias = SquareLike | tuple[KindLike, SquareLike]
PiecesLike: TypeAlias = str | Iterable[StartLike] | Mask | Frame
Numbers: TypeAlias = NDArray[np.float64]
# The weights, the delays, and the goal of the trip after.
Extras: TypeAlias = tuple[Numbers | None, Numbers | None, StartLike | None]

# The library refuses or caps any larger number, just as it does this one.
_HUGE = 1 << 62


@runtime_checkable
class Readable(Protocol):
    """An open file."""

    def read(self) -> str | bytes: ...


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {expected}, not {reprlib.repr(value)}")


def positive(name: str, value: SupportsIndex) -> int:
    if isinstance(value, bool | np.bool_) or not hasattr(value, "__index__"):
        raise wrong_type(name, "an integer", value)
    number = operator.index(value)
    if number < 1:
        raise ValueError(f"{name} must be at least 1, not {number}")
    return min(number, _HUGE)


def check_not_indices(name: str, squares: object) -> None:
    """`numpy.nonzero` gives the rows and the columns, which for two hits look like two squares."""
    if not (isinstance(squares, tuple) and len(squares) == 2):
        return
    if all(isinstance(it, np.ndarray) and it.ndim == 1 for it in squares):
        raise TypeError(
            f"{name} is a tuple of two arrays, which could be rows and columns, or two squares"
            " (for numpy.nonzero(mask), pass the mask itself; for two squares, pass a list)"
        )
