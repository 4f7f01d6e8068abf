"""The `Game` class and the two ways to get one."""

import operator
from collections.abc import Mapping, Sequence
from typing import Any

from beecore._core.backends import pick_backend
from beecore._core.rules import CHANCE, ONLOOKER
from beecore._errors import BeecoreError, IllegalMove, UnknownMove, quoted, unknown, whole
from beecore._games.registry import find_kit
from beecore._library.edition import edition_for
from beecore._library.files import FilePath
from beecore._library.match import Header, Match, Step
from beecore._library.record_reader import read_record
from beecore._library.record_writer import record_text
from beecore._library.result import Result
from beecore._library.setup import check_names, check_seed, check_setup


class Game:
    """A game in progress. Get one from `new_game` or `replay`. Seats count from 0."""

    __slots__ = ("_match",)

    def __init__(self, match: Match) -> None:
        self._match = match
        self._settle()

    @property
    def name(self) -> str:
        return self._match.header.setup.rules.name

    @property
    def players(self) -> int:
        return self._match.header.setup.players

    @property
    def over(self) -> bool:
        return not self._match.engine.waiting()

    def waiting(self) -> list[int]:
        """The seats that may move now. Empty at a chance step and at the end."""
        seats = self._match.engine.waiting()
        return [] if CHANCE in seats else seats

    def legal(self, seat: int) -> list[int]:
        """A seat's moves in rising order. Empty unless it is waiting."""
        return self._match.engine.legal(self._seat(seat))

    def play(self, seat: int, move: int | str) -> None:
        """Plays a move, given as a number or as text. `IllegalMove` changes nothing."""
        seat = self._seat(seat)
        self._match.take(Step(seat, self._move(move, seat)))
        self._settle()

    def chances(self) -> list[tuple[int, int]]:
        """With manual chance: each outcome that may come next, and its weight."""
        engine = self._match.engine
        return [(outcome, engine.weight(outcome)) for outcome in engine.legal(CHANCE)]

    def resolve(self, outcome: int | str) -> None:
        """With manual chance: says what came, as a number or as text."""
        self._match.take(Step(CHANCE, self._move(outcome, CHANCE)))

    def move_text(self, move: int) -> str:
        """The words for a move or a chance outcome."""
        return self._match.text(self._move(move))

    def parse_move(self, text: str) -> int:
        """The number for a move or a chance outcome, whether or not it is legal now."""
        return self._move(text)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """What a seat may know, ready for JSON. None is an onlooker."""
        return self._match.view(self._viewer(seat))

    def log(self, seat: int | None = None) -> list[str]:
        """What has happened, in sentences, as a seat saw it. None is an onlooker."""
        return self._match.log(self._viewer(seat))

    def result(self) -> Result:
        """The winners and scores of a game that is over."""
        if not self.over:
            raise BeecoreError("the game is not over, so it has no result yet")
        return self._match.result()

    def record(self) -> str:
        """The game as text, secrets and seed included. `replay` reads it."""
        return record_text(self._match)

    def copy(self) -> "Game":
        """A separate game in the same state, with the same chance to come."""
        twin = object.__new__(Game)
        twin._match = self._match.copy()
        return twin

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        # The other side may have no C core, so only a choice of Python is passed on.
        return unpickle, (self.record(), self._match.backend.name == "python")

    def __bytes__(self) -> bytes:
        return bytes(self._match.engine)

    def __repr__(self) -> str:
        stage = f"waiting for {self.waiting() or 'chance'}" if not self.over else "over"
        return (
            f"<Game {self.name}, {self.players} players, {len(self._match.steps)} steps, {stage}>"
        )

    def __str__(self) -> str:
        """The table as an onlooker sees it."""
        kit, state = self._match.header.kit, self._match.engine.state
        return "\n".join([kit.title, *kit.rules.display.status(state, ONLOOKER)])

    def _settle(self) -> None:
        match = self._match
        while not match.header.manual and match.chance_due:
            match.roll()

    def _seat(self, seat: int) -> int:
        if type(seat) is int and 0 <= seat < self._match.header.setup.players:
            return seat
        try:
            return whole(seat, "the seat", 0, self.players - 1)
        except BeecoreError as error:
            raise IllegalMove(*error.args) from None

    def _viewer(self, seat: int | None) -> int:
        return ONLOOKER if seat is None else self._seat(seat)

    def _move(self, move: int | str, seat: int | None = None) -> int:
        if isinstance(move, str):
            return self._match.parse(move, seat)
        try:
            number = -1 if isinstance(move, bool) else operator.index(move)
        except TypeError:
            number = -1
        if not self._match.header.setup.rules.lexicon.phrase(number):
            raise UnknownMove(f"{quoted(move)} is not a move of {self.name}")
        return number


def new_game(
    name: str,
    players: int | None = None,
    seed: int | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    edition: FilePath | None = None,
    backend: str | None = None,
    chance: str = "auto",
    names: Sequence[str] | None = None,
) -> Game:
    """Starts a game: for two players and with a fresh seed, unless told otherwise.

    With chance="manual" the game stops at each roll or draw, until `resolve` says what came.
    """
    kit = find_kit(name)
    if chance not in ("auto", "manual"):
        raise BeecoreError(unknown("chance", chance, ["auto", "manual"]))
    values = edition_for(kit.rules.name, edition)
    setup = check_setup(kit, players, options, values)
    header = Header(
        kit, setup, values, check_seed(seed), check_names(names, setup.players), chance == "manual"
    )
    return Game(Match(header, pick_backend(backend)))


def replay(text: str, *, backend: str | None = None) -> Game:
    """The game that a record describes, ready to go on. An unfinished last line is left out."""
    return Game(read_record(text, pick_backend(backend)).match)


def unpickle(record: str, on_python: bool) -> Game:
    return replay(record, backend="python" if on_python else None)
