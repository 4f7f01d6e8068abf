"""What the kiosk offers around a game: the choice of games, past ones, achievements and scoring."""

from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from beecore._core.backends import pick_backend
from beecore._core.rules import ONLOOKER, Option
from beecore._errors import BeecoreError, printable, quoted, whole
from beecore._games.kit import Kit
from beecore._games.registry import find_kit, games
from beecore._kiosk.scenes import Scene, scene_of
from beecore._library import scoring
from beecore._library.edition import Edition, folder_of, standard_edition
from beecore._library.files import read_text
from beecore._library.match import Match
from beecore._library.record_reader import read_record
from beecore._library.setup import check_options, check_setup
from beecore._table.achievements import remembered
from beecore._table.saving import numbered_files, saved_games

PAGE = 6


def allowed(kit: Kit[Any], option: Option, players: int) -> list[Any]:
    values = [None] if option.default is None else []
    for value in option.codes:
        with suppress(BeecoreError):
            check_setup(kit, players, {option.name: value}, standard_edition(kit.rules.name))
            values.append(value)
    return values


def catalogue() -> list[Scene]:
    return [
        {
            "name": kit.rules.name,
            "title": kit.title,
            "pitch": kit.pitch,
            "lessons": kit.lessons or [kit.how_to_play],
            "players": list(kit.rules.players),
            "hasArt": (folder_of(kit.rules.name) / "art.js").exists(),
            "hasDice": bool(kit.rules.display.throw),
            "counters": list(kit.scorepad.counters or kit.scorepad.questions),
            "modes": [
                mode._asdict()
                | {"sides": list(kit.scorepad.sides(check_options(kit, mode.options)))}
                for mode in kit.scorepad.modes
            ],
            "options": [
                {
                    "name": option.name,
                    "meaning": option.meaning,
                    "usual": option.default,
                    "values": {count: allowed(kit, option, count) for count in kit.rules.players},
                }
                for option in kit.rules.options
            ],
        }
        for kit in map(find_kit, games())
    ]


def saved_path(folder: Path, name: object) -> Path:
    for _, known in numbered_files(folder):
        if known == name:
            return folder / "games" / known
    raise BeecoreError(f"there is no saved game {quoted(name)}")


def past_games(folder: Path, page: object, size: int = PAGE) -> Scene:
    first = size * whole(page, "the page", 0, 10**6)
    paths, listed = saved_games(folder, first + size + 1), []
    for number, path in paths[first : first + size]:
        with suppress(BeecoreError):
            match = read_record(read_text(path), pick_backend()).match
            over = not match.engine.waiting()
            listed.append(
                {
                    "file": path.name,
                    "number": number,
                    "name": match.header.setup.rules.name,
                    "names": match.header.shown_names()[: len(match.result().scores)],
                    "winners": match.result().winners if over else None,
                }
            )
    return {"games": listed, "page": page, "more": len(paths) > first + size}


def replay(folder: Path, name: object, frame: object) -> Scene:
    """Only of a game that is over, since a record holds every secret."""
    whole_game = read_record(read_text(saved_path(folder, name)), pick_backend()).match
    if whole_game.engine.waiting():
        raise BeecoreError("that game is not over yet")
    told = enumerate(whole_game.happenings(), 1)
    stops = [0, *(steps for steps, happening in told if happening.told_to(ONLOOKER))]
    at = whole(frame, "the step", 0, len(stops) - 1)
    match = Match(whole_game.header, whole_game.backend, whole_game.steps[: stops[at]])
    return {**scene_of(match, ONLOOKER), "file": name, "frame": at, "frames": len(stops)}


def achievements(folder: Path) -> list[Scene]:
    found = []
    for kit in map(find_kit, games()):
        holders = remembered(folder, kit.rules.name) if kit.achievements else {}
        for number, title in enumerate(kit.achievements, 1):
            names = [printable(name) for name, earned in holders.items() if number in earned]
            found.append({"game": kit.title, "title": title, "names": names})
    return found


def score(kit: Kit[Any], edition: Edition, options: Any, players: Any) -> Scene:
    setup = scoring.scoring_setup(kit, options, edition)
    doubts: list[str] = []
    result = scoring.judge(kit, setup, scoring.entries_of(kit, players), doubts.append)
    return {**asdict(result), "doubts": doubts}
