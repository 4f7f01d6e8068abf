"""The rules."""

from beecore._core.rules import CHANCE, Options, Standing
from beecore._core.stream import Stream
from beecore._games.honeypot import cards, scoring
from beecore._games.honeypot.cards import BAD, BLIND_SWAP, CARDS, DEAD_DROP, DECODER, HONEYCOMB
from beecore._games.honeypot.state import (
    BONUS,
    DECLINE,
    DISCARD,
    DRAW,
    FACE_DOWN,
    FIRST,
    HAND,
    KEEP,
    MAX_TOKENS,
    NOBODY,
    PASS,
    RIVAL,
    SOLO_CACHE,
    STACK,
    SWIPE,
    TAKE,
    USE_DROP,
    USE_SWAP,
    Agent,
    Did,
    Edition,
    Phase,
    Slot,
    State,
    cards_to_stack,
)


def begin_round(state: State) -> None:
    state.arranger = state.taker = 0
    state.rival_swiped = state.round_ending = False
    state.phase = Phase.TO_DEAL
    state.tell(Did.ROUND_BEGUN, state.marker, state.round)


def start(edition: Edition, players: int, options: Options) -> State:
    state = State(deck=edition.deck.copy(), players=players, family=options["family"])
    state.edition = edition
    if state.family:
        for card in cards.WATCHES:
            state.deck[card] = 0
    for agent in state.sides:
        agent.tokens = 0 if state.family else edition.tokens
    if state.solo:
        state.difficulty = scoring.difficulty_in(options) or 1
        state.phase = Phase.DEALING
    return state


def waiting(state: State) -> list[int]:
    if state.phase < Phase.ARRANGING:
        return [CHANCE]
    if state.phase == Phase.ARRANGING:
        return [seat for seat, agent in enumerate(state.agents) if agent.to_stack]
    return [] if state.phase == Phase.OVER else [state.taker]


def held(counts: list[int]) -> list[int]:
    return [card for card, count in enumerate(counts) if count]


def legal(state: State, seat: int) -> list[int]:
    match state.phase:
        case Phase.STARTING:
            return [FIRST + player for player in range(state.players)]
        case Phase.DEALING | Phase.DRAWING:
            return [DRAW + card for card in held(state.deck)]
        case Phase.TURNING:
            return sorted({DRAW + slot.card for slot in state.cache})
        case Phase.AWARDING:
            return [BONUS + at for at, owner in enumerate(state.bonus_owners) if owner == FACE_DOWN]
        case Phase.ARRANGING:
            return sorted({STACK + slot.card for slot in state.agents[seat].hand})
        case Phase.DECIDING:
            return [KEEP, PASS]
        case Phase.ORDERING:
            return [USE_SWAP] + [USE_DROP] * bool(state.drops) + [TAKE] * len(state.revealed)
        case Phase.DISCARDING:
            return [DISCARD + card for card in held(state.agents[seat].tableau)]
    return [SWIPE, DECLINE]


def weight(state: State, outcome: int) -> int:
    if state.phase == Phase.TURNING:
        return sum(DRAW + slot.card == outcome for slot in state.cache)
    return state.deck[outcome - DRAW] if outcome < BONUS else 1


def sample(state: State, stream: Stream) -> int:
    if state.phase in (Phase.DEALING, Phase.DRAWING):
        return DRAW + stream.pick(state.deck)
    if state.phase == Phase.TURNING:
        return DRAW + state.cache[stream.below(len(state.cache))].card
    outcomes = legal(state, CHANCE)
    return outcomes[stream.below(len(outcomes))]


def can_draw(state: State) -> bool:
    """Shuffles the discard pile into an empty deck."""
    if not any(state.deck) and any(state.discard):
        state.deck, state.discard = state.discard, state.deck
        for agent in state.agents:
            agent.cache = [slot._replace(old=True) for slot in agent.cache]
        state.tell(Did.RESHUFFLED, CHANCE)
    return any(state.deck)


def begin_turn(state: State, seat: int) -> None:
    state.taker, state.arranger = seat, state.before(seat)
    state.phase = Phase.TO_REVEAL


def deal_on(state: State) -> None:
    state.taker += len(state.agents[state.taker].cache) == (SOLO_CACHE if state.solo else HAND)
    if state.taker < state.players and can_draw(state):
        state.phase = Phase.DEALING
        return
    for agent in [] if state.solo else state.agents:
        agent.to_stack = cards_to_stack(len(agent.cache))
    state.taker, state.phase = 0, Phase.ARRANGING
    if not waiting(state):
        begin_turn(state, state.marker)


def deal(state: State, card: int) -> None:
    cache = state.agents[state.taker].cache
    seen = state.solo and len(cache) < state.edition.rivals[state.difficulty - 1].peeks
    state.deck[card] -= 1
    cache.append(Slot(seen, False, card))
    if seen or not state.solo:
        state.whisper(Did.DEALT, state.taker, card)
    state.phase = Phase.TO_DEAL


def stack(state: State, seat: int, card: int) -> None:
    agent = state.agents[seat]
    at, place = [slot.card for slot in agent.hand].index(card), len(agent.hand) - 1
    agent.cache[at], agent.cache[place] = agent.cache[place], agent.cache[at]
    state.whisper(Did.STACKED, seat, card, agent.stacked // 2)
    agent.to_stack -= 1
    if not agent.to_stack:
        state.tell(Did.PASSED_ON, seat, state.after(seat))
    if not waiting(state):
        begin_turn(state, state.marker)


def gain_tokens(agent: Agent, count: int) -> None:
    agent.tokens = min(agent.tokens + count, MAX_TOKENS)


def sting(state: State) -> None:
    if state.bees != state.taker:
        state.bees = state.taker
        state.tell(Did.STUNG, state.taker)


def take(state: State, card: int) -> None:
    """An action is set aside to be resolved. Any other card joins the tableau."""
    agent = state.agents[state.taker]
    if card in cards.ACTIONS:
        state.aside[card - BLIND_SWAP] += 1
        state.swaps += card == BLIND_SWAP
        state.drops += card == DEAD_DROP
        if card == DECODER:
            gain_tokens(agent, 1)
            state.tell(Did.USED, state.taker, DECODER)
        return
    agent.tableau[card] += 1
    if card == HONEYCOMB:
        sting(state)
    if card in BAD and all(agent.tableau[bad] for bad in BAD):
        for bad in BAD:
            agent.tableau[bad] -= 1
            state.discard[bad] += 1
        agent.sets_shed = min(agent.sets_shed + 1, 255)
        state.tell(Did.SET_SHED, state.taker)


def tell_pair(state: State, kind: Did, pair: list[int], value: int = 0) -> None:
    state.tell(kind, state.taker, pair[0], pair[1] if len(pair) == 2 else CARDS, value)


def keep(state: State) -> None:
    """Beside a blind swap or a dead drop, a plain card waits: its turn may come to matter."""
    tell_pair(state, Did.KEPT, state.revealed)
    pair, state.revealed = state.revealed, []
    waits = pair[-1] in (BLIND_SWAP, DEAD_DROP) and not state.rival_takes
    for card in pair:
        if waits and card not in cards.ACTIONS:
            state.revealed.append(card)
        else:
            take(state, card)
    state.phase = Phase.TO_RESOLVE


def pass_pair(state: State) -> None:
    state.tell(Did.PASSED, state.taker)
    while state.revealed:
        state.discard[state.revealed.pop()] += 1
    state.phase = Phase.TO_REVEAL


def most_bad_intel(state: State) -> int:
    ranks = [
        (scoring.face_value(*counts), sum(counts))
        for counts in ([agent.tableau[bad] for bad in BAD] for agent in state.sides)
    ]
    return ranks.index(max(ranks)) if ranks.count(max(ranks)) == 1 else NOBODY


def close_cache(state: State) -> None:
    if state.solo:
        state.cache.sort(key=lambda slot: slot.card)
    while state.cache:
        pair = sorted(state.cache.pop().card for _ in state.cache[-2:])
        tell_pair(state, Did.LEFT_OVER, pair)
        for card in pair:
            state.discard[card] += 1
    following = state.after(state.after(state.arranger))
    if following == state.marker:
        state.taker, state.round_ending, state.phase = most_bad_intel(state), True, Phase.AWARDING
    else:
        begin_turn(state, following)


def reveal(state: State) -> None:
    if state.solo and state.cache and len(state.revealed) < 2:
        state.phase = Phase.TURNING
        return
    while state.cache and len(state.revealed) < 2:
        state.revealed.append(state.cache.pop().card)
    state.revealed.sort()
    if not state.revealed:
        close_cache(state)
        return
    tell_pair(state, Did.REVEALED, state.revealed, (len(state.cache) + 1) // 2)
    if state.cache and not state.rival_takes:
        state.phase = Phase.DECIDING
    else:
        keep(state)


def turn_up(state: State, card: int) -> None:
    """Of two like cards, the player counts this as the one that they saw."""
    state.cache.remove(max(slot for slot in state.cache if slot.card == card))
    state.revealed.append(card)
    state.phase = Phase.TO_REVEAL


def use(state: State, action: int) -> None:
    if action == BLIND_SWAP:
        state.swaps -= 1
        state.discards = state.draws = 1
    else:
        state.drops -= 1
        state.draws = 2
    state.tell(Did.USED, state.taker, action)


def discard(state: State, card: int) -> None:
    state.agents[state.taker].tableau[card] -= 1
    state.discard[card] += 1
    state.discards -= 1
    state.tell(Did.DISCARDED, state.taker, card)


def rivals_discard(state: State) -> int:
    table = scoring.table_of(state)
    choices = held(state.agents[RIVAL].tableau)
    return max(choices, key=lambda card: scoring.points_with(table, RIVAL, card, -1))


def draw(state: State, card: int) -> None:
    state.deck[card] -= 1
    state.draws -= 1
    state.tell(Did.DREW, state.taker, card)
    take(state, card)


def may_swipe(state: State, side: int) -> bool:
    return bool(state.cache and state.agents[side].tokens and not state.family)


def swipe(state: State) -> None:
    state.agents[state.taker].tokens -= 1
    state.tell(Did.SWIPED, state.taker)
    state.phase = Phase.TO_REVEAL


def end_swiping(state: State) -> None:
    if not state.solo or state.rival_takes:
        close_cache(state)
        return
    state.taker = RIVAL
    if state.cache:
        state.phase = Phase.TO_REVEAL
    else:
        state.draws = state.edition.rivals[state.difficulty - 1].draws
        state.phase = Phase.TO_RESOLVE


def offer_swipe(state: State) -> None:
    seat = state.taker
    if state.players > 2:
        seat = state.after(seat)
        while seat != state.arranger and not may_swipe(state, seat):
            seat = state.after(seat)
    is_arranger = seat == state.arranger and not state.solo
    if not may_swipe(state, seat) or state.rival_swiped or is_arranger:
        end_swiping(state)
    elif state.rival_takes:
        state.rival_swiped = True
        swipe(state)
    else:
        state.taker, state.phase = seat, Phase.SWIPING


def end_round(state: State) -> None:
    if state.round + 1 == state.rounds:
        state.phase = Phase.OVER
        state.tell(Did.ENDED, CHANCE)
    else:
        state.round += 1
        state.marker = (state.marker + 1) % state.players
        begin_round(state)


def resolve_discard(state: State) -> None:
    choices = held(state.agents[state.taker].tableau)
    if not choices:
        state.discards = 0
    elif len(choices) == 1:
        discard(state, choices[0])
    elif state.rival_takes:
        discard(state, rivals_discard(state))
    else:
        state.phase = Phase.DISCARDING


def resolve(state: State) -> None:
    """Does the next thing that a keep or a bonus card calls for."""
    if state.discards:
        resolve_discard(state)
    elif state.draws:
        if can_draw(state):
            state.phase = Phase.DRAWING
        else:
            state.draws = 0
    elif state.swaps and (state.drops or state.revealed) and not state.rival_takes:
        state.phase = Phase.ORDERING
    elif state.drops or state.swaps:
        use(state, DEAD_DROP if state.drops else BLIND_SWAP)
    elif state.revealed:
        take(state, state.revealed.pop())
    else:
        for action in cards.ACTIONS:
            state.discard[action] += state.aside[action - BLIND_SWAP]
        state.aside = [0, 0, 0]
        (end_round if state.round_ending else offer_swipe)(state)


def award(state: State, number: int) -> None:
    bonus = state.edition.bonus[number]
    state.bonus_owners[number] = state.taker
    state.tell(Did.AWARDED, state.taker, number)
    if state.taker == NOBODY:
        end_round(state)
        return
    gain_tokens(state.agents[state.taker], bonus.tokens)
    if bonus.counts_as == HONEYCOMB:
        sting(state)
    if bonus.return_bees and state.bees == state.taker:
        state.bees = NOBODY
    state.discards, state.draws = bonus.discard, bonus.draw
    state.phase = Phase.TO_RESOLVE


def decline(state: State) -> None:
    state.tell(Did.DECLINED, state.taker)
    end_swiping(state)


def take_step(state: State, seat: int, move: int) -> None:
    match state.phase:
        case Phase.STARTING:
            state.marker = move - FIRST
            begin_round(state)
        case Phase.DEALING:
            deal(state, move - DRAW)
        case Phase.ARRANGING:
            stack(state, seat, move - STACK)
        case Phase.TURNING:
            turn_up(state, move - DRAW)
        case Phase.DECIDING:
            (keep if move == KEEP else pass_pair)(state)
        case Phase.SWIPING:
            (swipe if move == SWIPE else decline)(state)
        case Phase.AWARDING:
            award(state, move - BONUS)
        case _:
            if move >= DRAW:
                draw(state, move - DRAW)
            elif move >= DISCARD:
                discard(state, move - DISCARD)
            elif move == TAKE:
                take(state, state.revealed.pop())
            else:
                use(state, BLIND_SWAP if move == USE_SWAP else DEAD_DROP)
            state.phase = Phase.TO_RESOLVE


ONWARD = {Phase.TO_DEAL: deal_on, Phase.TO_REVEAL: reveal, Phase.TO_RESOLVE: resolve}


def apply(state: State, seat: int, move: int) -> None:
    take_step(state, seat, move)
    while state.phase in ONWARD:
        ONWARD[state.phase](state)


def standing(state: State) -> Standing:
    return scoring.judge(scoring.table_of(state))
