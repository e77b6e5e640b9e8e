"""A user's array as bytes or doubles, and pairs out of the library's bytes."""

import struct
from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from knightmeet._native import STORED_SQUARES, RefusedError
from knightmeet._types import Numbers, wrong_type

Cells: TypeAlias = NDArray[np.uint8] | NDArray[np.float64]


def check_size(width: int, height: int) -> None:
    """Refuses a board that is too big to store, before any memory is taken for it."""
    if width * height > STORED_SQUARES:
        raise RefusedError(
            f"a {width}×{height} board is past the limit of 2^28 squares for a stored board"
            " (use a board of at most 16384×16384, or one of the same area)"
        )


def pairs(packed: bytes) -> Iterator[tuple[int, int]]:
    return struct.iter_unpack("<qq", packed)


def cells_of_costs(costs: ArrayLike) -> Cells:
    """A contiguous array, which may be the caller's own. The library checks its values."""
    array = _grid("costs", costs)
    if array.dtype.kind == "b":
        raise TypeError(
            "costs cannot be boolean, as True could mean a wall or an open square"
            " (use Board.from_walls, with True for a wall)"
        )
    if np.ma.is_masked(costs):
        array = np.where(np.ma.asarray(costs).mask, np.inf, array)
    if array.dtype.kind in "iu" and 0 <= array.min(initial=0) <= array.max(initial=0) <= 255:
        return np.require(array, np.uint8, "C")
    return np.require(array, np.float64, ["C", "ALIGNED"])


def numbers(name: str, values: ArrayLike | None) -> Numbers | None:
    """One for each piece."""
    if values is None:
        return None
    array = np.asarray(values)
    if array.dtype.kind not in "iuf" or array.ndim != 1 or np.ma.is_masked(values):
        raise wrong_type(name, "a number for each piece", values)
    return np.require(array, np.float64, ["C", "ALIGNED"])


def cells_of_walls(walls: ArrayLike) -> NDArray[np.uint8]:
    if np.ma.is_masked(walls):
        raise ValueError("walls has masked values (say what they stand for with .filled)")
    remedy = "True or 1 for a wall and False or 0 for an open square, or Board.from_costs"
    is_wall = _exactly(np.bool_, "walls", _grid("walls", walls), remedy)
    return np.require(~is_wall, requirements="C").view(np.uint8)


def _grid(name: str, values: Any) -> NDArray[Any]:
    array = np.asarray(values)
    # A data frame's columns of numbers that may be missing come as objects.
    columns = getattr(values, "dtypes", None)
    if array.dtype.kind == "O" and columns is not None and all(it.kind in "iuf" for it in columns):
        array = values.to_numpy(dtype=np.float64, na_value=np.inf)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must be an array of real numbers, not of dtype {array.dtype}")
    if array.ndim != 2:
        raise ValueError(f"{name} must have two dimensions, [y, x], not the shape {array.shape}")
    check_size(array.shape[1], array.shape[0])
    return array


def _exactly(dtype: type[np.generic], name: str, array: NDArray[Any], remedy: str) -> NDArray[Any]:
    if array.dtype == dtype:
        return array
    with np.errstate(invalid="ignore"):
        cast = array.astype(dtype)
    changed = cast != array
    if changed.any():
        y, x = divmod(int(changed.argmax()), array.shape[1])
        raise ValueError(f"{name}[{y}, {x}] is {array[y, x]!s} (use {remedy})")
    return cast
