"""Moves as words."""

from beecore._core.words import Lexicon, Words
from beecore._games.honeypot import cards
from beecore._games.honeypot.state import BONUS, DISCARD, DRAW, FIRST, MOVE_LIMIT, STACK

VERBS = "ruby|keep|pass|swipe|decline|use|take|card|stack|discard|draw|bonus|first"
FIXED = [
    ["keep"],
    ["pass"],
    ["swipe"],
    ["decline"],
    ["use", "blind swap"],
    ["use", "dead drop"],
    ["take", "card"],
]


def with_card(verb: str, card: int) -> Words:
    return [verb, cards.NAMES[cards.without_ruby(card)]] + ["ruby"] * cards.has_ruby(card)


def words(move: int) -> Words:
    if move < STACK:
        return FIXED[move]
    if move < DISCARD:
        return with_card("stack", move - STACK)
    if move < DRAW:
        return with_card("discard", move - DISCARD)
    if move < BONUS:
        return with_card("draw", move - DRAW)
    return ["bonus", move - BONUS + 1] if move < FIRST else ["first", move - FIRST + 1]


LEXICON = Lexicon([*cards.KIND_NAMES, *cards.ACTION_NAMES, *VERBS.split("|")], words, MOVE_LIMIT)
