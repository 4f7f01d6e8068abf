"""Keeps a running game's record on disk, a step at a time."""

import heapq
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from beecore._core.backends import pick_backend
from beecore._errors import BeecoreError, located
from beecore._library.files import cause_of, name_of, read_text
from beecore._library.match import Match
from beecore._library.record_reader import read_record
from beecore._library.record_writer import record_text

Warn = Callable[[str], None]


def data_folder() -> Path:
    return platformdirs.user_data_path("beecore", appauthor=False)


def numbered_files(folder: Path) -> Iterator[tuple[int, str]]:
    with suppress(OSError), os.scandir(folder / "games") as files:
        for file in files:
            if found := re.fullmatch(r"([0-9]+)-.*\.txt", file.name):
                yield int(found[1]), file.name


def saved_games(folder: Path, most: int = sys.maxsize) -> list[tuple[int, Path]]:
    """Newest first. They are numbered, because a Pi may not know the time."""
    newest = heapq.nlargest(most, numbered_files(folder))
    return [(number, folder / "games" / name) for number, name in newest]


def unfinished_games(paths: Iterable[Path]) -> Iterator[tuple[Path, Match]]:
    for path in paths:
        with suppress(BeecoreError):
            match = read_record(read_text(path), pick_backend()).match
            if match.engine.waiting():
                yield path, match


def open_locked(path: Path, flags: int) -> int:
    descriptor = os.open(path, os.O_RDWR | getattr(os, "O_BINARY", 0) | flags, 0o666)
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            raise BeecoreError("another table is playing this game") from None
        except OSError:
            pass  # a file system without locks
    return descriptor


def sync_folder(path: Path) -> None:
    """Makes a new file's name survive a power cut, where the system allows."""
    with suppress(OSError):
        descriptor = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


class Journal:
    """A record file. If the disk fails, it warns, and catches up when the disk is back."""

    def __init__(self, path: Path, descriptor: int | None, size: int, warn: Warn) -> None:
        self.path = path
        self.descriptor = descriptor
        self.size = size  # of what is safely written
        self.backlog = b""
        self.warn = warn

    @property
    def saved(self) -> bool:
        return self.descriptor is not None and not self.backlog

    def append(self, text: str) -> None:
        was_failing = bool(self.backlog)
        self.backlog += text.encode()
        if self.descriptor is None:
            return
        try:
            os.lseek(self.descriptor, self.size, os.SEEK_SET)
            rest = self.backlog
            while rest:
                rest = rest[os.write(self.descriptor, rest) :]
            os.fsync(self.descriptor)
        except OSError as error:
            if not was_failing:
                self.warn(unsaved(self.path, error))
            return
        self.size += len(self.backlog)
        self.backlog = b""

    def close(self) -> None:
        if self.descriptor is not None:
            self.append("")
            os.close(self.descriptor)


def unsaved(path: Path, error: OSError) -> str:
    return f"{name_of(path)}: {cause_of(error)}. Play goes on, but is not being saved."


def begin(path: Path, descriptor: int, match: Match, warn: Warn) -> Journal:
    journal = Journal(path, descriptor, 0, warn)
    journal.append(record_text(match))
    sync_folder(path)
    return journal


def save_as(path: Path, match: Match, warn: Warn) -> Journal:
    """Never writes over what a file already holds."""
    with located(name_of(path)):
        try:
            descriptor = open_locked(path, os.O_CREAT)
        except OSError as error:
            raise BeecoreError(cause_of(error)) from None
        if os.fstat(descriptor).st_size:
            os.close(descriptor)
            raise BeecoreError("already exists. Go on with it by --resume, or pick another name")
    return begin(path, descriptor, match, warn)


def save_in(folder: Path, match: Match, warn: Warn) -> Journal:
    """Saves under the next free number."""
    numbers = count(1 + max((number for number, _ in numbered_files(folder)), default=0))
    while True:
        path = folder / "games" / f"{next(numbers):04}-{match.header.setup.rules.name}.txt"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                return begin(path, open_locked(path, os.O_CREAT | os.O_EXCL), match, warn)
        except OSError as error:
            warn(unsaved(path, error))
            return Journal(path, None, 0, warn)


def make_appendable(path: Path, descriptor: int, text: bytes) -> int:
    """Leaves exactly `text` in the file, which may have had a torn line or another encoding."""
    stored = path.read_bytes()
    if stored.startswith(text):
        os.ftruncate(descriptor, len(text))
        return descriptor
    spare = path.with_name(path.name + ".new")
    replacement = open_locked(spare, os.O_CREAT | os.O_TRUNC)
    with open(replacement, "wb", closefd=False) as stream:
        stream.write(text)
    os.fsync(replacement)
    os.close(descriptor)
    spare.replace(path)
    return replacement


def reopen(path: Path, warn: Warn) -> tuple[Match, Journal]:
    with located(name_of(path)):
        text = read_text(path)
        match, torn = read_record(text, pick_backend())
        text = text.rstrip("\0")
        if torn:
            text = text[: text.rfind("\n") + 1]
            warn(f"{name_of(path)}: its unfinished last line is left out.")
        whole = (text if text.endswith("\n") else text + "\n").encode()
        try:
            descriptor = make_appendable(path.resolve(), open_locked(path, 0), whole)
        except OSError as error:
            warn(unsaved(path, error))
            return match, Journal(path, None, 0, warn)
    return match, Journal(path, descriptor, len(whole), warn)
