"""Moves as words."""

from beecore._core.words import Lexicon, Words, letter
from beecore._games.hornet.state import (
    ACTION_TILE,
    AUTO,
    CARD,
    COLLECT,
    DESTROY,
    FIELDS,
    FLY,
    GREEN,
    HONEY,
    HORNET,
    LAY,
    LOSE,
    MOVE_LIMIT,
    PRODUCE,
    REMOVE,
    REST,
    SIDE_NAMES,
    SWITCH,
    TAKE,
    TARGET,
    TILE,
    laying_of,
    spending_of,
)

VOCABULARY = (
    "e|se|sw|w|nw|ne|card|honey|hornet|collect|produce|destroy|switch|rest|throw|fly|target|lose|"
    "auto|take|lay|green|remove|tile|action"
)
KINDS = {
    CARD: "card",
    HONEY: "honey",
    HORNET: "hornet",
    COLLECT: "collect",
    REST: "rest",
    LOSE: "lose",
    TARGET: "target",
    SWITCH: "switch",
    PRODUCE: "produce",
    DESTROY: "destroy",
    FLY: "fly",
    TAKE: "take",
    AUTO: "auto",
    LAY: "lay",
    GREEN: "green",
    REMOVE: "remove",
    TILE: "tile",
}


def base_of(move: int) -> int:
    return max(base for base in KINDS if base <= move)


def words(move: int) -> Words:
    base = base_of(move)
    name, detail = KINDS[base], move - base
    if base in (SWITCH, PRODUCE, DESTROY):
        _, hive, sure, markers = spending_of(move)
        if markers:
            return [name, letter(hive), sure, "throw", markers]
        return [name, letter(hive), sure] if sure else []
    if base == FLY:
        return [name, *map(letter, divmod(detail, FIELDS))]
    if base == LAY:
        neighbour, side, turn = laying_of(move)
        return [name, letter(neighbour), SIDE_NAMES[side], turn]
    if base in (CARD, TARGET, GREEN):
        return [name, detail + (base != GREEN)]
    if move == TILE + ACTION_TILE:
        return [name, "action"]
    return [name] if move == AUTO else [name, letter(detail)]


LEXICON = Lexicon(VOCABULARY.split("|"), words, MOVE_LIMIT)
