"""The normal bot takes the most points now. It leans to sweets that it lacks, and saves slots."""

from beecore._games.honey_moon.state import (
    PASS,
    PICKLE,
    SWEETS,
    Dig,
    State,
    fewest_sweets,
    points_for,
)

POINT = 8
SCARCE_SWEET = 14
SLOT = 7


def rate(state: State, seat: int, move: int) -> int:
    if move == PASS:
        return 0
    before, dig = state.players[seat].counts, Dig.of(move)
    counts, rating = list(before), -SLOT * dig.length if state.die == 1 else 0
    for kind in map(state.sheet.kind, dig.spaces):
        if kind < SWEETS and counts[kind] == fewest_sweets(before):
            rating += SCARCE_SWEET
        if kind <= PICKLE:
            counts[kind] += 1
    return rating + POINT * (points_for(state.edition, counts) - points_for(state.edition, before))
