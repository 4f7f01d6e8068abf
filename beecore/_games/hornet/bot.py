"""The normal bot wants a narrow lead in the hives that are scored soon, and nectar to buy it."""

from beecore._games.hornet.state import (
    AGGRESSIVE_CARDS,
    AUTO,
    CARD,
    COLLECT,
    DESTROY,
    FIELDS,
    FLY,
    GRABBING,
    HONEY,
    HONEY_PRICE,
    HORNET,
    LOSE,
    MOST_SWITCHED,
    PRODUCE,
    REST,
    SWITCH,
    SWITCHING,
    TAKE,
    TARGET,
    WORKING,
    State,
    appetite,
    category,
    spending_of,
)

RISK = 22
SMALL_PURSE = 8
BY_LEAD = [0, 1, 2, 4, 7, 14, 18, 20, 21]


def urgency(state: State, hive: int) -> int:
    """From 12 for the next hive to be scored, down to 4."""
    ahead = state.turnboard[state.pawn // 2 :]
    return max(12 - ahead.index(hive), 4) if hive in ahead else 0


def worth(state: State, seat: int, hive: int, added: int, removed: int) -> int:
    """What a hive is worth with more of one's own honey, and less of the strongest rival's."""
    rivals = list(state.fields[hive].honey)
    own = rivals.pop(seat) + added
    for _ in range(min(removed, sum(rivals))):
        rivals[rivals.index(max(rivals))] -= 1
    return urgency(state, hive) * BY_LEAD[4 + max(-4, min(own - max(rivals), 4))]


def gain(state: State, seat: int, hive: int, added: int, removed: int) -> int:
    return worth(state, seat, hive, added, removed) - worth(state, seat, hive, 0, 0)


def purse(nectar: int) -> int:
    return 8 * nectar if nectar < SMALL_PURSE else 7 * SMALL_PURSE + nectar


def nectar_gain(state: State, seat: int, change: int) -> int:
    nectar = state.players[seat].nectar
    return purse(nectar + change) - purse(nectar)


def collecting(state: State, seat: int, at: int, most: int) -> int:
    return nectar_gain(state, seat, min(state.nectar[at], most))


def spending(state: State, seat: int, base: int, hive: int, sure: int, markers: int) -> int:
    """Half the markers are expected to land green."""
    pieces = sure + markers // 2
    added = {DESTROY: 0, SWITCH: pieces, PRODUCE: min(pieces, state.room_for(seat, hive))}[base]
    cost = -nectar_gain(state, seat, -(HONEY_PRICE * sure + markers))
    removed = 0 if base == PRODUCE else pieces
    return gain(state, seat, hive, added, removed) + 2 * added - cost // 2 - markers


def best_spending(state: State, seat: int, hive: int, base: int) -> int:
    most = state.players[seat].spendable // HONEY_PRICE if hive in state.open_hives else 0
    if base == SWITCH:
        most = min(most, MOST_SWITCHED, state.fields[hive].rival_honey(seat))
    return max([0, *(spending(state, seat, base, hive, sure, 0) for sure in range(1, most + 1))])


def promise(state: State, seat: int, at: int) -> int:
    hive = gain(state, seat, at, 3, 0) if at in state.open_hives else 0
    return hive // 3 + collecting(state, seat, at, 6) // 4


def flying(state: State, seat: int, origin: int, to: int, most: int) -> int:
    one, other = state.players[seat].hornets
    staying = other if one == origin else one
    arriving = 0 if to == staying else promise(state, seat, to)
    leaving = 0 if one == other else promise(state, seat, origin)
    return collecting(state, seat, to, most) + arriving - leaving


def card_at(state: State, seat: int, card: int, at: int) -> int:
    most = appetite(card, False)
    if card <= GRABBING:
        return collecting(state, seat, at, most)
    if card == SWITCHING:
        return best_spending(state, seat, at, SWITCH)
    if card == WORKING:
        return max(best_spending(state, seat, at, base) for base in (PRODUCE, DESTROY))
    return max([0, *(flying(state, seat, at, to, most) for to in state.fields[at].reach)])


def crowd_likely(state: State, seat: int, card: int) -> bool:
    """Players with nectar tend to spend it, and those without to collect."""
    others = (own for other, own in enumerate(state.players) if other != seat)
    likely = [SWITCHING if own.nectar >= 2 * HONEY_PRICE else GRABBING for own in others]
    return likely.count(card) >= (2 if len(state.players) > 3 else 1)


def rate_card(state: State, seat: int, card: int) -> int:
    own = state.players[seat]
    best = max(card_at(state, seat, card, at) for at in own.hornets)
    if crowd_likely(state, seat, card):
        best //= 2
    if category(card) in map(category, own.cards):
        best -= 2 * RISK
    return best - RISK if card in AGGRESSIVE_CARDS else best


def rate(state: State, seat: int, move: int) -> int:
    if move >= TAKE:
        return move != AUTO
    if move < HONEY:
        return rate_card(state, seat, move - CARD + 1)
    if move < HORNET:
        return gain(state, seat, move - HONEY, 1, 0)
    if move < COLLECT:
        crowded = state.hornets_placed(seat) and move - HORNET == state.players[seat].hornets[0]
        return 0 if crowded else promise(state, seat, move - HORNET)
    most = appetite(state.card, state.is_penalised)
    if move < REST:
        return collecting(state, seat, move - COLLECT, most)
    if move < LOSE:
        return 0
    if move < TARGET:
        return gain(state, seat, move - LOSE, -1, 0)
    if move < SWITCH:
        victim = move - TARGET
        return 4 * state.fields[state.site].honey[victim] + state.players[victim].hives
    if move < FLY:
        return spending(state, seat, *spending_of(move))
    return flying(state, seat, *divmod(move - FLY, FIELDS), most)
