"""The edition, state, moves and events."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from beecore._core.rules import BaseState
from beecore._games.honeypot.cards import CARDS, TABLEAU_CARDS

ROUNDS = 5
FAMILY_ROUNDS = 6
HAND = 6
SOLO_CACHE = 8
BONUS_CARDS = 8
RIVAL = 1
NOBODY = 6
FACE_DOWN = 7  # the owner of a bonus card that has not come up
DIFFICULTIES = ("easy", "medium", "hard")
# Limits that keep every count in a byte.
MAX_DECK = 200
MAX_TOKENS = 99

KEEP, PASS, SWIPE, DECLINE, USE_SWAP, USE_DROP, TAKE, STACK = range(8)
DISCARD = STACK + CARDS
DRAW = DISCARD + TABLEAU_CARDS
BONUS = DRAW + CARDS
FIRST = BONUS + BONUS_CARDS
MOVE_LIMIT = FIRST + 6


class Phase(IntEnum):
    # Chance is due.
    STARTING = 0
    DEALING = 1
    TURNING = 2  # the next card of the solo cache
    DRAWING = 3
    AWARDING = 4
    # Players are asked.
    ARRANGING = 5
    DECIDING = 6
    ORDERING = 7
    DISCARDING = 8
    SWIPING = 9
    OVER = 10
    # The engine passes through these within a step.
    TO_DEAL = 11
    TO_REVEAL = 12
    TO_RESOLVE = 13


class Did(IntEnum):
    """Events. Their values are listed in state.h."""

    ROUND_BEGUN = 0
    DEALT = 1
    STACKED = 2
    PASSED_ON = 3
    REVEALED = 4
    PASSED = 5
    KEPT = 6
    USED = 7
    DREW = 8
    DISCARDED = 9
    SET_SHED = 10
    STUNG = 11
    SWIPED = 12
    DECLINED = 13
    LEFT_OVER = 14
    RESHUFFLED = 15
    AWARDED = 16
    ENDED = 17


@dataclass(frozen=True)
class Bonus:
    # Kept to the end.
    points: int = 0
    rubies: int = 0
    counts_as: int | None = None
    # Done at once.
    tokens: int = 0
    discard: int = 0
    draw: int = 0
    return_bees: bool = False
    name: str = ""

    @property
    def kept(self) -> bool:
        return bool(self.points or self.rubies or self.counts_as is not None)


@dataclass(frozen=True)
class Rival:
    peeks: int
    draws: int
    token: int
    rubies: int
    bees: int


@dataclass(frozen=True)
class Edition:
    """Points that count against a player are held as their size."""

    deck: list[int]
    tokens: int
    good_set: int
    codebooks: list[int]
    berries: list[int]
    disguises: list[int]
    dippers: list[int]
    honeycomb: int
    bees: int
    token: int
    rubies: list[int]
    rubies_for_two: list[int]
    rivals: list[Rival]
    bonus: list[Bonus]


class Slot(NamedTuple):
    """A face-down card. The flags are what a player could work out about it."""

    seen: bool  # the solo player looked at it
    old: bool  # it was dealt before the last reshuffle
    card: int


@dataclass
class Agent:
    """A player, or the solo rival."""

    tableau: list[int] = field(default_factory=lambda: [0] * TABLEAU_CARDS)
    cache: list[Slot] = field(default_factory=list)  # the one they arrange; its top is last
    to_stack: int = 0
    tokens: int = 0
    sets_shed: int = 0

    @property
    def stacked(self) -> int:
        return cards_to_stack(len(self.cache)) - self.to_stack

    @property
    def hand(self) -> list[Slot]:
        """While arranging: the cards that have no place yet."""
        return self.cache[: len(self.cache) - self.stacked]


@dataclass
class State(BaseState[Edition]):
    agents: list[Agent] = field(default_factory=lambda: [Agent() for _ in range(6)])
    deck: list[int] = field(default_factory=lambda: [0] * CARDS)
    discard: list[int] = field(default_factory=lambda: [0] * CARDS)
    aside: list[int] = field(default_factory=lambda: [0, 0, 0])  # actions being resolved
    revealed: list[int] = field(default_factory=list)
    bonus_owners: list[int] = field(default_factory=lambda: [FACE_DOWN] * BONUS_CARDS)
    phase: Phase = Phase.STARTING
    players: int = 0
    family: bool = False
    difficulty: int = 0  # from 1 in a solo game
    round: int = 0
    marker: int = 0
    arranger: int = 0  # whose cache is open
    taker: int = 0  # who is dealt to, asked or resolving
    bees: int = NOBODY
    # What the taker has yet to resolve.
    swaps: int = 0
    drops: int = 0
    discards: int = 0
    draws: int = 0
    rival_swiped: bool = False
    round_ending: bool = False

    @property
    def deck_size(self) -> int:
        return sum(self.deck)

    @property
    def solo(self) -> bool:
        return self.players == 1

    @property
    def sides(self) -> list[Agent]:
        return self.agents[: max(self.players, 2)]

    @property
    def rounds(self) -> int:
        return FAMILY_ROUNDS if self.family else ROUNDS

    @property
    def clockwise(self) -> bool:
        return self.round % 2 == 0

    @property
    def cache(self) -> list[Slot]:
        return self.agents[self.arranger].cache

    @property
    def rival_takes(self) -> bool:
        return self.solo and self.taker == RIVAL

    def after(self, seat: int) -> int:
        return (seat + (1 if self.clockwise else -1)) % self.players

    def before(self, seat: int) -> int:
        return (seat - (1 if self.clockwise else -1)) % self.players


def cards_to_stack(size: int) -> int:
    """The bottom pair is whatever is left."""
    return max(size - 1, 0) // 2 * 2
