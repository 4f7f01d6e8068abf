"""A share of a simulation's games, to be played on a thread or on another machine."""

import time
import warnings
from dataclasses import dataclass
from typing import Any

from beecore._core.backends import pick_backend
from beecore._core.rules import CHANCE
from beecore._core.tally import Tally
from beecore._games.registry import find_kit
from beecore._library.bots import Player, lineup_of
from beecore._library.edition import Edition
from beecore._library.match import Header, Match
from beecore._library.setup import check_setup


@dataclass(frozen=True)
class Work:
    """It can be pickled."""

    edition: Edition
    options: dict[str, Any]
    bots: list[Player]
    rotate: bool
    seed: int
    backend: str | None

    def header(self) -> Header:
        kit = find_kit(self.edition.game)
        setup = check_setup(kit, len(self.bots), self.options, self.edition)
        return Header(kit, setup, self.edition, self.seed, ("",) * setup.players)

    def play_game(self, match: Match, number: int, tally: Tally) -> None:
        count, streams = len(self.bots), match.backend.stream
        seats = [(at + number * self.rotate) % count for at in range(count)]
        match.stream, choices = (streams.seeded(self.seed, 2 * number + at) for at in (0, 1))
        moves = 0
        while waiting := match.engine.waiting():
            if (seat := waiting[0]) == CHANCE:
                match.roll()
            else:
                bot, moves = self.bots[seats.index(seat)], moves + 1
                match.engine.play(seat, bot.choose(match, seat, choices, warnings.warn))
        tally.count_game(number, moves, len(match.steps), match.engine.standing(), seats)
        for side, points in enumerate(match.result().breakdown):
            tally.categories.update({(side, at): each for at, each in enumerate(points.values())})

    def play(self, numbers: range) -> tuple[Tally, float]:
        """Also returns the seconds that it took."""
        began, header, backend = time.perf_counter(), self.header(), pick_backend(self.backend)
        if backend.simulate and (lineup := lineup_of(self.bots, self.rotate)):
            tally = backend.simulate(header.setup, lineup, self.seed, numbers)
        else:
            tally = Tally()
            for number in numbers:
                self.play_game(Match(header, backend), number, tally)
        return tally, time.perf_counter() - began
