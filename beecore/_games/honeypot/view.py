"""The state as plain data, with only what a viewer may know."""

from collections.abc import Iterable

from beecore._games.honeypot import scoring
from beecore._games.honeypot.achievements import earned
from beecore._games.honeypot.cards import ACTIONS, NAMES, cards_in
from beecore._games.honeypot.state import DIFFICULTIES, FACE_DOWN, Agent, Phase, Slot, State
from beecore._games.kit import View


def names(slots: Iterable[Slot]) -> list[str]:
    return [NAMES[card] for card in sorted(slot.card for slot in slots)]


def pairs(slots: list[Slot]) -> list[list[str]]:
    """From the top down."""
    return [names(slots[max(top - 2, 0) : top]) for top in range(len(slots), 0, -2)]


def own_cards(state: State, viewer: int) -> View:
    own = state.agents[viewer] if viewer < state.players else Agent()
    if state.solo:
        return {"hand": [], "cache": [], "seen": names(slot for slot in own.cache if slot.seen)}
    hand = own.cache if state.phase == Phase.DEALING else own.hand if own.to_stack else []
    return {"hand": names(hand), "cache": pairs(own.cache[len(hand) :]), "seen": []}


def view(state: State, viewer: int) -> View:
    table, over = scoring.table_of(state), state.phase == Phase.OVER
    bonuses = list(zip(state.edition.bonus, state.bonus_owners, strict=True))
    opened = state.phase not in (Phase.STARTING, Phase.DEALING, Phase.ARRANGING)
    opened = opened and not state.round_ending
    return {
        "phase": state.phase.name.lower(),
        "round": state.round + 1,
        "rounds": state.rounds,
        "family": state.family,
        "difficulty": DIFFICULTIES[state.difficulty - 1] if state.solo else None,
        "marker": state.marker,
        "clockwise": state.clockwise,
        "taker": state.taker if opened else None,
        "arranger": state.arranger if opened and not state.solo else None,
        "revealed": [NAMES[card] for card in state.revealed],
        "actions": [NAMES[ACTIONS[at]] for at in cards_in(state.aside)],
        "face_down": [len(agent.cache) for agent in state.agents[: state.players]],
        **own_cards(state, viewer),
        "deck": state.deck_size,
        "discard": [NAMES[card] for card in cards_in(state.discard)],
        "bonus_seen": [bonus.name for bonus, owner in bonuses if owner != FACE_DOWN],
        "achievements": [earned(state, seat) if over else [] for seat in range(state.players)],
        "players": [
            {
                "cards": [NAMES[card] for card in cards_in(agent.tableau)],
                "bonus": [bonus.name for bonus, owner in bonuses if owner == side and bonus.kept],
                "tokens": agent.tokens,
                "bees": state.bees == side,
                "score": scoring.points(table, side),
            }
            for side, agent in enumerate(state.sides)
        ],
    }


def breakdown(state: State) -> list[dict[str, int]]:
    table = scoring.table_of(state)
    return [scoring.breakdown(table, side) for side in range(len(table.rows))]
