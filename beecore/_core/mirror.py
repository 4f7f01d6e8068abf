"""The Python backend."""

from typing import Any, Self

from beecore._core.backends import Bot
from beecore._core.bot import any_move, best_move
from beecore._core.rules import CHANCE, Event, Setup, Standing
from beecore._core.search import Search
from beecore._core.stream import Stream

__all__ = ["Engine", "Stream", "score_batch"]


class Engine:
    def __init__(self, setup: Setup, state: Any = None) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.state = state or self.rules.start(setup.edition, setup.players, setup.options)

    def waiting(self) -> list[int]:
        return self.rules.waiting(self.state)

    def legal(self, seat: int) -> list[int]:
        return self.rules.legal(self.state, seat) if seat in self.waiting() else []

    def play(self, seat: int, move: int, events: list[Event] | None = None) -> bool:
        if move not in self.legal(seat):
            return False
        self.state.events = events
        self.rules.apply(self.state, seat, move)
        self.state.events = None
        return True

    def weight(self, outcome: int) -> int:
        return self.rules.weight(self.state, outcome) if self.rules.weight else 1

    def sample(self, stream: Stream) -> int:
        return self.rules.sample(self.state, stream)

    def secret(self) -> bool:
        return bool(self.rules.secret and self.rules.secret(self.state))

    def resample(self, viewer: int, stream: Stream) -> None:
        if self.rules.resample:
            self.rules.resample(self.state, viewer, stream)

    def standing(self) -> Standing:
        scores, winners = self.rules.standing(self.state)
        return Standing(scores, [] if self.waiting() else winners)

    def choose(self, seat: int, bot: Bot, stream: Stream, iterations: int = 0) -> int:
        if bot == Bot.RANDOM:
            return any_move(self.rules, self.state, seat, stream)
        if bot == Bot.HARD:
            (search := self.search(seat, stream)).until(iterations)
            return search.best()
        return best_move(
            self.rules, self.state, seat, self.rules.blur if bot == Bot.EASY else 0, stream
        )

    def search(
        self, seat: int, stream: Stream, thorough: bool = False, also: int | None = None
    ) -> Search:
        return Search(self, seat, stream, thorough, also)

    def play_out(self, bot: Bot, chance: Stream, choices: Stream) -> None:
        while seats := self.waiting():
            move = (
                self.sample(chance) if seats[0] == CHANCE else self.choose(seats[0], bot, choices)
            )
            self.rules.apply(self.state, seats[0], move)

    def observe(self, seat: int) -> bytes:
        return bytes(self.rules.observe(self.state, seat)).ljust(self.rules.observation_size, b"\0")

    def load(self, data: bytes) -> None:
        self.state = self.setup.unpack(data)

    def copy(self) -> Self:
        return type(self)(self.setup, self.setup.unpack(bytes(self)))

    def __bytes__(self) -> bytes:
        return self.rules.state_layout.pack(self.state)


def score_batch(setup: Setup, counts: memoryview, sides: int, scores: memoryview) -> None:
    assert setup.rules.score_rows
    columns = len(counts) // len(scores)
    for first in range(0, len(scores), sides):
        rows = [list(counts[at * columns :][:columns]) for at in range(first, first + sides)]
        for side, score in enumerate(setup.rules.score_rows(setup.edition, setup.options, rows)):
            scores[first + side] = score
