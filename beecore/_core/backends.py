"""What the C core and its Python mirror both offer, and the choice between them."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, Protocol, Self

from beecore._core.rules import MAX_SEATS, Event, Setup, Standing
from beecore._errors import BeecoreError, located, unknown


class Bot(IntEnum):
    RANDOM = 0
    NORMAL = 1


@dataclass
class Tally:
    """Sums over games."""

    games: int = 0
    moves: int = 0
    chance_steps: int = 0
    draws: int = 0
    wins: list[int] = field(default_factory=lambda: [0] * MAX_SEATS)
    points: list[int] = field(default_factory=lambda: [0] * MAX_SEATS)
    digest: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.moves + other.moves,
            self.chance_steps + other.chance_steps,
            self.draws + other.draws,
            [one + two for one, two in zip(self.wins, other.wins, strict=True)],
            [one + two for one, two in zip(self.points, other.points, strict=True)],
            (self.digest + other.digest) % 2**64,
        )


class Engine(Protocol):
    """One game's state, as core_c/src/beecore/game.h describes it. Streams are the backend's."""

    @property
    def setup(self) -> Setup: ...
    @property
    def state(self) -> Any:
        """The mirror's dataclass, to be read and not changed."""

    def waiting(self) -> list[int]: ...
    def legal(self, seat: int) -> list[int]: ...
    def play(self, seat: int, move: int, events: list[Event] | None = None) -> bool:
        """Takes a step and adds its events to the list. False if it is refused."""

    def weight(self, outcome: int) -> int: ...
    def sample(self, stream: Any) -> int: ...
    def secret(self) -> bool: ...
    def resample(self, viewer: int, stream: Any) -> None: ...
    def standing(self) -> Standing: ...
    def choose(self, seat: int, bot: Bot, stream: Any) -> int: ...
    def copy(self) -> Self: ...
    def __bytes__(self) -> bytes: ...


class Backend(NamedTuple):
    name: str
    stream: Any  # a class with the methods of stream.Stream
    engine: Callable[[Setup], Engine]
    simulate: Callable[[Setup, Sequence[Bot], int, range], Tally]
    score_batch: Callable[[Setup, memoryview, int, memoryview], None]


@cache
def load(name: str) -> Backend | None:
    try:
        module = import_module("beecore._core." + ("native" if name == "c" else "mirror"))
    except ImportError:
        if name != "c":
            raise
        return None
    return Backend(name, module.Stream, module.Engine, module.simulate, module.score_batch)


def pick_backend(name: str | None = None) -> Backend:
    if name is None and (forced := os.environ.get("BEECORE_BACKEND", "").strip().lower()):
        with located("BEECORE_BACKEND"):
            return pick_backend(forced)
    if name not in (None, "c", "python"):
        raise BeecoreError(unknown("backend", name, ["c", "python"]))
    found = load(name) if name else load("c") or load("python")
    if found is None:
        raise BeecoreError("the C core is not installed: reinstall beecore with a C compiler")
    return found


def backend() -> str:
    """Which engine runs games by default: "c", or "python" where the core was not compiled."""
    return pick_backend().name
