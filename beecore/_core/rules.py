"""What a game fills in. Its functions see only a seat that is waiting and a move that is legal."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeVar

from beecore._core.layout import Layout
from beecore._core.stream import Stream
from beecore._core.words import Lexicon

MAX_SEATS = 6
ONLOOKER = 6
CHANCE = 7
EVERYONE = 0xFF

E = TypeVar("E")
Options = Mapping[str, Any]


class Event(NamedTuple):
    kind: int
    seat: int
    audience: int  # a bit for each viewer who may know of it
    values: tuple[int, int, int]


class BaseState(Generic[E]):
    """A state's surroundings, which are not part of its bytes."""

    edition: E
    events: list[Event] | None = None

    def tell(self, kind: int, seat: int, a: int = 0, b: int = 0, c: int = 0) -> None:
        if self.events is not None:
            self.events.append(Event(kind, seat, EVERYONE, (a, b, c)))

    def whisper(self, kind: int, seat: int, a: int = 0, b: int = 0) -> None:
        if self.events is not None:
            self.events.append(Event(kind, seat, 1 << seat, (a, b, 0)))


S = TypeVar("S", bound=BaseState[Any])


class Standing(NamedTuple):
    """Has an entry for each side: the players, and a rival if the rules play one."""

    scores: list[int]
    winners: list[int]


def leaders(ranks: Sequence[Any]) -> list[int]:
    """The sides whose rank is highest."""
    return [side for side, rank in enumerate(ranks) if rank == max(ranks)]


class Colour(IntEnum):
    OFF = 0
    WHITE = 1
    AMBER = 2
    BLUE = 3
    GREEN = 4
    RED = 5
    PURPLE = 6
    CYAN = 7


def seat_colour(seat: int) -> Colour:
    return Colour(Colour.AMBER + seat)


class Cue(IntEnum):
    """A sound or a flash. The later ones matter more."""

    QUIET = 0
    ROLL = 1
    GAIN = 2
    LOSS = 3
    END = 4


@dataclass(frozen=True)
class Throw(Generic[S]):
    """Chance that people can throw by hand. A marker has two sides, of which 1 counts."""

    sides: int
    dice_due: Callable[[S], int]  # at a chance step; 0 if that is no throw
    outcome: Callable[[list[int]], int]
    faces: Callable[[S, int], list[int]]  # of an outcome that is due


@dataclass(frozen=True)
class Display(Generic[S]):
    """A game's part of the panel. Text should fit 16 columns."""

    prompt: Callable[[S, int], str]
    # All that a viewer may know, with the two most useful lines first.
    status: Callable[[S, int], Iterable[str]]
    track: Callable[[S, int, int], Colour]
    cues: Mapping[Any, Cue]
    dice: Callable[[S], list[int]] | None = None
    throw: Throw[S] | None = None


@dataclass(frozen=True)
class Option:
    name: str
    meaning: str
    codes: Mapping[Any, int]  # each value, and the byte that the core takes for it
    default: Any = None


@dataclass(frozen=True)
class Rules(Generic[S]):
    name: str
    players: range
    options: Sequence[Option]
    lexicon: Lexicon
    display: Display[S]
    state_layout: Layout
    edition_layout: Layout

    start: Callable[[Any, int, Options], S]
    waiting: Callable[[S], list[int]]
    legal: Callable[[S, int], list[int]]  # in rising order
    apply: Callable[[S, int, int], None]
    sample: Callable[[S, Stream], int]
    standing: Callable[[S], Standing]
    rate: Callable[[S, int, int], int]  # the normal bot plays the move that it rates highest
    blur: int  # the easy bot adds up to this much to each rating, at random
    point_worth: int  # to the hard bot, beside WHOLE_WIN
    iterations: int  # its usual budget with two players
    observe: Callable[[S, int], list[int]]
    observation_size: int  # to which an observation is padded
    weight: Callable[[S, int], int] | None = None  # None if all outcomes are equal
    secret: Callable[[S], bool] | None = None
    resample: Callable[[S, int, Stream], None] | None = None
    # The scores of one finished table, from the edition and a row of counts for each side.
    score_rows: Callable[[Any, Options, list[list[int]]], list[int]] | None = None


@dataclass(frozen=True)
class Setup:
    """How a game is to be played. The library has checked it."""

    rules: Rules[Any]
    players: int
    options: Options
    edition: Any

    def unpack(self, data: bytes) -> Any:
        state = self.rules.state_layout.unpack(iter(data))
        state.edition = self.edition
        return state
