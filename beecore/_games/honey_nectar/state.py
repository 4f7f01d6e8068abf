"""The state, moves and events."""

from dataclasses import dataclass, field
from enum import IntEnum

from beecore._core.rules import BaseState

GOAL = 100
FULLEST_COMB = 18
WASP_DICE = 7
SWARM_NECTAR = 23
SWARM_GUARDIANS = 3
SWARM_COMBS = 2
THRESHOLDS = range(4, 21, 2)
TURN_LIMIT = 2 * 500
MIN_COMBS = 6  # fewer cannot hold the goal
MAX_COMBS = 37

# A move with litres in it is its base plus half of them.
BANK = 0  # with no litres: all to nectar
WASP = BANK + 10
GUARD = WASP + 4
GUARD_AND_BANK = GUARD + 1
ERASE = GUARD_AND_BANK
STEAL = ERASE + 9
KEEP = STEAL + 10
CANCEL = KEEP + 1
THRESHOLD = CANCEL - 1
ROLL_TWO = THRESHOLD + 11  # plus the faces, less one, as digits in base 6
ROLL_THREE = ROLL_TWO + 36
MOVE_LIMIT = ROLL_THREE + 216


class Phase(IntEnum):
    FIRST_ROLL_OFF = 0
    THRESHOLD_ROLL_OFF = 1
    ROLLING = 2
    PICKING = 3
    ALLOTTING = 4
    ERASING = 5
    CANCELLING = 6
    STEALING = 7
    FILLED = 8
    SPILLED = 9
    FELL_SHORT = 10
    DRAWN = 11


class Did(IntEnum):
    """Events. Their values are listed in state.h."""

    ROLLED_OFF = 0
    GOES_FIRST = 1
    THRESHOLD_SET = 2
    ROLLED = 3
    GUARDED = 4
    BANKED = 5
    GUARDIAN_KILLED = 6
    COMB_ERASED = 7
    WASP_MISSED = 8
    NECTAR_STORED = 9
    NECTAR_KEPT = 10
    NECTAR_CANCELLED = 11
    SWARM_REPELLED = 12
    SWARMED = 13
    COMB_STOLEN = 14
    ENDED = 15


@dataclass(frozen=True)
class Edition:
    combs: int


@dataclass
class Comb:
    litres: int
    crossed_out: bool = False


@dataclass
class Hive:
    combs: list[Comb] = field(default_factory=list)
    honey: int = 0
    wasps: int = 0
    guardians: int = 0
    nectar: int = 0

    @property
    def live_combs(self) -> list[int]:
        return [comb.litres for comb in self.combs if not comb.crossed_out]


@dataclass
class State(BaseState[Edition]):
    hives: list[Hive] = field(default_factory=lambda: [Hive(), Hive()])
    phase: Phase = Phase.FIRST_ROLL_OFF
    mover: int = 0  # the winner, at the end
    first: int = 0
    threshold: int = 0  # 0 until it is settled
    dice: list[int] = field(default_factory=lambda: [0, 0, 0])
    pending: int = 0  # this turn's nectar, or the combs that a swarm has yet to take
    turns: int = 0

    @property
    def attacker(self) -> Hive:
        return self.hives[self.mover]

    @property
    def defender(self) -> Hive:
        return self.hives[1 - self.mover]

    def free_combs(self, own: Hive) -> int:
        return self.edition.combs - len(own.combs)

    def swarm_size(self, own: Hive, other: Hive) -> int:
        return min(SWARM_COMBS, len(other.live_combs), self.free_combs(own))


def can_complete(honey: int, combs_left: int) -> bool:
    return honey + FULLEST_COMB * combs_left >= GOAL


def swarms(nectar: int) -> bool:
    return nectar > 0 and nectar % SWARM_NECTAR == 0


def faces_of(outcome: int) -> list[int]:
    first, dice = (ROLL_THREE, 3) if outcome >= ROLL_THREE else (ROLL_TWO, 2)
    return [1 + (outcome - first) // 6**place % 6 for place in reversed(range(dice))]


def outcome_of(faces: list[int]) -> int:
    first = ROLL_THREE if len(faces) == 3 else ROLL_TWO
    return first + int("".join(str(face - 1) for face in faces), 6)


def allotment(move: int, total: int) -> tuple[int, bool, int]:
    """What a move does with the dice: litres banked, whether a wasp flies, and nectar."""
    if move >= GUARD:
        return total if move == GUARD_AND_BANK else 0, False, 0
    litres, wasp = 2 * (move % WASP), move >= WASP
    return litres, wasp, total - litres - WASP_DICE * wasp
