"""The exception and the warning that the native module cannot declare."""

from typing import Literal

from knightmeet._native import RefusedError


class OutOfMemoryError(RefusedError, MemoryError):
    """A question that is refused because the memory for it could not be had."""


class NoteWarning(UserWarning):
    """The answer keeps to the manual, but may not be the one that was meant."""

    topic: Literal["chess-moves", "forward-is-up", "steps-go-up"]
