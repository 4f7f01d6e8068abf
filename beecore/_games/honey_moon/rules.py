"""The rules of Honey Moon."""

from collections.abc import Sequence

from beecore._core.rules import CHANCE, Options, Standing, leaders
from beecore._core.stream import Stream
from beecore._games.honey_moon.digs import digs
from beecore._games.honey_moon.state import (
    LONGEST_DIG,
    MOVE_LIMIT,
    PASS,
    PICKLE,
    ROLL,
    SWEETS,
    TIMER_ROLL,
    TURN_LIMIT,
    Did,
    Dig,
    Edition,
    Player,
    State,
    Timing,
    fewest_sweets,
    points_for,
)


def start(edition: Edition, players: int, options: Options) -> State:
    state = State(
        players=[Player(edition.slots) for _ in range(players)],
        side="ab".index(options["side"]),
        single_entrance=options["single_entrance"],
        timing=Timing.FIRST_RUN if players == 1 else Timing.UNTIMED,
        timer=edition.timer,
    )
    state.edition = edition
    return state


def waiting(state: State) -> list[int]:
    return sorted(state.diggers) if state.diggers or state.over else [CHANCE]


def legal(state: State, seat: int) -> list[int]:
    if seat == CHANCE:
        return list(range(ROLL, MOVE_LIMIT))
    own = state.players[seat]
    longest = state.die if state.die > 1 else min(own.slots, LONGEST_DIG)
    return [each.move for each in digs(state, own, state.die, longest)] or [PASS]


def sample(state: State, stream: Stream) -> int:
    return ROLL + stream.below(6)


def can_dig(state: State, own: Player) -> bool:
    """Any longer dig begins with a shorter one."""
    length = 1 if own.slots else 2
    return any(digs(state, own, length, length))


def end_turn(state: State) -> None:
    has_set = any(fewest_sweets(own.counts) for own in state.players)
    stuck = not any(can_dig(state, own) for own in state.players)
    last_run = state.timing == Timing.LAST_RUN
    state.turns += 1
    if state.turns >= TURN_LIMIT or stuck or (last_run and not state.timer):
        state.over = True
        state.tell(Did.ENDED, CHANCE)
    elif not last_run and (has_set or not state.timer):
        state.timing, state.timer = Timing.LAST_RUN, state.edition.timer
        state.tell(Did.TIMER_STARTED, CHANCE, state.timer)


def roll(state: State, face: int) -> None:
    state.die = face
    state.diggers = set(range(len(state.players)))
    state.tell(Did.ROLLED, CHANCE, face)
    if face >= TIMER_ROLL and state.timing != Timing.UNTIMED:
        state.timer -= 1
        state.tell(Did.TIMER_CROSSED, CHANCE, state.timer)


def dig(state: State, seat: int, move: int) -> None:
    own, tunnel = state.players[seat], Dig.of(move)
    state.tell(Did.DUG, seat, move)
    own.entered = True
    if state.die == 1:
        own.slots -= tunnel.length
    for space in tunnel.spaces:
        own.dug.add(space)
        kind = state.sheet.kind(space)
        if kind <= PICKLE:
            own.counts[kind] += 1
        if kind < PICKLE:
            state.tell(Did.FOUND, seat, kind, own.counts[kind])
        if kind == PICKLE:
            state.tell(Did.PICKLED, seat, own.counts[kind])


def apply(state: State, seat: int, move: int) -> None:
    if move >= ROLL:
        roll(state, move - ROLL + 1)
        return
    if move == PASS:
        state.tell(Did.PASSED, seat)
    else:
        dig(state, seat, move)
    state.diggers.remove(seat)
    if not state.diggers:
        end_turn(state)


def ranking(edition: Edition, table: Sequence[Sequence[int]]) -> Standing:
    ranks = [(points_for(edition, counts), sum(counts[:SWEETS])) for counts in table]
    return Standing([points for points, _ in ranks], leaders(ranks))


def standing(state: State) -> Standing:
    return ranking(state.edition, [own.counts for own in state.players])
