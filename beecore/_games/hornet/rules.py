"""The rules of Hornet."""

from collections import Counter
from math import comb

from beecore._core.rules import CHANCE, Options, Standing, leaders
from beecore._core.stream import Stream
from beecore._games.hornet import board
from beecore._games.hornet.state import (
    ACTION_TILE,
    AGGRESSIVE_CARDS,
    CARD,
    CARDS,
    COLLECT,
    DESTROY,
    FIELDS,
    FIRST_HONEY,
    FIRST_HONEY_PER_HIVE,
    FLY,
    GRABBING,
    GREEN,
    HONEY,
    HONEY_PRICE,
    HORNET,
    LOSE,
    MOST_SWITCHED,
    PLANS,
    PRODUCE,
    REST,
    SAFE_CARDS,
    SWITCH,
    SWITCHING,
    TARGET,
    TIED,
    TILE,
    WINNING_HIVES,
    WORKING,
    Did,
    Edition,
    Phase,
    Player,
    State,
    appetite,
    category,
    spending_of,
)


def start(edition: Edition, players: int, options: Options) -> State:
    first = options["first"]
    state = State(players=[Player() for _ in range(players)], first=first, mover=first)
    state.edition = edition
    board.set_up(state, options["setup"] == "random")
    return state


def waiting(state: State) -> list[int]:
    if state.phase in (Phase.CHOOSING, Phase.OVER):
        return sorted(state.choosers)
    by_chance = state.phase in (Phase.REMOVING, Phase.SHUFFLING, Phase.THROWING)
    return [
        CHANCE if by_chance or (state.automatic and state.phase <= Phase.LAYING) else state.mover
    ]


def places_for_honey(state: State) -> list[int]:
    return [
        hive
        for hive in sorted(state.open_hives)
        if state.room_for(state.mover, hive)
        and state.fields[hive].honey[state.mover] < FIRST_HONEY_PER_HIVE
    ]


def cards_left(state: State, chosen: set[int]) -> list[int]:
    """With two players, each picks one safe card and one aggressive card."""
    if len(state.players) > 2:
        return [] if chosen else list(CARDS)
    kinds = SAFE_CARDS, AGGRESSIVE_CARDS
    return sorted(card for kind in kinds if not chosen & kind for card in kind)


def ready_fields(own: Player) -> list[int]:
    """The fields of the hornets that have not acted."""
    return sorted({at for hornet, at in enumerate(own.hornets, 1) if hornet != own.acted})


def plans(nectar: int, fitting: int) -> list[int]:
    """Every plan that costs up to `nectar` and has at most `fitting` sure pieces."""
    return [
        plan
        for plan, (sure, markers) in enumerate(PLANS)
        if 0 < HONEY_PRICE * sure + markers <= nectar and sure <= fitting
    ]


def switchable(state: State, hive: int) -> int:
    rivals = state.fields[hive].rival_honey(state.mover)
    return min(MOST_SWITCHED, state.actor.spendable // HONEY_PRICE, rivals)


def offer_honey_actions(state: State, hive: int) -> list[int]:
    nectar, offset = state.actor.spendable, len(PLANS) * hive
    if state.card == WORKING:
        room, rivals = (
            state.room_for(state.mover, hive),
            state.fields[hive].rival_honey(state.mover),
        )
        producing = [PRODUCE + offset + plan for plan in plans(nectar, room)]
        return producing + [DESTROY + offset + plan for plan in plans(nectar, rivals)]
    most = switchable(state, hive)
    if state.is_penalised:
        return [DESTROY + offset + PLANS.index((sure, 0)) for sure in range(1, most + 1)]
    return [SWITCH + MOST_SWITCHED * hive + more for more in range(min(most, state.actor.supply))]


def offer_actions(state: State) -> list[int]:
    fields = ready_fields(state.actor)
    if state.card <= GRABBING:
        return [COLLECT + at for at in fields]
    if state.card <= WORKING:
        hives = state.open_hives.intersection(fields)
        spending = sorted(move for hive in hives for move in offer_honey_actions(state, hive))
        return [REST + at for at in fields] + spending
    return [FLY + FIELDS * at + to for at in fields for to in sorted(state.fields[at].reach)]


def targets(state: State) -> list[int]:
    honey = state.fields[state.site].honey
    return [seat for seat, pieces in enumerate(honey) if pieces and seat != state.mover]


def legal(state: State, seat: int) -> list[int]:
    match state.phase:
        case Phase.CHOOSING:
            return [CARD + card - 1 for card in cards_left(state, state.players[seat].cards)]
        case Phase.ACTING:
            return offer_actions(state)
        case Phase.THROWING:
            return [GREEN + green for green in range(state.markers + 1)]
        case Phase.TARGETING:
            return [TARGET + victim for victim in targets(state)]
        case Phase.LOSING:
            return [LOSE + hive for hive in sorted(state.actor.holds)]
        case Phase.PLACING if state.placing_honey:
            return [HONEY + hive for hive in places_for_honey(state)]
        case Phase.PLACING:
            return [HORNET + at for at in sorted(state.in_play)]
    return board.offer_set_up(state)


def sample(state: State, stream: Stream) -> int:
    if state.phase != Phase.THROWING:
        return board.sample_set_up(state, stream)
    # Each marker is one digit of a number in base `odds`, four markers to a number.
    outcome, digits = GREEN, 0
    for marker in range(state.markers):
        if marker % 4 == 0:
            digits = stream.below(state.edition.odds**4)
        digits, digit = divmod(digits, state.edition.odds)
        outcome += digit < state.edition.green
    return outcome


def weight(state: State, outcome: int) -> int:
    if state.phase != Phase.THROWING:
        return state.spare if outcome == TILE + ACTION_TILE else 1
    green, edition = outcome - GREEN, state.edition
    ways: int = edition.green**green * (edition.odds - edition.green) ** (state.markers - green)
    return comb(state.markers, green) * ways


def shift_honey(state: State, hive: int, seat: int, pieces: int) -> None:
    """Moves pieces from a player's supply into a hive, or back."""
    site, own = state.fields[hive], state.players[seat]
    site.honey[seat] += pieces
    site.filled += pieces
    own.supply -= pieces
    own.holds = own.holds | {hive} if site.honey[seat] else own.holds - {hive}


def score_hive(state: State, hive: int) -> None:
    site = state.fields[hive]
    leader, *tied = level = leaders(site.honey[: len(state.players)])
    share = state.nectar[hive] // len(level)
    state.tell(Did.HIVE_TIED if tied else Did.HIVE_WON, leader, hive, site.honey[leader], share)
    for seat, own in enumerate(state.players):
        own.track += site.honey[seat]
        own.holds.discard(hive)
        own.nectar += share if seat in level else 0
        site.honey[seat] = 0
    site.filled = state.nectar[hive] = 0
    site.winner = TIED if tied else leader + 1
    state.unscored.discard(hive)
    state.players[leader].hives += not tied
    if state.players[leader].hives >= WINNING_HIVES:
        state.phase = Phase.OVER


def begin_round(state: State) -> None:
    """Plays scoring rounds until the pawn stands on an action round or the game is over."""
    state.phase = Phase.CHOOSING
    while state.phase == Phase.CHOOSING and state.pawn // 2 < len(state.turnboard):
        due = state.turnboard[state.pawn // 2]
        if due == ACTION_TILE:
            state.choosers = set(range(len(state.players)))
            state.tell(Did.ROUND_BEGUN, state.first)
            return
        score_hive(state, due)
        state.pawn += 2
    state.phase = Phase.OVER
    state.tell(Did.ENDED, CHANCE)


def end_round(state: State) -> None:
    for at in state.unscored:
        state.nectar[at] += 1
    for own in state.players:
        own.acted = 0
    state.first = state.next_seat(state.first)
    state.penalised = set()
    state.pawn += 1
    begin_round(state)


def order_of_play(state: State) -> list[tuple[int, int]]:
    """Cards and their seats. Among equal cards, the nearest to the starting pawn is first."""
    seats = state.seats_from(state.first)
    return [(card, seat) for card in CARDS for seat in seats if card in state.players[seat].cards]


def next_action(state: State) -> None:
    if order := order_of_play(state):
        state.card, state.mover = order[0]
        state.phase = Phase.ACTING
    else:
        end_round(state)


def end_action(state: State) -> None:
    state.actor.cards.discard(state.card)
    next_action(state)


def lose_honey(state: State, hive: int) -> None:
    shift_honey(state, hive, state.mover, -1)
    state.tell(Did.LOST, state.mover, hive)


def take_penalty(state: State) -> None:
    hives = list(state.actor.holds) if state.is_penalised else []
    if len(hives) > 1:
        state.phase = Phase.LOSING
        return
    if hives:
        lose_honey(state, hives[0])
    end_action(state)


def reveal(state: State) -> None:
    order = order_of_play(state)
    counts, crowd = Counter(category(card) for card, _ in order), 3 if len(state.players) > 3 else 2
    state.penalised = {card for card in AGGRESSIVE_CARDS if counts[category(card)] >= crowd}
    for card, seat in order:
        state.tell(Did.REVEALED, seat, card, int(card in state.penalised))
    next_action(state)


def choose(state: State, seat: int, card: int) -> None:
    state.players[seat].cards.add(card)
    state.whisper(Did.CHOSE, seat, card)
    if not cards_left(state, state.players[seat].cards):
        state.choosers.remove(seat)
    if not state.choosers:
        reveal(state)


def send_hornet(state: State, at: int) -> int:
    """Picks the hornet that carries the action out."""
    own = state.actor
    hornet = 1 if own.acted == 1 or own.hornets[0] != at else 0
    own.acted = hornet + 1
    state.site = at
    return hornet


def take_nectar(state: State, at: int) -> int:
    taken = min(state.nectar[at], appetite(state.card, state.is_penalised))
    state.nectar[at] -= taken
    state.actor.nectar += taken
    return taken


def hit(state: State, victim: int) -> None:
    shift_honey(state, state.site, victim, -1)
    shift_honey(state, state.site, state.mover, 0 if state.destroying else 1)
    state.pieces -= 1
    state.tell(Did.DESTROYED if state.destroying else Did.SWITCHED, state.mover, state.site, victim)


def carry_on_hitting(state: State) -> bool:
    """Takes pieces while there is nothing to choose. True when none is left to take."""
    while state.pieces:
        seats = targets(state)
        if len(seats) > 1 and state.fields[state.site].rival_honey(state.mover) > state.pieces:
            state.phase = Phase.TARGETING
            return False
        hit(state, seats[0])
    return True


def work(state: State) -> bool:
    """Successes are used as far as they fit."""
    if state.destroying or state.card == SWITCHING:
        state.pieces = min(state.pieces, state.fields[state.site].rival_honey(state.mover))
        return carry_on_hitting(state)
    made = min(state.pieces, state.room_for(state.mover, state.site))
    shift_honey(state, state.site, state.mover, made)
    state.pieces = 0
    state.tell(Did.PRODUCED, state.mover, state.site, made)
    return True


def declare(state: State, move: int) -> bool:
    base, hive, state.pieces, state.markers = spending_of(move)
    send_hornet(state, hive)
    state.destroying = base == DESTROY
    price = HONEY_PRICE * state.pieces + state.markers
    state.actor.nectar -= price
    state.tell(Did.PAID, state.mover, hive, price, state.markers)
    if state.markers:
        state.phase = Phase.THROWING
    return not state.markers and work(state)


def act(state: State, move: int) -> bool:
    """True if that completes the action."""
    if move >= GREEN:
        state.tell(Did.THREW, state.mover, move - GREEN, state.markers)
        state.pieces += move - GREEN
        state.markers = 0
        return work(state)
    if move >= FLY:
        origin, to = divmod(move - FLY, FIELDS)
        state.actor.hornets[send_hornet(state, origin)] = to
        state.tell(Did.FLEW, state.mover, origin, to, take_nectar(state, to))
    elif move >= SWITCH:
        return declare(state, move)
    elif move >= TARGET:
        hit(state, move - TARGET)
        return carry_on_hitting(state)
    elif move >= REST:
        send_hornet(state, move - REST)
        state.tell(Did.RESTED, state.mover, state.site)
    else:
        send_hornet(state, move - COLLECT)
        state.tell(Did.COLLECTED, state.mover, state.site, take_nectar(state, state.site))
    return True


def place(state: State, move: int) -> None:
    if move < HORNET:
        shift_honey(state, move - HONEY, state.mover, 1)
        state.tell(Did.HONEY_PLACED, state.mover, move - HONEY)
    else:
        state.actor.hornets[state.hornets_placed(state.mover)] = move - HORNET
        state.tell(Did.HORNET_PLACED, state.mover, move - HORNET)
    state.mover = state.next_seat(state.mover)
    state.placed += 1
    if state.placed == (FIRST_HONEY + 2) * len(state.players):
        begin_round(state)


def apply(state: State, seat: int, move: int) -> None:
    if state.phase == Phase.CHOOSING:
        choose(state, seat, move - CARD + 1)
    elif state.phase == Phase.LOSING:
        lose_honey(state, move - LOSE)
        end_action(state)
    elif state.phase > Phase.CHOOSING:
        if act(state, move):
            take_penalty(state)
    elif state.phase == Phase.PLACING:
        place(state, move)
    else:
        board.apply_set_up(state, seat, move)


def standing(state: State) -> Standing:
    ranks = [(own.hives, own.track, own.nectar) for own in state.players]
    return Standing([own.hives for own in state.players], leaders(ranks))


def secret(state: State) -> bool:
    return state.phase == Phase.CHOOSING


def resample(state: State, viewer: int, stream: Stream) -> None:
    for seat, own in enumerate(state.players):
        if secret(state) and seat != viewer:
            count, own.cards = len(own.cards), set()
            for _ in range(count):
                left = cards_left(state, own.cards)
                own.cards.add(left[stream.below(len(left))])
