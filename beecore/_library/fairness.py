"""How fair the real dice of a game have been."""

import math
from collections import defaultdict
from dataclasses import dataclass

from beecore._library.match import Match

LEAST_EXPECTED = 5  # throws for each side, below which the chi-squared test means little


@dataclass(frozen=True)
class Die:
    name: str
    counts: list[int]  # for each side
    p_value: float | None  # how often a fair one would be this uneven; None with too few throws


def chi_squared_tail(statistic: float, freedom: int) -> float:
    """For odd degrees of freedom, which are all that a coin and a die need."""
    terms = (
        statistic ** (k - 0.5) / math.prod(range(1, 2 * k, 2)) for k in range(1, freedom // 2 + 1)
    )
    return math.erfc(math.sqrt(statistic / 2)) + math.sqrt(2 / math.pi) * math.exp(
        -statistic / 2
    ) * sum(terms)


def p_value(counts: list[int]) -> float | None:
    expected = sum(counts) / len(counts)
    if expected < LEAST_EXPECTED:
        return None
    return chi_squared_tail(
        sum((count - expected) ** 2 / expected for count in counts), len(counts) - 1
    )


def physical_dice(match: Match) -> list[Die]:
    """A record does not tell one marker from another, so they count as one."""
    throw, engine = match.header.setup.rules.display.throw, match.backend.engine(match.header.setup)
    if not throw:
        return []
    counts: dict[str, list[int]] = defaultdict(lambda: [0] * throw.sides)
    for seat, move, physical in match.steps:
        if physical and throw.dice_due(engine.state):
            for die, face in enumerate(throw.faces(engine.state, move), 1):
                counts["markers" if throw.sides == 2 else f"die {die}"][face - 1] += 1
        engine.play(seat, move)
    return [Die(name, sides, p_value(sides)) for name, sides in counts.items()]
