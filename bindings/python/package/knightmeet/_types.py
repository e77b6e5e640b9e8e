"""What the arguments may be, and the checks that the library cannot make."""

import operator
import reprlib
from collections.abc import Iterable, Sequence
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from knightmeet._native import Kind

Square: TypeAlias = tuple[int, int]
Objective: TypeAlias = Literal["total", "longest"]
Origin: TypeAlias = Literal["top-left", "bottom-left"]

KindLike: TypeAlias = str | Kind
Mask: TypeAlias = NDArray[np.bool_]
SquareLike: TypeAlias = str | Sequence[SupportsIndex] | NDArray[np.integer[Any]]
SquaresLike: TypeAlias = str | Iterable[SquareLike] | Mask
StartLike: TypeAlias = SquareLike | tuple[KindLike, SquareLike]
PiecesLike: TypeAlias = str | Iterable[StartLike] | Mask

# The library refuses or caps any larger number, just as it does this one.
_HUGE = 1 << 62


@runtime_checkable
class Readable(Protocol):
    """An open file."""

    def read(self) -> str | bytes: ...


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {expected}, not {reprlib.repr(value)}")


def positive(name: str, value: SupportsIndex) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(name, "an integer", value)
    number = operator.index(value)
    if number < 1:
        raise ValueError(f"{name} must be at least 1, not {number}")
    return min(number, _HUGE)
