"""Reads text files however an editor or a spreadsheet saved them."""

import codecs
import os
from pathlib import Path
from typing import BinaryIO

from beecore._errors import BeecoreError, printable, quoted

MAX_BYTES = 1 << 20
FilePath = str | os.PathLike[str]

MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def guess_encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) >= 4 and data[0] and data[2] and not data[1] | data[3]:
        return "utf-16-le"
    if len(data) >= 4 and data[1] and data[3] and not data[0] | data[2]:
        return "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def tidy(text: str) -> str:
    """Without a byte-order mark or a DOS end-of-file mark, and with one kind of line end."""
    if len(text) > MAX_BYTES:
        raise BeecoreError("larger than the limit of 1 MB")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BeecoreError("larger than the limit of 1 MB")
    return tidy(data.decode(guess_encoding(data), "replace"))


def cause_of(error: Exception) -> str:
    cause = getattr(error, "strerror", None) or str(error)
    return cause[:1].lower() + cause[1:]


def name_of(path: FilePath) -> str:
    if not isinstance(path, str | os.PathLike):
        raise BeecoreError(f"expected the path of a file, not {quoted(path)}")
    return printable(os.fspath(path))


def read_text(path: FilePath) -> str:
    try:
        with Path(path).open("rb") as stream:
            return read_stream(stream)
    except (OSError, ValueError) as error:
        raise BeecoreError(cause_of(error)) from None
