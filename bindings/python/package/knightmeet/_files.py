"""Files and data frames, as the bytes that the library reads."""

import codecs
import csv
import io
import math
import os
from typing import IO, TypeAlias

from knightmeet._types import Frame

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
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    if names != list(range(len(names))):
        writer.writerow(map(str, names))
    for row in zip(*(frame[name] for name in names), strict=True):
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
