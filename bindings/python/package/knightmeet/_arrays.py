"""A user's array as one byte a square, with nothing rounded, and squares out of an array."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from knightmeet._native import STORED_SQUARES, RefusedError
from knightmeet._types import Square


def check_size(width: int, height: int) -> None:
    """Refuses a board that is too big to store, before any memory is taken for it."""
    if width * height > STORED_SQUARES:
        raise RefusedError(
            f"a {width}×{height} board is past the limit of 2^28 squares for a stored board"
            " (use a board of at most 16384×16384, or one of the same area)"
        )


def squares(flat: NDArray[np.int64]) -> list[Square]:
    """`flat` has each square's x and then its y."""
    return list(zip(flat[::2].tolist(), flat[1::2].tolist(), strict=True))


def cells_of_costs(costs: ArrayLike) -> NDArray[np.uint8]:
    array = _grid("costs", costs)
    if array.dtype.kind == "b":
        raise TypeError(
            "costs cannot be boolean, as True could mean a wall or an open square"
            " (use Board.from_walls, with True for a wall)"
        )
    if array.dtype.kind == "f":
        array = np.where(np.isposinf(array), 0, array)
    return _exactly(np.uint8, "costs", array, "0 or inf for a wall, or a whole cost from 1 to 255")


def cells_of_walls(walls: ArrayLike) -> NDArray[np.uint8]:
    remedy = "True or 1 for a wall and False or 0 for an open square, or Board.from_costs"
    return (~_exactly(np.bool_, "walls", _grid("walls", walls), remedy)).view(np.uint8)


def _grid(name: str, values: ArrayLike) -> NDArray[Any]:
    if np.ma.is_masked(values):
        raise ValueError(f"{name} has masked values (say what they stand for with .filled)")
    array = np.asarray(values)
    if array.dtype.kind not in "biufc":
        raise TypeError(f"{name} must be an array of numbers, not of dtype {array.dtype}")
    if array.ndim != 2:
        raise ValueError(f"{name} must have two dimensions, [y, x], not the shape {array.shape}")
    check_size(array.shape[1], array.shape[0])
    return array


def _exactly(dtype: type[np.generic], name: str, array: NDArray[Any], remedy: str) -> NDArray[Any]:
    if array.dtype == dtype:
        return array
    with np.errstate(invalid="ignore"):
        cast = array.real.astype(dtype)
    changed = cast != array
    if changed.any():
        y, x = divmod(int(changed.argmax()), array.shape[1])
        raise ValueError(f"{name}[{y}, {x}] is {array[y, x]!s} (use {remedy})")
    return cast
