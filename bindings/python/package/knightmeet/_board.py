"""Boards."""

import contextlib
import io
import math
import numbers
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import IO, Any, Literal, NamedTuple, Self, SupportsIndex, final

import numpy as np
from numpy.typing import ArrayLike

from knightmeet import _arrays, _files, _native
from knightmeet._types import (
    Frame,
    HexLayout,
    KindLike,
    Origin,
    Square,
    SquareLike,
    SquaresLike,
    check_not_indices,
    positive,
    wrong_type,
)
from knightmeet._unit import Terrain, Unit, entries


@final
class Trip(NamedTuple):
    """A row of a scenario. `length` is the file's own rounded cost for the `octile` piece."""

    start: Square
    goal: Square
    length: float


@final
class Board:
    """A rectangle or the infinite plane, with its walls and terrain. It never changes.

    `Board()` is the chessboard, `Board(12)` is 12×12 and `Board(12, 9)` is 12 wide and 9 high.
    On these, and on a FEN, `(0, 0)` is a1. On an array or a map it is the top left.
    """

    __slots__ = ("_edits", "_inner", "_source", "_units")
    _inner: _native.Board
    # What it was read from, since its costs do not tell a unit what the cells are.
    _source: dict[str, Any]
    _units: tuple[Unit, ...]
    # What the squares that were edited cost every unit, with 0 for a wall.
    _edits: dict[Square, float]

    def __init__(self, width: SupportsIndex = 8, height: SupportsIndex | None = None) -> None:
        across = positive("width", width)
        size = (across, across if height is None else positive("height", height))
        self._inner = _native.Board.open(size)
        self._source = {"size": size}
        self._units = ()
        self._edits = {}

    @classmethod
    def infinite(cls) -> Self:
        """The board with no edges."""
        return cls._of(_native.Board.open(None), {"size": None})

    @classmethod
    def from_costs(cls, costs: ArrayLike, *, origin: Origin = "top-left") -> Self:
        """A map from `costs[y, x]`: an array, a masked array, a data frame or a list of rows.

        A cost is any positive number. `inf`, `nan` and masked cells are walls. So is 0, unless
        there is a fraction or a `nan`.

        `origin` is the corner where `[0, 0]` is drawn. It decides the names, and which way is up.
        """
        return cls._of_cells(_arrays.cells_of_costs(costs), origin)

    @classmethod
    def from_walls(cls, walls: ArrayLike, *, origin: Origin = "top-left") -> Self:
        """A map from `walls[y, x]`, with True for a wall. `origin` is as in `from_costs`."""
        return cls._of_cells(_arrays.cells_of_walls(walls), origin)

    @classmethod
    def from_file(
        cls,
        path: str | os.PathLike[str],
        *,
        letters: Mapping[str, KindLike] | None = None,
        terrain: Terrain | None = None,
        units: Iterable[Unit] = (),
        marks: Iterable[str] = "",
        layer: str | None = None,
        encoding: str | None = None,
    ) -> Self:
        """A map from a file that holds what `from_text` reads, and from the files that it names.

        Text that has no byte-order mark is UTF-8, or else in Python's codec named `encoding`.
        """
        with contextlib.ExitStack() as stack:

            def beside(name: str) -> IO[bytes]:
                folder = os.path.dirname(os.fsdecode(path))
                return stack.enter_context(_files.opened(os.path.join(folder, name)))

            level = _files.Level(stack.enter_context(_files.opened(path, encoding)), beside)
            legend = _letters(letters), entries(terrain), units, _marks(marks)
            return cls._of_map(level, layer, *legend)

    @classmethod
    def from_text(
        cls,
        text: str | bytes,
        *,
        letters: Mapping[str, KindLike] | None = None,
        terrain: Terrain | None = None,
        units: Iterable[Unit] = (),
        marks: Iterable[str] = "",
        layer: str | None = None,
        files: Mapping[str, str | bytes] | None = None,
    ) -> Self:
        """A picture, a table of numbers, an image's bytes, or a Moving AI, ESRI, Tiled or ROS map.

        In a picture, `.` is open, `#` a wall, `1`-`9` terrain and `KQRBN` pieces.

        Args:
            text: The map.
            letters: What characters stand for pieces, as in `{"N": "horse", "@": cart}`.
            terrain: What cells cost, as in `{"~": 4, 0: "wall", range(3, 10): 2, "other": 1}`.
            units: As for `with_units`. What their terrain names is a cell, even a space.
            marks: Characters of a picture that only mark open squares, as in `"SE"`. Each may
                then stand for its squares. With marks, `KQRBN` are not pieces.
            layer: The tile layer to read, in a Tiled map that has several.
            files: The tilesets or the image that the map names, each under the name that it uses.
        """
        level = _files.Level.in_memory(text, {} if files is None else files)
        return cls._of_map(level, layer, _letters(letters), entries(terrain), units, _marks(marks))

    @classmethod
    def from_fen(
        cls,
        fen: str,
        *,
        side: Literal["white", "black"] | None = None,
        letters: Mapping[str, KindLike] | None = None,
    ) -> Self:
        """A FEN of any size. One side's `KQRBN` are the pieces, and every other man is a wall.

        By default the side is that of the man on a trip's start, or else the side to move. In
        `letters`, a man may be a `"wall"`.
        """
        if not isinstance(fen, str):
            raise wrong_type("fen", "a str", fen)
        if side not in ("white", "black", None):
            raise ValueError(f"side must be 'white' or 'black', not {side!r}")
        source = {"fen": fen, "side": side, "letters": _letters(letters), "forward": "own"}
        return cls._of_fen(source)

    def with_walls(self, squares: SquaresLike) -> Self:
        """A copy of the board, with walls on `squares` too. They stop every unit."""
        check_not_indices("squares", squares)
        inner, added = self._inner.with_walls(squares)
        edits = self._edits | dict.fromkeys(_arrays.pairs(added), 0.0)
        return self._of(inner, self._source, self._units, edits)

    def with_costs(self, costs: Mapping[Any, float | Literal["wall"]]) -> Self:
        """A copy of the board, on which these squares cost every unit so much.

        A cost opens a wall, and `"wall"` or `inf` makes one: `{"c2": 1, (4, 4): "wall"}`.
        """
        if not isinstance(costs, Mapping):
            raise wrong_type("costs", "a mapping such as {'c2': 1, (4, 4): 'wall'}", costs)
        edits = {self.square(square): _cost(cost) for square, cost in costs.items()}
        inner = self._inner.with_costs(list(edits.items()))
        return self._of(inner, self._source, self._units, self._edits | edits)

    def with_units(self, units: Iterable[Unit]) -> Self:
        """A copy of the board, on which text such as `"cart@d3"` may name these units."""
        added = _units(units, [])
        inner = self._inner.with_units(added)
        return self._of(inner, self._source, self._units + added, self._edits)

    def with_hexes(self, layout: HexLayout) -> Self:
        """A copy of the board with a hex for each square, on which the kind is `"hex"`.

        The odd or even rows (`r`) are shoved right, or columns (`q`) down. Squares keep their
        `(x, y)`, which then count from the top left.
        """
        if not isinstance(layout, str):
            raise wrong_type("layout", "a str such as 'odd-r'", layout)
        return self._of(self._inner.with_hexes(layout), self._source, self._units, self._edits)

    @property
    def hexes(self) -> HexLayout | None:
        """How its hexes are laid out, or None if it has squares."""
        return self._inner.hexes()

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

    def find(self, sign: str) -> list[Square]:
        """The squares on which the map has this mark, letter or cell, in reading order."""
        if not (isinstance(sign, str) and len(sign) == 1):
            raise wrong_type("sign", "one character", sign)
        return list(_arrays.pairs(self._inner.find(sign)))

    @property
    def cell_size(self) -> float | None:
        """The side of a square in the coordinates of a ROS map or an ESRI grid, or else None."""
        return self._inner.cell_size()

    def square_at(self, point: Iterable[float]) -> Square:
        """The square that holds the point `(x, y)` of the map's own coordinates."""
        parts = list(point) if isinstance(point, Iterable) else []
        if len(parts) != 2 or not all(isinstance(part, numbers.Real) for part in parts):
            raise wrong_type("point", "two numbers, x and y", point)
        return self._inner.square_at((float(parts[0]), float(parts[1])))

    def point(self, square: SquareLike) -> tuple[float, float] | None:
        """The centre of a square in the map's own coordinates, or None if it has none."""
        return self._inner.point(square)

    def read_list(
        self,
        source: str | os.PathLike[str] | Frame,
        *,
        piece: str | None = None,
        columns: Mapping[str, str] | None = None,
        world: bool = False,
        encoding: str | None = None,
    ) -> list[tuple[str, Square]]:
        """The `(kind, square)` of each piece in a file or a data frame, ready for `meet`.

        Args:
            source: A list, as the command's `--pieces` reads it.
            piece: The kind of each piece that has none. It may name a unit of this board.
            columns: Roles for columns whose names do not tell, as in `{"people": "weight"}`.
            world: Take x and y as a point of the map's own coordinates.
            encoding: As for `from_file`.
        """
        if not isinstance(piece, str | None):
            raise wrong_type("piece", "a str, such as the name of a unit of this board", piece)
        if not isinstance(columns, Mapping | None):
            raise wrong_type("columns", "a mapping such as {'people': 'weight'}", columns)
        roles = [f"{name}={role}" for name, role in (columns or {}).items()]
        if isinstance(source, Frame):
            file: IO[bytes] = io.BytesIO(_files.table_of(source))
        else:
            file = _files.opened(source, encoding)
        with file:
            pieces, skipped = self._inner.read_list(file, piece, roles, bool(world))
        for sentence in skipped:
            warnings.warn(sentence, stacklevel=2)
        return pieces

    def read_scenario(self, path: str | os.PathLike[str]) -> list[Trip]:
        """The rows of a Moving AI scenario file. A row that does not fit this board is an error."""
        with _files.opened(path) as file:
            return [Trip(*row) for row in self._inner.scenario(file)]

    def to_costs(self) -> _arrays.Cells:
        """A new array `costs[y, x]`, as `from_costs` takes it with this board's `origin`.

        It has bytes with 0 for a wall if the costs fit, and otherwise floats with `inf`.
        """
        if self.size is None:
            raise _native.RefusedError("the infinite board does not fit in an array")
        width, height = self.size
        _arrays.check_size(width, height)
        return self._inner.costs(width, height).reshape(height, width)

    def __repr__(self) -> str:
        size = "infinite" if self.size is None else "×".join(map(str, self.size))
        pieces = f", pieces: {len(self.pieces)}" if self.pieces else ""
        hexes = f", hexes {self.hexes}" if self.hexes else ""
        return f"<Board {size}, origin {self.origin}{hexes}{pieces}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        if (self.size, self.origin, self.pieces) != (other.size, other.origin, other.pieces):
            return False
        if self.hexes != other.hexes:
            return False
        if "size" in self._source and "size" in other._source:
            edited = self._edits.keys() | other._edits.keys()
            return all(self._edits.get(it, 1) == other._edits.get(it, 1) for it in edited)
        return np.array_equal(self.to_costs(), other.to_costs())

    def __hash__(self) -> int:
        return hash((self.size, self.origin))

    def __getstate__(self) -> dict[str, Any]:
        source = self._source or {
            "costs": self.to_costs(),
            "origin": self.origin,
            "pieces": self.pieces,
        }
        return source | {"edits": self._edits, "units": self._units, "hexes": self.hexes}

    def __setstate__(self, state: dict[str, Any]) -> None:
        units = state.get("units", ())
        if "size" in state:
            board = self._of(_native.Board.open(state["size"]), {"size": state["size"]})
        elif "fen" in state:
            keys = ("fen", "side", "letters")
            board = self._of_fen(
                {key: state[key] for key in keys} | {"forward": state.get("forward", "up")}
            )
        elif "map" in state:
            legend = state["letters"], state["terrain"], state["read_with"], state.get("marks", "")
            level = _files.Level.in_memory(state["map"], state.get("files", {}))
            board = self._of_map(level, state.get("layer"), *legend, is_stored=True)
        else:
            inner = self.from_costs(state["costs"])._inner
            board = self._of(inner.with_drawing(state["origin"] == "top-left", state["pieces"]), {})
        if state.get("hexes"):
            board = board.with_hexes(state["hexes"])
        edits = {square: cost or math.inf for square, cost in state.get("edits", {}).items()}
        board = board.with_walls(state.get("walls", [])).with_costs(edits)
        self._inner = board._inner.with_units(units)
        self._source = board._source
        self._units = units
        self._edits = board._edits

    @classmethod
    def _of(
        cls,
        inner: _native.Board,
        source: dict[str, Any],
        units: tuple[Unit, ...] = (),
        edits: dict[Square, float] | None = None,
    ) -> Self:
        board = cls.__new__(cls)
        board._inner = inner
        board._source = source
        board._units = units
        board._edits = edits or {}
        return board

    @classmethod
    def _of_fen(cls, source: dict[str, Any]) -> Self:
        units = _units((), source["letters"])
        is_black = None if source["side"] is None else source["side"] == "black"
        is_forward_up = source["forward"] == "up"
        inner = _native.Board.from_fen(
            source["fen"], is_black, source["letters"], units, is_forward_up
        )
        return cls._of(inner, source, units)

    @classmethod
    def _of_map(
        cls,
        level: _files.Level,
        layer: str | None,
        letters: list[tuple[str, KindLike]],
        terrain: list[str],
        units: Iterable[Unit],
        marks: str,
        is_stored: bool = False,
    ) -> Self:
        if not isinstance(layer, str | None):
            raise wrong_type("layer", "a str", layer)
        known = _units(units, letters)
        inner = _native.Board.from_map(level, layer, letters, terrain, known, marks, is_stored)
        source = {**level.copies(), "layer": layer, "letters": letters, "terrain": terrain}
        return cls._of(inner, source | {"read_with": known, "marks": marks}, known)

    @classmethod
    def _of_cells(cls, cells: _arrays.Cells, origin: Origin) -> Self:
        if origin not in ("top-left", "bottom-left"):
            raise ValueError(f"origin must be 'top-left' or 'bottom-left', not {origin!r}")
        inner = _native.Board.from_costs(cells)
        return cls._of(inner.with_drawing(origin == "top-left", []), {})


def _units(units: Iterable[Unit], letters: list[tuple[str, KindLike]]) -> tuple[Unit, ...]:
    given = tuple(units) if isinstance(units, Iterable) else None
    if given is None or not all(isinstance(unit, Unit) for unit in given):
        raise wrong_type("units", "a list of Unit", units)
    return given + tuple(kind for _, kind in letters if isinstance(kind, Unit))


def _marks(marks: Iterable[str]) -> str:
    given = list(marks) if isinstance(marks, Iterable) else [None]
    if not all(isinstance(sign, str) and len(sign) == 1 for sign in given):
        raise wrong_type("marks", "characters, such as 'SE'", marks)
    return "".join(map(str, given))


def _cost(cost: object) -> float:
    if isinstance(cost, str) and cost == "wall":
        return 0.0
    if isinstance(cost, bool) or not isinstance(cost, numbers.Real):
        raise wrong_type("a square's cost", "a number or 'wall'", cost)
    if cost == 0:
        raise ValueError("a square cannot cost 0 (give a positive number, or 'wall')")
    return 0.0 if cost == math.inf else float(cost)


def _letters(letters: Mapping[str, KindLike] | None) -> list[tuple[str, KindLike]]:
    if letters is None:
        return []
    if not isinstance(letters, Mapping):
        raise wrong_type("letters", "a mapping such as {'N': 'horse'}", letters)
    for letter in letters:
        if not (isinstance(letter, str) and len(letter) == 1):
            raise ValueError(f"{letter!r} cannot stand for a piece (use one letter or sign)")
    return list(letters.items())
