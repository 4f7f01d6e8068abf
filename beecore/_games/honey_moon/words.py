"""Moves as words."""

from beecore._core.words import Lexicon, Words, letter, suffix
from beecore._games.honey_moon.state import MOVE_LIMIT, PASS, ROLL, Dig

VOCABULARY = "up|down|left|right|dig|pass|roll"


def words(move: int) -> Words:
    if move >= PASS:
        return ["pass"] if move == PASS else ["roll", move - ROLL + 1]
    (row, column), direction, length = Dig.of(move)
    return ["dig", letter(column), suffix(row + 1), direction, length]


LEXICON = Lexicon(VOCABULARY.split("|"), words, MOVE_LIMIT)
