"""The turn; counts of cards that are discarded, revealed, in hand and in each pair that the
viewer has stacked; then each side from the viewer on."""

from beecore._games.honeypot.cards import CARDS
from beecore._games.honeypot.state import FACE_DOWN, Phase, State


def observe_own(state: State, viewer: int) -> list[int]:
    own, out = state.agents[viewer], [0] * (4 * CARDS)
    hand = (
        own.cache
        if state.phase == Phase.DEALING or state.solo
        else own.hand
        if own.to_stack
        else []
    )
    for at, slot in enumerate(own.cache):
        place = 0 if at < len(hand) else 1 + (len(own.cache) - 1 - at) // 2
        out[place * CARDS + slot.card] += slot.seen or not state.solo
    return out


def observe(state: State, viewer: int) -> list[int]:
    out = [state.phase, state.round, state.swaps, state.drops, state.discards, state.draws]
    out += state.discard + [state.revealed.count(card) for card in range(CARDS)]
    out += observe_own(state, viewer) + [owner == FACE_DOWN for owner in state.bonus_owners]
    for side in [*range(viewer, len(state.sides)), *range(viewer)]:
        own = state.agents[side]
        out += own.tableau + [owner == side for owner in state.bonus_owners]
        out += [own.tokens, len(own.cache)]
        out += [side == each for each in (state.bees, state.marker, state.taker, state.arranger)]
    return out
