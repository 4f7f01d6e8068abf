"""What the C core and its Python mirror both offer, and the choice between them."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple, Protocol, Self

from beecore._core.rules import Event, Setup, Standing
from beecore._core.tally import Tally
from beecore._errors import BeecoreError, located, unknown

WHOLE_WIN = 600
MOST_ITERATIONS = 200_000


class Bot(IntEnum):
    RANDOM = 0
    NORMAL = 1
    EASY = 2
    HARD = 3


class Lineup(NamedTuple):
    bots: list[Bot | None]  # None for a seat that a batch's caller plays
    iterations: list[int]
    rotate: bool


@dataclass
class Candidate:
    move: int
    dropped: bool = False
    playouts: int = 0
    wins: int = 0  # WHOLE_WIN for each, shared among the winners; a draw is shared by all
    worth: int = 0  # the wins, and a little for each point of lead


class Search(Protocol):
    """The hard bot's search, as bot.h describes it."""

    @property
    def candidates(self) -> list[Candidate]: ...
    @property
    def iterations(self) -> int: ...
    def until(self, iterations: int) -> bool: ...
    def best(self) -> int: ...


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
    def choose(self, seat: int, bot: Bot, stream: Any, iterations: int = 0) -> int: ...
    def search(
        self, seat: int, stream: Any, thorough: bool = False, also: int | None = None
    ) -> Search: ...
    def play_out(self, bot: Bot, chance: Any, choices: Any) -> None: ...
    def observe(self, seat: int) -> bytes: ...
    def load(self, data: bytes) -> None: ...
    def copy(self) -> Self: ...
    def __bytes__(self) -> bytes: ...


class Backend(NamedTuple):
    name: str
    stream: Any  # a class with the methods of stream.Stream
    engine: Callable[[Setup], Engine]
    batch: Callable[[Setup, Lineup, int, int], Any]
    score_batch: Callable[[Setup, memoryview, int, memoryview], None]
    simulate: Callable[[Setup, Lineup, int, range], Tally] | None = (
        None  # or it is done step by step
    )


@cache
def load(name: str) -> Backend | None:
    if name == "python":
        from beecore._core import mirror, mirror_batch

        return Backend(name, mirror.Stream, mirror.Engine, mirror_batch.Batch, mirror.score_batch)
    try:
        from beecore._core import native
        from beecore._core import native_bulk as bulk
    except ImportError:
        return None
    return Backend(name, native.Stream, native.Engine, bulk.Batch, bulk.score_batch, bulk.simulate)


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
