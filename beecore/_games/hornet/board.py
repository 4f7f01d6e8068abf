"""The fields and the turnboard: standard, or made by the players and by chance."""

from beecore._core.rules import CHANCE
from beecore._core.stream import Stream
from beecore._games.hornet.state import (
    ACTION_TILE,
    AUTO,
    EMPTY_FIELDS,
    FIELD_NECTAR,
    FIELDS,
    FLIGHT,
    LAY,
    REMOVE,
    SIDE_NAMES,
    SIDES,
    STEPS,
    TAKE,
    TILE,
    Did,
    Phase,
    State,
    laying_of,
)


def opposite(side: int) -> int:
    return (side + 3) % SIDES


def turned(fences: set[int], turn: int) -> set[int]:
    return {(side + turn) % SIDES for side in fences}


def spot_beside(state: State, field: int, side: int) -> tuple[int, int]:
    across, down = STEPS[SIDE_NAMES[side]]
    return state.fields[field].x + across, state.fields[field].y + down


def beside(state: State, field: int, side: int) -> int | None:
    spot = spot_beside(state, field, side)
    return next((at for at in state.laid if (state.fields[at].x, state.fields[at].y) == spot), None)


def free_sides(state: State) -> list[tuple[int, int]]:
    return [
        (at, side)
        for at in sorted(state.laid)
        for side in range(SIDES)
        if side not in state.fields[at].fences and beside(state, at, side) is None
    ]


def put_field(state: State, at: int, x: int, y: int, fences: set[int]) -> None:
    own = state.fields[at]
    own.x, own.y, own.fences = x, y, set(fences)
    state.laid.add(at)


def one_step_on(state: State, fields: set[int]) -> set[int]:
    return fields.union(*(state.fields[at].neighbours for at in fields))


def find_ways(state: State) -> None:
    """A fence on either field blocks the side that they share."""
    for at in state.laid:
        for side in set(range(SIDES)) - state.fields[at].fences:
            other = beside(state, at, side)
            if other is not None and opposite(side) not in state.fields[other].fences:
                state.fields[at].neighbours.add(other)
    for at in state.laid:
        reach = {at}
        for _ in range(FLIGHT):
            reach = one_step_on(state, reach)
        state.fields[at].reach = reach
        state.nectar[at] = FIELD_NECTAR
    state.unscored = set(state.laid)


def remove_or_lay(state: State) -> None:
    too_many = len(state.in_play - EMPTY_FIELDS) > len(state.edition.hives(len(state.players)))
    state.phase = Phase.REMOVING if too_many else Phase.TAKING


def set_up(state: State, at_random: bool) -> None:
    if at_random:
        state.in_play = set(range(FIELDS))
        remove_or_lay(state)
        return
    state.in_play = state.edition.hives(len(state.players)) | EMPTY_FIELDS
    for at in state.in_play:
        tile = state.edition.tiles[at]
        put_field(state, at, tile.x, tile.y, tile.fences)
    find_ways(state)
    state.turnboard = list(state.edition.turnboard(len(state.players)))
    state.phase = Phase.PLACING


def offer_places(state: State) -> list[int]:
    fences = state.edition.tiles[state.site].fences
    return [
        LAY + (at * SIDES + side) * SIDES + turn
        for at, side in free_sides(state)
        for turn in range(SIDES)
        if opposite(side) not in turned(fences, turn)
    ]


def offer_set_up(state: State) -> list[int]:
    if state.phase == Phase.REMOVING:
        return [REMOVE + hive for hive in sorted(state.in_play - EMPTY_FIELDS)]
    if state.phase == Phase.LAYING:
        return offer_places(state)
    if state.phase == Phase.SHUFFLING:
        return [TILE + tile for tile in sorted(state.undrawn) + [ACTION_TILE] * (state.spare > 0)]
    takes = [TAKE + at for at in sorted(state.in_play - state.laid)]
    return takes if state.automatic else [*takes, AUTO]


def sample_set_up(state: State, stream: Stream) -> int:
    outcomes = offer_set_up(state)
    if state.phase == Phase.SHUFFLING:
        outcomes += [TILE + ACTION_TILE] * (state.spare - 1)
    return outcomes[stream.below(len(outcomes))]


def begin_turnboard(state: State) -> None:
    """The first round is always an action round."""
    state.undrawn = state.in_play - EMPTY_FIELDS
    state.spare = state.edition.turnboard(len(state.players)).count(ACTION_TILE) - 1
    state.turnboard = [ACTION_TILE]
    state.phase = Phase.SHUFFLING


def lay(state: State, seat: int, x: int, y: int, turn: int) -> None:
    put_field(state, state.site, x, y, turned(state.edition.tiles[state.site].fences, turn))
    state.tell(Did.LAID, seat, state.site)
    state.mover = state.next_seat(state.mover)
    state.phase = Phase.TAKING
    if state.laid == state.in_play:
        find_ways(state)
        begin_turnboard(state)
    elif not free_sides(state):
        state.laid = set()
        state.tell(Did.PICKED_UP, seat)


def draw_tile(state: State, drawn: int) -> None:
    """Action tiles after the last hive would never be played."""
    state.turnboard.append(drawn)
    if drawn == ACTION_TILE:
        state.spare -= 1
    else:
        state.undrawn.remove(drawn)
    state.tell(Did.TILE_DRAWN, CHANCE, drawn)
    if not state.undrawn:
        state.phase, state.mover = Phase.PLACING, state.first


def apply_set_up(state: State, seat: int, move: int) -> None:
    if move >= TILE:
        draw_tile(state, move - TILE)
    elif move >= REMOVE:
        state.in_play.remove(move - REMOVE)
        state.tell(Did.REMOVED, seat, move - REMOVE)
        remove_or_lay(state)
    elif move >= LAY:
        neighbour, side, turn = laying_of(move)
        lay(state, seat, *spot_beside(state, neighbour, side), turn)
    elif move == AUTO:
        state.automatic = True
    else:
        state.site = move - TAKE
        state.phase = Phase.LAYING
        if not state.laid:
            lay(state, seat, 2 * FIELDS, FIELDS, 0)
