"""Boards."""

import io
import os
from collections.abc import Mapping
from typing import Any, Literal, Self, SupportsIndex, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from knightmeet import _arrays, _native
from knightmeet._types import Origin, Square, SquareLike, SquaresLike, positive, wrong_type


@final
class Board:
    """A rectangle or the infinite plane, with its walls and terrain. It never changes.

    `Board()` is the chessboard, `Board(12)` is 12×12 and `Board(12, 9)` is 12 wide and 9 high.
    On these, and on a FEN, `(0, 0)` is a1. On an array or a map it is the top left.
    """

    __slots__ = ("_inner", "_walls")
    _inner: _native.Board
    # All the walls of a board that is not stored square by square, and None for any other.
    _walls: list[Square] | None

    def __init__(self, width: SupportsIndex = 8, height: SupportsIndex | None = None) -> None:
        across = positive("width", width)
        size = (across, across if height is None else positive("height", height))
        self._inner, self._walls = _native.Board.open(size), []

    @classmethod
    def infinite(cls) -> Self:
        """The board with no edges."""
        return cls._of(_native.Board.open(None), [])

    @classmethod
    def from_costs(cls, costs: ArrayLike, *, origin: Origin = "top-left") -> Self:
        """A map from `costs[y, x]`: 0 is a wall, and 1 to 255 is the cost of landing there.

        `origin` is the corner where `[0, 0]` is drawn. It decides the names, and which way is up.
        """
        return cls._of_cells(_arrays.cells_of_costs(costs), origin)

    @classmethod
    def from_walls(cls, walls: ArrayLike, *, origin: Origin = "top-left") -> Self:
        """A map from `walls[y, x]`, with True for a wall. `origin` is as in `from_costs`."""
        return cls._of_cells(_arrays.cells_of_walls(walls), origin)

    @classmethod
    def from_file(
        cls, path: str | os.PathLike[str], *, letters: Mapping[str, str] | None = None
    ) -> Self:
        """A map from a file that holds what `from_text` reads."""
        with open(os.fspath(path), "rb", buffering=0) as file:
            return cls._of(_native.Board.from_map(file, _legend(letters)))

    @classmethod
    def from_text(cls, text: str | bytes, *, letters: Mapping[str, str] | None = None) -> Self:
        """A Moving AI map, or a picture: `.` open, `#` wall, `1`-`9` terrain, `KQRBN` pieces.

        `letters` says what letters stand for, as in `{"N": "horse"}`.
        """
        if not isinstance(text, str | bytes):
            raise wrong_type("text", "a str or bytes", text)
        file = io.BytesIO(text.encode() if isinstance(text, str) else text)
        return cls._of(_native.Board.from_map(file, _legend(letters)))

    @classmethod
    def from_fen(
        cls,
        fen: str,
        *,
        side: Literal["white", "black"] = "white",
        letters: Mapping[str, str] | None = None,
    ) -> Self:
        """A FEN of any size. One side's `KQRBN` are the pieces, and every other man is a wall."""
        if not isinstance(fen, str):
            raise wrong_type("fen", "a str", fen)
        if side not in ("white", "black"):
            raise ValueError(f"side must be 'white' or 'black', not {side!r}")
        return cls._of(_native.Board.from_fen(fen, side == "black", _legend(letters)))

    def with_walls(self, squares: SquaresLike) -> Self:
        """A copy of the board, with walls on `squares` too."""
        inner, added = self._inner.with_walls(squares)
        return self._of(inner, None if self._walls is None else self._walls + added)

    @property
    def size(self) -> tuple[int, int] | None:
        """`(width, height)`, or None for the infinite board."""
        return self._inner.size()

    @property
    def origin(self) -> Origin:
        """The corner where `(0, 0)` is drawn."""
        return "top-left" if self._inner.top_left() else "bottom-left"

    @property
    def pieces(self) -> list[tuple[str, Square]]:
        """The `(kind, square)` of each piece of the picture or the FEN, in reading order."""
        return self._inner.pieces()

    def square(self, square: SquareLike) -> Square:
        """The `(x, y)` of a square such as `"d3"`."""
        return self._inner.square(square)

    def name(self, square: SquareLike) -> str | None:
        """The name of a square such as `(3, 2)`, or None where a coordinate is negative."""
        return self._inner.name(square)

    def to_costs(self) -> NDArray[np.uint8]:
        """A new array `costs[y, x]`, as `from_costs` takes it with this board's `origin`."""
        if self.size is None:
            raise _native.RefusedError("the infinite board does not fit in an array")
        width, height = self.size
        _arrays.check_size(width, height)
        return self._inner.costs(width, height).reshape(height, width)

    def __repr__(self) -> str:
        size = "infinite" if self.size is None else "×".join(map(str, self.size))
        pieces = f", pieces: {len(self.pieces)}" if self.pieces else ""
        return f"<Board {size}, origin {self.origin}{pieces}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        if (self.size, self.origin, self.pieces) != (other.size, other.origin, other.pieces):
            return False
        if self._walls is not None and other._walls is not None:
            return set(self._walls) == set(other._walls)
        return np.array_equal(self.to_costs(), other.to_costs())

    def __hash__(self) -> int:
        return hash((self.size, self.origin))

    def __getstate__(self) -> dict[str, Any]:
        if self._walls is not None:
            return {"size": self.size, "walls": self._walls}
        return {"costs": self.to_costs(), "origin": self.origin, "pieces": self.pieces}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "walls" in state:
            self._inner, self._walls = _native.Board.open(state["size"]).with_walls(state["walls"])
        else:
            inner = self.from_costs(state["costs"])._inner
            self._inner = inner.with_drawing(state["origin"] == "top-left", state["pieces"])
            self._walls = None

    @classmethod
    def _of(cls, inner: _native.Board, walls: list[Square] | None = None) -> Self:
        board = cls.__new__(cls)
        board._inner, board._walls = inner, walls
        return board

    @classmethod
    def _of_cells(cls, cells: NDArray[np.uint8], origin: Origin) -> Self:
        if origin not in ("top-left", "bottom-left"):
            raise ValueError(f"origin must be 'top-left' or 'bottom-left', not {origin!r}")
        height, width = cells.shape
        inner = _native.Board.from_costs(width, height, cells.tobytes())
        return cls._of(inner.with_drawing(origin == "top-left", []))


def _legend(letters: Mapping[str, str] | None) -> dict[str, str]:
    if letters is None:
        return {}
    if not isinstance(letters, Mapping):
        raise wrong_type("letters", "a mapping such as {'N': 'horse'}", letters)
    for letter in letters:
        if not (isinstance(letter, str) and len(letter) == 1):
            raise ValueError(f"{letter!r} cannot stand for a piece (use one letter from A to Z)")
    return dict(letters)
