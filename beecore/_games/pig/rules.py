"""The rules of Pig, and its bot."""

from dataclasses import dataclass, field
from enum import IntEnum

from beecore._core.layout import BYTE, FLAG, WIDE, Array, Struct
from beecore._core.rules import CHANCE, MAX_SEATS, BaseState, Options, Standing
from beecore._core.stream import Stream
from beecore._core.words import Lexicon, Words

MOST_DECISIONS = 1000
HIGHEST_GOAL = 240
ROLL, STOP = 0, 1
FACE = 2  # plus the face, less 1
MOVE_LIMIT = FACE + 6


class Did(IntEnum):
    """Events. Their values are listed in state.h."""

    ROLLED = 0
    STOPPED = 1
    ENDED = 2


@dataclass(frozen=True)
class Edition:
    goal: int


@dataclass
class State(BaseState[Edition]):
    players: int
    scores: list[int] = field(default_factory=lambda: [0] * MAX_SEATS)
    mover: int = 0
    at_stake: int = 0  # this turn's total
    die: int = 0
    rolling: bool = False
    over: bool = False
    decisions: int = 0


STATE = Struct(
    State,
    players=BYTE,
    scores=Array(BYTE, MAX_SEATS),
    mover=BYTE,
    at_stake=BYTE,
    die=BYTE,
    rolling=FLAG,
    over=FLAG,
    decisions=WIDE,
)
EDITION = Struct(Edition, goal=BYTE)


def start(edition: Edition, players: int, options: Options) -> State:
    state = State(players)
    state.edition = edition
    return state


def waiting(state: State) -> list[int]:
    return [] if state.over else [CHANCE if state.rolling else state.mover]


def legal(state: State, seat: int) -> list[int]:
    """A player who has enough to win must stop."""
    if seat == CHANCE:
        return list(range(FACE, MOVE_LIMIT))
    return [ROLL, STOP] if state.scores[seat] + state.at_stake < state.edition.goal else [STOP]


def sample(state: State, stream: Stream) -> int:
    return FACE + stream.below(6)


def end_turn_if(state: State, ending: bool) -> None:
    if ending:
        state.at_stake, state.mover = 0, (state.mover + 1) % state.players


def apply(state: State, seat: int, move: int) -> None:
    state.rolling = move == ROLL
    if seat == CHANCE:
        state.die = move - FACE + 1
        state.at_stake += state.die
        state.tell(Did.ROLLED, state.mover, state.die, state.at_stake)
        end_turn_if(state, state.die == 1)
        return
    if move == STOP:
        state.scores[seat] += state.at_stake
        state.tell(Did.STOPPED, seat, state.at_stake, state.scores[seat])
    end_turn_if(state, move == STOP)
    state.decisions += 1
    state.over = state.scores[seat] >= state.edition.goal or state.decisions >= MOST_DECISIONS
    if state.over:
        state.tell(Did.ENDED, seat)


def standing(state: State) -> Standing:
    scores = state.scores[: state.players]
    return Standing(
        scores, [seat for seat, score in enumerate(scores) if score >= state.edition.goal]
    )


def words(move: int) -> Words:
    return ["roll", move - FACE + 1] if move >= FACE else ["stop" if move == STOP else "roll"]


LEXICON = Lexicon(["roll", "stop"], words, MOVE_LIMIT)


def rate(state: State, seat: int, move: int) -> int:
    """A roll gains 20 in 6 and loses the stake 1 time in 6."""
    return 20 - state.at_stake if move == ROLL else 0


def observe(state: State, viewer: int) -> list[int]:
    """The stake and whether it is the viewer's, then the scores from the viewer on."""
    scores = state.scores[viewer : state.players] + state.scores[:viewer]
    return [state.at_stake, state.mover == viewer, *scores]
