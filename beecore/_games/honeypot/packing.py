"""The bytes of state.h's structs."""

from typing import Any

from beecore._core.layout import BYTE, FLAG, Array, Counted, Number, Struct
from beecore._games.honeypot.cards import CARDS, TABLEAU_CARDS
from beecore._games.honeypot.state import (
    BONUS_CARDS,
    SOLO_CACHE,
    Agent,
    Bonus,
    Edition,
    Phase,
    Rival,
    Slot,
    State,
)

OLD, SEEN = 0x40, 0x80


def make_state(deck_size: int, **fields: Any) -> State:
    return State(**fields)


SLOT = Number(
    read=lambda byte: Slot(bool(byte & SEEN), bool(byte & OLD), byte % OLD),
    write=lambda slot: slot.card + OLD * slot.old + SEEN * slot.seen,
)
AGENT = Struct(
    Agent,
    tableau=Array(BYTE, TABLEAU_CARDS),
    cache=Counted(SLOT, SOLO_CACHE),
    to_stack=BYTE,
    tokens=BYTE,
    sets_shed=BYTE,
)
STATE = Struct(
    make_state,
    agents=Array(AGENT, 6),
    deck=Array(BYTE, CARDS),
    discard=Array(BYTE, CARDS),
    deck_size=BYTE,
    aside=Array(BYTE, 3),
    revealed=Counted(BYTE, 2),
    bonus_owners=Array(BYTE, BONUS_CARDS),
    phase=Number(Phase),
    players=BYTE,
    family=FLAG,
    difficulty=BYTE,
    round=BYTE,
    marker=BYTE,
    arranger=BYTE,
    taker=BYTE,
    bees=BYTE,
    swaps=BYTE,
    drops=BYTE,
    discards=BYTE,
    draws=BYTE,
    rival_swiped=FLAG,
    round_ending=FLAG,
)

RIVAL = Struct(Rival, peeks=BYTE, draws=BYTE, token=BYTE, rubies=BYTE, bees=BYTE)
BONUS = Struct(
    Bonus,
    points=BYTE,
    rubies=BYTE,
    counts_as=Number(write=lambda card: CARDS if card is None else card),
    tokens=BYTE,
    discard=BYTE,
    draw=BYTE,
    return_bees=FLAG,
)
EDITION = Struct(
    Edition,
    deck=Array(BYTE, CARDS),
    tokens=BYTE,
    good_set=BYTE,
    codebooks=Array(BYTE, 2),
    berries=Array(BYTE, 5),
    disguises=Array(BYTE, 5),
    dippers=Array(BYTE, 3),
    honeycomb=BYTE,
    bees=BYTE,
    token=BYTE,
    rubies=Array(BYTE, 3),
    rubies_for_two=Array(BYTE, 2),
    rivals=Array(RIVAL, 3),
    bonus=Array(BONUS, BONUS_CARDS),
)
