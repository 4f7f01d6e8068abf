"""The Python backend."""

from collections.abc import Sequence
from typing import Any, Self

from beecore._core.backends import Bot, Tally
from beecore._core.bot import choose
from beecore._core.rules import CHANCE, Event, Setup, Standing
from beecore._core.stream import Stream

__all__ = ["Engine", "Stream", "score_batch", "simulate"]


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

    def choose(self, seat: int, bot: Bot, stream: Stream) -> int:
        return choose(self.rules, self.state, seat, bot, stream)

    def copy(self) -> Self:
        return type(self)(self.setup, self.setup.unpack(bytes(self)))

    def __bytes__(self) -> bytes:
        return self.rules.state_layout.pack(self.state)


def stir(*values: int) -> int:
    digest = 0
    for value in values:
        digest = (digest ^ value) * 0x9E3779B97F4A7C15 % 2**64
        digest ^= digest >> 32
    return digest


def play_out(setup: Setup, bots: Sequence[Bot], seed: int, number: int) -> Tally:
    chance, choices = Stream.seeded(seed, 2 * number), Stream.seeded(seed, 2 * number + 1)
    engine = Engine(setup)
    tally = Tally(games=1)
    while seats := engine.waiting():
        seat = seats[0]
        if seat == CHANCE:
            setup.rules.apply(engine.state, seat, engine.sample(chance))
            tally.chance_steps += 1
        else:
            setup.rules.apply(engine.state, seat, engine.choose(seat, bots[seat], choices))
            tally.moves += 1

    scores, winners = engine.standing()
    tally.points[: len(scores)] = scores
    tally.draws = int(not winners)
    for side in winners:
        tally.wins[side] = 1
    result = [sum(1 << side for side in winners), *(score % 65536 for score in scores)]
    tally.digest = stir(number, tally.moves, tally.chance_steps, *result)
    return tally


def simulate(setup: Setup, bots: Sequence[Bot], seed: int, numbers: range) -> Tally:
    return sum((play_out(setup, bots, seed, number) for number in numbers), Tally())


def score_batch(setup: Setup, counts: memoryview, sides: int, scores: memoryview) -> None:
    assert setup.rules.score_rows
    columns = len(counts) // len(scores)
    for first in range(0, len(scores), sides):
        rows = [list(counts[at * columns :][:columns]) for at in range(first, first + sides)]
        for side, score in enumerate(setup.rules.score_rows(setup.edition, setup.options, rows)):
            scores[first + side] = score
