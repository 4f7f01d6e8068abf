"""The rules."""

from itertools import combinations

from beecore._core.rules import CHANCE, Options, Standing
from beecore._core.stream import Stream
from beecore._games.honey_nectar.state import (
    BANK,
    CANCEL,
    ERASE,
    GOAL,
    GUARD,
    GUARD_AND_BANK,
    KEEP,
    MOVE_LIMIT,
    ROLL_THREE,
    ROLL_TWO,
    STEAL,
    SWARM_GUARDIANS,
    THRESHOLD,
    THRESHOLDS,
    TURN_LIMIT,
    WASP,
    WASP_DICE,
    Comb,
    Did,
    Edition,
    Hive,
    Phase,
    State,
    allotment,
    can_complete,
    faces_of,
    swarms,
)


def begin_play(state: State) -> None:
    state.mover = state.first
    state.phase = Phase.ROLLING if state.threshold else Phase.THRESHOLD_ROLL_OFF


def start(edition: Edition, players: int, options: Options) -> State:
    state = State(threshold=options["threshold"] or 0)
    state.edition = edition
    if options["first"] is not None:
        state.first = options["first"]
        begin_play(state)
    return state


def waiting(state: State) -> list[int]:
    if state.phase <= Phase.ROLLING:
        return [CHANCE]
    return [state.mover] if state.phase < Phase.FILLED else []


def subsets(dice: list[int]) -> list[tuple[int, ...]]:
    return [some for size in range(len(dice) + 1) for some in combinations(dice, size)]


def allotments(state: State) -> list[int]:
    total = sum(state.dice)
    room = GOAL - state.attacker.honey if state.free_combs(state.attacker) else 0
    moves = set()
    for banked in subsets(state.dice):
        if sum(banked) % 2 or sum(banked) > room:
            continue
        moves.add(BANK + sum(banked) // 2)
        rest = state.dice.copy()
        for die in banked:
            rest.remove(die)
        if WASP_DICE in map(sum, subsets(rest)):
            moves.add(WASP + sum(banked) // 2)
    if total % 2 == 0:
        moves.add(GUARD)
        if state.threshold <= total <= room:
            moves.add(GUARD_AND_BANK)
    return sorted(moves)


def legal(state: State, seat: int) -> list[int]:
    match state.phase:
        case Phase.FIRST_ROLL_OFF | Phase.THRESHOLD_ROLL_OFF:
            return list(range(ROLL_TWO, ROLL_THREE))
        case Phase.ROLLING:
            return list(range(ROLL_THREE, MOVE_LIMIT))
        case Phase.PICKING:
            return [THRESHOLD + threshold // 2 for threshold in THRESHOLDS]
        case Phase.ALLOTTING:
            return allotments(state)
        case Phase.CANCELLING:
            return [KEEP, CANCEL]
    base = ERASE if state.phase == Phase.ERASING else STEAL
    return sorted({base + litres // 2 for litres in state.defender.live_combs})


def sample(state: State, stream: Stream) -> int:
    if state.phase == Phase.ROLLING:
        return ROLL_THREE + stream.below(216)
    return ROLL_TWO + stream.below(36)


def end_game(state: State, how: Phase, winner: int) -> bool:
    state.phase, state.mover = how, winner
    state.tell(Did.ENDED, winner, how)
    return True


def judge(state: State, seat: int) -> bool:
    """Ends the game if a hive is full, has overflowed or can no longer be completed."""
    own = state.hives[seat]
    if own.honey == GOAL:
        return end_game(state, Phase.FILLED, seat)
    if own.honey > GOAL:
        return end_game(state, Phase.SPILLED, 1 - seat)
    if not can_complete(own.honey, state.free_combs(own)):
        return end_game(state, Phase.FELL_SHORT, 1 - seat)
    return False


def fill_comb(own: Hive, litres: int) -> None:
    own.combs.append(Comb(litres))
    own.honey += litres


def cross_out(own: Hive, litres: int) -> None:
    own.combs[own.combs.index(Comb(litres))].crossed_out = True
    own.honey -= litres


def next_turn(state: State) -> None:
    state.turns += 1
    state.mover = 1 - state.mover
    state.phase = Phase.ROLLING
    if state.turns >= TURN_LIMIT:
        end_game(state, Phase.DRAWN, 0)


def repel_swarm(own: Hive) -> bool:
    """Three guardians turn a swarm away, and die doing it."""
    if own.guardians < SWARM_GUARDIANS:
        return False
    own.guardians -= SWARM_GUARDIANS
    return True


def steal(state: State, litres: int) -> None:
    cross_out(state.defender, litres)
    fill_comb(state.attacker, litres)
    state.pending -= 1
    state.tell(Did.COMB_STOLEN, state.mover, litres)


def carry_on_swarm(state: State) -> None:
    """Takes combs while there is nothing to choose, then asks or judges."""
    while state.pending:
        combs = state.defender.live_combs
        if len(set(combs)) > 1 and len(combs) > state.pending:
            state.phase = Phase.STEALING
            return
        steal(state, min(combs))
    if not judge(state, state.mover) and not judge(state, 1 - state.mover):
        next_turn(state)


def end_turn(state: State) -> None:
    nectar = state.attacker.nectar
    state.pending = 0
    if not swarms(nectar):
        next_turn(state)
    elif repel_swarm(state.defender):
        state.tell(Did.SWARM_REPELLED, state.mover, nectar)
        next_turn(state)
    else:
        state.attacker.nectar = 0
        state.pending = state.swarm_size(state.attacker, state.defender)
        state.tell(Did.SWARMED, state.mover, nectar, state.pending)
        carry_on_swarm(state)


def store_nectar(state: State) -> None:
    own = state.attacker
    own.nectar += state.pending
    if state.pending:
        state.tell(Did.NECTAR_STORED, state.mover, state.pending, own.nectar)
    if state.pending and own.wasps:
        state.phase = Phase.CANCELLING
    else:
        end_turn(state)


def settle_nectar(state: State, cancel: bool) -> None:
    if cancel:
        state.attacker.nectar -= state.pending
        state.attacker.wasps -= 1
    state.tell(Did.NECTAR_CANCELLED if cancel else Did.NECTAR_KEPT, state.mover, state.pending)
    end_turn(state)


def erase(state: State, litres: int) -> None:
    cross_out(state.defender, litres)
    state.attacker.wasps += 1
    state.tell(Did.COMB_ERASED, state.mover, litres)
    if not judge(state, 1 - state.mover):
        store_nectar(state)


def send_wasp(state: State) -> None:
    values = set(state.defender.live_combs)
    if state.defender.guardians:
        state.defender.guardians -= 1
        state.tell(Did.GUARDIAN_KILLED, state.mover)
        store_nectar(state)
    elif not values:
        state.tell(Did.WASP_MISSED, state.mover)
        store_nectar(state)
    elif len(values) > 1:
        state.phase = Phase.ERASING
    else:
        erase(state, values.pop())


def bank(state: State, litres: int) -> bool:
    """True if that ends the game."""
    fill_comb(state.attacker, litres)
    state.tell(Did.BANKED, state.mover, litres, state.attacker.honey)
    return judge(state, state.mover)


def guard(state: State, with_bank: bool) -> None:
    state.attacker.guardians += 1
    state.tell(Did.GUARDED, state.mover)
    if not with_bank or not bank(state, sum(state.dice)):
        end_turn(state)


def allot(state: State, litres: int, wasp: bool, nectar: int) -> None:
    if litres and bank(state, litres):
        return
    state.pending = nectar
    if wasp:
        send_wasp(state)
    else:
        store_nectar(state)


def roll_off(state: State, one: int, other: int) -> None:
    state.dice[:2] = one, other
    state.tell(Did.ROLLED_OFF, CHANCE, one, other)
    if one == other:
        return
    state.mover = 0 if one > other else 1
    if state.phase == Phase.THRESHOLD_ROLL_OFF:
        state.phase = Phase.PICKING
        return
    state.first = state.mover
    state.tell(Did.GOES_FIRST, state.first)
    begin_play(state)


def roll(state: State, faces: list[int]) -> None:
    state.dice = faces
    state.phase = Phase.ALLOTTING
    state.tell(Did.ROLLED, state.mover, *faces)


def pick_threshold(state: State, threshold: int) -> None:
    state.threshold = threshold
    state.tell(Did.THRESHOLD_SET, state.mover, threshold)
    begin_play(state)


def apply(state: State, seat: int, move: int) -> None:
    match state.phase:
        case Phase.FIRST_ROLL_OFF | Phase.THRESHOLD_ROLL_OFF:
            roll_off(state, *faces_of(move))
        case Phase.ROLLING:
            roll(state, faces_of(move))
        case Phase.PICKING:
            pick_threshold(state, 2 * (move - THRESHOLD))
        case Phase.ALLOTTING if move >= GUARD:
            guard(state, move == GUARD_AND_BANK)
        case Phase.ALLOTTING:
            allot(state, *allotment(move, sum(state.dice)))
        case Phase.ERASING:
            erase(state, 2 * (move - ERASE))
        case Phase.CANCELLING:
            settle_nectar(state, move == CANCEL)
        case Phase.STEALING:
            steal(state, 2 * (move - STEAL))
            carry_on_swarm(state)


def standing(state: State) -> Standing:
    winners = [] if state.phase == Phase.DRAWN else [state.mover]
    return Standing([own.honey for own in state.hives], winners)
