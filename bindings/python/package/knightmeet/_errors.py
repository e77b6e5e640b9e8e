"""The exception that the native module cannot declare."""

from knightmeet._native import RefusedError


class OutOfMemoryError(RefusedError, MemoryError):
    """A question that is refused because the memory for it could not be had."""
