"""The 25 achievements, in the rulebook's order."""

from beecore._games.honeypot import cards, scoring
from beecore._games.honeypot.state import State

SCORES = range(40, 66, 5)
TITLES = [
    *(f"{score} points or more" for score in SCORES),
    "Four honeycombs, and the bees elsewhere",
    "A win in spite of the bees",
    "Three swiping tokens to spare",
    "Not one good intel",
    "Four berries, no more",
    "Five berries, no more",
    "Not one berry",
    "20 points in disguises",
    "All five disguises, with no wild needed",
    "Not one bad intel",
    "A win with 6 points lost to bad intel",
    "A set of bad intel shed",
    "Two sets of good intel",
    "Four dippers",
    "Four codebooks",
    "5 points from one berry jammer",
    "5 points from one wire tap",
    "5 points from one spy camera",
    "10 points from the neighbours",
]


def earned(state: State, seat: int) -> list[int]:
    """Their numbers, from 1, for a game that is over."""
    table = scoring.table_of(state)
    row, points = table.rows[seat], scoring.breakdown(table, seat)
    won, stung = seat in scoring.judge(table).winners, state.bees == seat
    watchers = cards.BERRY_JAMMER, cards.WIRE_TAP, cards.SPY_CAMERA
    met = [
        *(sum(points.values()) >= score for score in SCORES),
        row[cards.HONEYCOMB] >= 4 and not stung,
        won and stung,
        row[scoring.TOKENS] >= 3,
        not any(row[kind] for kind in cards.GOOD),
        row[cards.BERRY] == 4,
        row[cards.BERRY] == 5,
        row[cards.BERRY] == 0,
        points["disguises"] >= 20,
        all(row[kind] for kind in cards.DISGUISES[:-1]),
        points["bad_intel"] == 0,
        won and points["bad_intel"] <= -6,
        state.agents[seat].sets_shed > 0,
        all(row[kind] >= 2 for kind in cards.GOOD),
        row[cards.DIPPER] >= 4,
        row[cards.CODEBOOK] >= 4,
        *(row[card] > 0 and scoring.watched(table, seat, card) >= 5 for card in watchers),
        points["neighbours"] >= 10,
    ]
    return [number for number, is_met in enumerate(met, 1) if is_met]
