"""The two ways to get a `Game`."""

from collections.abc import Mapping, Sequence
from typing import Any

from beecore._core.backends import pick_backend
from beecore._errors import BeecoreError, unknown
from beecore._games.registry import find_kit
from beecore._library.edition import edition_for
from beecore._library.files import FilePath
from beecore._library.game import Game
from beecore._library.match import Header, Match
from beecore._library.record_reader import read_record
from beecore._library.setup import check_names, check_seed, check_setup


def game_of(match: Match) -> Game:
    if match.backend.name != "c":
        return Game(match)
    from beecore._library.quick import QuickGame

    return QuickGame(match)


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
    return game_of(Match(header, pick_backend(backend)))


def replay(text: str, *, backend: str | None = None) -> Game:
    """The game that a record describes, ready to go on. An unfinished last line is left out."""
    return game_of(read_record(text, pick_backend(backend)).match)


def unpickle(record: str, on_python: bool) -> Game:
    return replay(record, backend="python" if on_python else None)
