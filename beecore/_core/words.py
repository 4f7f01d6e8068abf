"""Moves as words."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

NAME, NUMBER, LETTER, SUFFIX = range(4)


class Word(NamedTuple):
    """Choices are offered in the order of their words."""

    kind: int
    number: int
    text: str


Phrase = tuple[Word, ...]
Words = Sequence[str | int | Word]


def letter(number: int) -> Word:
    return Word(LETTER, number, chr(ord("a") + number))


def suffix(number: int) -> Word:
    """A number joined to the word before, as in "c4"."""
    return Word(SUFFIX, number, str(number))


def spell(phrase: Phrase) -> str:
    return "".join(word.text if word.kind == SUFFIX else " " + word.text for word in phrase).strip()


def plain(text: str) -> str:
    """Typed text in the form that `spell` gives."""
    return " ".join(text.lower().replace(",", " ").split())


class Lexicon:
    """Every move and chance outcome of a game. A number that is no move has no words."""

    def __init__(self, vocabulary: Sequence[str], words: Callable[[int], Words], limit: int):
        self.names = {name: Word(NAME, entry, name) for entry, name in enumerate(vocabulary)}
        self.words = words
        self.limit = limit
        self.phrases: dict[int, Phrase] = {}

    def word(self, part: str | int | Word) -> Word:
        if isinstance(part, int):
            return Word(NUMBER, part, str(part))
        return self.names[part] if isinstance(part, str) else part

    def phrase(self, move: int) -> Phrase:
        if move not in self.phrases:
            if not 0 <= move < self.limit:
                return ()
            self.phrases[move] = tuple(map(self.word, self.words(move)))
        return self.phrases[move]

    def text(self, move: int) -> str:
        return spell(self.phrase(move))

    @cached_property
    def moves(self) -> dict[str, int]:
        return {text: move for move in range(self.limit) if (text := self.text(move))}
