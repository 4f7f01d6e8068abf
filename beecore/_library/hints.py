"""Advice for a seat."""

from typing import NamedTuple

from beecore._core.backends import Bot
from beecore._library.match import Match


class Hint(NamedTuple):
    move: int
    share: float | None  # of the win that the bot expects after it


def hints(match: Match, seat: int) -> list[Hint]:
    """The best first."""
    return [Hint(match.engine.choose(seat, Bot.NORMAL, match.backend.stream.seeded(0, 1)), None)]
