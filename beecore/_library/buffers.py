"""Takes arrays through the buffer protocol, so that NumPy works without being required."""

from typing import Any

from beecore._errors import BeecoreError


def byte_array(buffer: Any, name: str, writable: bool = False) -> memoryview:
    """A view in the buffer's own shape."""
    try:
        view = memoryview(buffer)
    except (TypeError, ValueError):
        kind = type(buffer).__name__
        raise BeecoreError(f"{name} must be a bytearray or an array of uint8, not {kind}") from None
    if view.format.lstrip("@=<>|") != "B":
        raise BeecoreError(f"{name} must hold unsigned bytes (uint8)")
    if not view.c_contiguous:
        raise BeecoreError(f"{name} must be contiguous: use numpy.ascontiguousarray")
    if writable and view.readonly:
        raise BeecoreError(f"{name} must be writable")
    return view


def flat(view: memoryview) -> memoryview:
    return view.cast("B") if view.nbytes else memoryview(bytearray())
