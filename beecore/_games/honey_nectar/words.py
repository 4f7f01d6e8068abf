"""Moves as words."""

from beecore._core.words import Lexicon, Words
from beecore._games.honey_nectar.state import (
    BANK,
    CANCEL,
    ERASE,
    GUARD,
    GUARD_AND_BANK,
    KEEP,
    MOVE_LIMIT,
    ROLL_TWO,
    STEAL,
    THRESHOLD,
    WASP,
    faces_of,
)

VOCABULARY = "guard|bank|wasp|nectar|erase|steal|keep|cancel|threshold|roll"
FIXED = {
    BANK: ["nectar"],
    WASP: ["wasp"],
    GUARD: ["guard"],
    GUARD_AND_BANK: ["guard", "bank"],
    KEEP: ["keep"],
    CANCEL: ["cancel"],
}


def words(move: int) -> Words:
    if move in FIXED:
        return FIXED[move]
    if move < WASP:
        return ["bank", 2 * (move - BANK)]
    if move < GUARD:
        return ["bank", 2 * (move - WASP), "wasp"]
    if move <= STEAL:
        return ["erase", 2 * (move - ERASE)]
    if move < KEEP:
        return ["steal", 2 * (move - STEAL)]
    if move < ROLL_TWO:
        return ["threshold", 2 * (move - THRESHOLD)]
    return ["roll", *faces_of(move)]


LEXICON = Lexicon(VOCABULARY.split("|"), words, MOVE_LIMIT)
