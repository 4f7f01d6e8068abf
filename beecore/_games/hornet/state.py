"""The state, moves and events."""

from dataclasses import dataclass, field
from enum import IntEnum

from beecore._core.rules import BaseState

SEATS = 5
HIVES = 10  # fields A to J; K and L are empty
FIELDS = 12
NAMES = "ABCDEFGHIJKL"
EMPTY_FIELDS = frozenset(range(HIVES, FIELDS))
# A hexagon's x is 2 from its neighbours in the row, and 1 from those above and below.
STEPS = {"e": (2, 0), "se": (1, 1), "sw": (-1, 1), "w": (-2, 0), "nw": (-1, -1), "ne": (1, -1)}
SIDE_NAMES = list(STEPS)
SIDES = 6
MAX_FENCES = 4
MAX_SPACES = 15
MAX_TILES = 24
ACTION_TILE = HIVES
TIED = SEATS + 1

PIECES = 20
FIRST_HONEY = 4
FIRST_HONEY_PER_HIVE = 2
FIRST_NECTAR = 4
FIELD_NECTAR = 3
HONEY_PRICE = 2
MOST_SWITCHED = 3
MOST_SPENT = 8
FLIGHT = 3
WINNING_HIVES = 3

COLLECTING, GRABBING, SWITCHING, WORKING, DARTING, FLYING = CARDS = range(1, 7)
SAFE_CARDS = frozenset({COLLECTING, WORKING, FLYING})
AGGRESSIVE_CARDS = frozenset({GRABBING, SWITCHING, DARTING})

# So many sure pieces and so many markers.
PLANS = [(sure, markers) for sure in range(5) for markers in range(MOST_SPENT - 2 * sure + 1)]

# A move is its base plus its field, or as noted.
CARD = 0  # plus the card, less 1
HONEY = CARD + 6
HORNET = HONEY + HIVES
COLLECT = HORNET + FIELDS
REST = COLLECT + FIELDS
LOSE = REST + FIELDS
TARGET = LOSE + HIVES  # plus a seat
SWITCH = TARGET + SEATS  # plus 3 * hive, plus the pieces, less 1
PRODUCE = SWITCH + MOST_SWITCHED * HIVES  # plus 25 * hive, plus a plan
DESTROY = PRODUCE + len(PLANS) * HIVES
FLY = DESTROY + len(PLANS) * HIVES  # plus FIELDS * from, plus to
TAKE = FLY + FIELDS * FIELDS
AUTO = TAKE + FIELDS
LAY = AUTO + 1  # plus the neighbour, its side and the turn, as digits in base 6
GREEN = LAY + FIELDS * SIDES * SIDES  # plus the markers that are
REMOVE = GREEN + MOST_SPENT + 1
TILE = REMOVE + HIVES
MOVE_LIMIT = TILE + HIVES + 1


class Phase(IntEnum):
    REMOVING = 0
    TAKING = 1
    LAYING = 2
    SHUFFLING = 3
    PLACING = 4
    CHOOSING = 5
    ACTING = 6
    THROWING = 7
    TARGETING = 8
    LOSING = 9
    OVER = 10


class Did(IntEnum):
    """Events. Their values are listed in state.h."""

    REMOVED = 0
    LAID = 1
    PICKED_UP = 2
    TILE_DRAWN = 3
    HONEY_PLACED = 4
    HORNET_PLACED = 5
    ROUND_BEGUN = 6
    CHOSE = 7
    REVEALED = 8
    COLLECTED = 9
    RESTED = 10
    PAID = 11
    THREW = 12
    PRODUCED = 13
    DESTROYED = 14
    SWITCHED = 15
    FLEW = 16
    LOST = 17
    HIVE_WON = 18
    HIVE_TIED = 19
    ENDED = 20


@dataclass(frozen=True)
class Tile:
    x: int
    y: int
    fences: set[int]
    spaces: int


@dataclass(frozen=True)
class Edition:
    tiles: list[Tile]
    turnboards: list[list[int]]  # for up to 3 players, for 4 and for 5
    green: int  # a marker lands green `green` times in `odds`
    odds: int

    def turnboard(self, players: int) -> list[int]:
        return self.turnboards[max(players - 3, 0)]

    def hives(self, players: int) -> set[int]:
        return set(self.turnboard(players)) - {ACTION_TILE}


@dataclass
class Field:
    x: int = 0
    y: int = 0
    fences: set[int] = field(default_factory=set)
    winner: int = 0  # 0 until it is scored, then the seat plus 1, or TIED
    honey: list[int] = field(default_factory=lambda: [0] * SEATS)
    filled: int = 0
    neighbours: set[int] = field(default_factory=set)
    reach: set[int] = field(default_factory=set)

    def rival_honey(self, seat: int) -> int:
        return self.filled - self.honey[seat]


@dataclass
class Player:
    nectar: int = FIRST_NECTAR
    hornets: list[int] = field(default_factory=lambda: [0, 0])
    acted: int = 0  # the hornet that has acted this round, plus 1
    supply: int = PIECES
    track: int = 0
    hives: int = 0
    holds: set[int] = field(default_factory=set)  # the hives that hold their honey
    cards: set[int] = field(default_factory=set)

    @property
    def spendable(self) -> int:
        return min(self.nectar, MOST_SPENT)


@dataclass
class State(BaseState[Edition]):
    fields: list[Field] = field(default_factory=lambda: [Field() for _ in range(FIELDS)])
    nectar: list[int] = field(default_factory=lambda: [0] * FIELDS)
    players: list[Player] = field(default_factory=list)
    turnboard: list[int] = field(default_factory=list)  # hives to score, and ACTION_TILE
    in_play: set[int] = field(default_factory=set)
    laid: set[int] = field(default_factory=set)
    unscored: set[int] = field(default_factory=set)
    undrawn: set[int] = field(default_factory=set)  # scoring tiles not on the turnboard yet
    spare: int = 0  # action tiles likewise
    automatic: bool = False  # whether chance lays the fields
    placed: int = 0  # honey and hornets, during set-up
    pawn: int = 0  # twice the tile, plus 1 on an action tile's second step
    phase: Phase = Phase.REMOVING
    first: int = 0
    mover: int = 0
    choosers: set[int] = field(default_factory=set)
    penalised: set[int] = field(default_factory=set)  # cards
    card: int = 0  # being carried out
    site: int = 0  # where that is, or a field in hand
    destroying: bool = False
    pieces: int = 0
    markers: int = 0

    @property
    def actor(self) -> Player:
        return self.players[self.mover]

    @property
    def open_hives(self) -> set[int]:
        return self.unscored - EMPTY_FIELDS

    @property
    def is_penalised(self) -> bool:
        return self.card in self.penalised

    @property
    def placing_honey(self) -> bool:
        return self.placed < FIRST_HONEY * len(self.players)

    def room_for(self, seat: int, hive: int) -> int:
        free = self.edition.tiles[hive].spaces - self.fields[hive].filled
        return min(free, self.players[seat].supply)

    def seats_from(self, seat: int) -> list[int]:
        return [(seat + turn) % len(self.players) for turn in range(len(self.players))]

    def next_seat(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def hornets_placed(self, seat: int) -> int:
        count = len(self.players)
        turns = (self.placed + count - 1 - (seat - self.first) % count) // count
        return max(turns - FIRST_HONEY, 0)

    def rounds_left(self) -> list[int]:
        """A hive for each scoring round, and ACTION_TILE for each action round."""
        steps = range(self.pawn, 2 * len(self.turnboard))
        tiles = ((self.turnboard[step // 2], step % 2) for step in steps)
        return [tile for tile, second in tiles if tile == ACTION_TILE or second]


def appetite(card: int, penalised: bool) -> int:
    """The most nectar that a card takes from a field."""
    if card == GRABBING:
        return 2 if penalised else 0xFF
    if card == DARTING:
        return 0 if penalised else 3
    return 1 if card == FLYING else 3


def category(card: int) -> int:
    return (card - 1) // 2


def spending_of(move: int) -> tuple[int, int, int, int]:
    """SWITCH, PRODUCE or DESTROY; the hive; the sure pieces; the markers."""
    if move < PRODUCE:
        hive, pieces = divmod(move - SWITCH, MOST_SWITCHED)
        return SWITCH, hive, pieces + 1, 0
    base = PRODUCE if move < DESTROY else DESTROY
    hive, plan = divmod(move - base, len(PLANS))
    return base, hive, *PLANS[plan]


def laying_of(move: int) -> tuple[int, int, int]:
    """The neighbour, its side, and the sixths of a turn."""
    spot, turn = divmod(move - LAY, SIDES)
    return *divmod(spot, SIDES), turn
