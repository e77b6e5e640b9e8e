"""Files and data frames, as the bytes that the library reads."""

import codecs
import csv
import io
import math
import os
from collections.abc import Callable, Mapping
from typing import IO, Self, TypeAlias

from knightmeet._types import Frame, wrong_type

Path: TypeAlias = str | os.PathLike[str]

_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_BINARY_IMAGES = (b"\x89PNG", b"P4", b"P5", b"P6")


def opened(path: Path, encoding: str | None = None) -> IO[bytes]:
    """The file, turned from `encoding` into UTF-8 unless it is marked as Unicode or is an image."""
    if encoding is None:
        return open(os.fspath(path), "rb", buffering=0)
    codecs.lookup(encoding)
    with open(os.fspath(path), "rb") as file:
        data = file.read()
    # The mark of UTF-32 opens with that of UTF-16.
    is_marked = data.startswith(_BYTE_ORDER_MARKS) and not data.startswith(codecs.BOM_UTF32_LE)
    if not is_marked and not data.startswith(_BINARY_IMAGES):
        data = data.decode(encoding).encode()
    return io.BytesIO(data)


def table_of(frame: Frame) -> bytes:
    """`frame` as CSV. Columns that are only numbered get no header."""
    names = list(frame.columns)
    if len(set(names)) < len(names):
        raise ValueError("two columns of the frame have the same name (rename one)")
    columns = [frame[name] for name in names]
    has_header = names != list(range(len(names)))
    # The labels of the rows show one that sums the others up.
    labels = getattr(frame, "index", ())
    if has_header and any(isinstance(label, str) for label in labels):
        names, columns = ["", *names], [labels, *columns]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    if has_header:
        writer.writerow(map(str, names))
    for row in zip(*columns, strict=True):
        writer.writerow("" if isinstance(it, float) and math.isnan(it) else it for it in row)
    return text.getvalue().encode()


class Kept:
    """A file that keeps a copy of what is read from it."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file
        self.copy = io.BytesIO()

    def read(self, size: int) -> bytes:
        chunk = self.file.read(size)
        self.copy.write(chunk)
        return chunk


class Level:
    """A map's file, and the files that it names. What is read of each is kept, for pickles."""

    def __init__(self, file: IO[bytes], find: Callable[[str], IO[bytes] | None]) -> None:
        self.file = Kept(file)
        self._find = find
        self._named: dict[str, Kept] = {}

    @classmethod
    def in_memory(cls, text: str | bytes, files: Mapping[str, str | bytes]) -> Self:
        if not isinstance(files, Mapping):
            raise wrong_type("files", "a mapping such as {'map.pgm': data}", files)

        def find(name: str) -> IO[bytes] | None:
            return _as_file(f"files[{name!r}]", files[name]) if name in files else None

        return cls(_as_file("text", text), find)

    def open(self, name: str) -> Kept | None:
        file = self._find(name)
        if file is None:
            return None
        self._named[name] = Kept(file)
        return self._named[name]

    def copies(self) -> dict[str, bytes | dict[str, bytes]]:
        named = {name: kept.copy.getvalue() for name, kept in self._named.items()}
        return {"map": self.file.copy.getvalue(), "files": named}


def _as_file(name: str, contents: object) -> IO[bytes]:
    if not isinstance(contents, str | bytes):
        raise wrong_type(name, "a str or bytes", contents)
    return io.BytesIO(contents.encode() if isinstance(contents, str) else contents)
