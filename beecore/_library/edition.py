"""Editions: a game's component values, built in or corrected by a user."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from beecore._errors import BeecoreError, located, quoted, unknown, whole
from beecore._games.registry import find_kit, games
from beecore._games.values import plain_key
from beecore._library.files import FilePath, name_of, read_text

SOURCES = ("rulebook", "derived", "reported", "assumed")
MAX_DEPTH = 8
MAX_LINE = 1000
MAX_TOML = 100_000
# What word processors and phones put in place of what was typed.
TYPOGRAPHY = str.maketrans("\u201c\u201d\u2018\u2019\u00a0\u2212\u2013", "\"\"'' --")


@dataclass(frozen=True)
class Edition:
    game: str
    version: int  # of the built-in edition that it starts from
    changes: Mapping[str, Any]
    sources: Mapping[str, str]
    components: Any  # what the rules take


def folder_of(game: str) -> Path:
    return Path(__file__).parent.parent / "_games" / game.replace("-", "_")


@cache
def newest_version(game: str) -> int:
    return len(list(folder_of(game).glob("edition-*.toml")))


def built_in_text(game: str, version: int) -> str:
    return (folder_of(game) / f"edition-{version}.toml").read_text("utf-8")


def plain_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    plain = {}
    for key, value in table.items():
        if plain_key(key) in plain:
            raise BeecoreError(f"{quoted(key)} is given twice")
        plain[plain_key(key)] = value
    return plain


def parse_toml(text: str) -> dict[str, Any]:
    import tomllib

    # The parser takes hundreds of bytes for each one of some texts.
    if len(text) > MAX_TOML:
        raise BeecoreError(f"larger than the limit of {MAX_TOML:,} characters")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE:
            raise BeecoreError(f"line {number} is longer than the limit of {MAX_LINE} characters")
        # Parsing a dotted key takes time that grows with the square of its parts.
        if re.match(rf"\[*(?:[\w\"' -]+\.){{{MAX_DEPTH}}}", line.lstrip()):
            raise BeecoreError(f"line {number} is nested deeper than the limit of {MAX_DEPTH}")
    try:
        table = tomllib.loads(text.translate(TYPOGRAPHY))
    except ValueError as error:
        raise BeecoreError(f"not valid TOML: {error}") from None
    except RecursionError:
        raise BeecoreError(f"nested deeper than the limit of {MAX_DEPTH}") from None
    return plain_keys(table)


def entries(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any, str | None]]:
    """Each value with its dotted key and its source, if it gives one."""
    if prefix.count(".") > MAX_DEPTH:
        raise BeecoreError(f"nested deeper than the limit of {MAX_DEPTH}")
    for name, entry in table.items():
        key = prefix + name
        if not isinstance(entry, dict):
            yield key, entry, None
            continue
        entry = plain_keys(entry)
        if "value" not in entry:
            yield from entries(entry, key + ".")
            continue
        value, source = entry.pop("value"), entry.pop("source", None)
        if entry:
            raise BeecoreError(f"{key}: {unknown('key', next(iter(entry)), ['value', 'source'])}")
        if source is not None and (source := str(source).strip().lower()) not in SOURCES:
            raise BeecoreError(f"{key}: {unknown('source', source, SOURCES)}")
        yield key, value, source


@cache
def built_in(game: str, version: int) -> tuple[dict[str, Any], dict[str, str]]:
    table = parse_toml(built_in_text(game, version))
    found = [entry for entry in entries(table) if entry[0] not in ("game", "version")]
    return {key: value for key, value, _ in found}, {key: str(source) for key, _, source in found}


def make_edition(
    game: str, version: Any, given: Mapping[str, Any], sources: Mapping[str, str] | None = None
) -> Edition:
    version = whole(version, "the edition's version", 1, newest_version(game))
    values, known_sources = built_in(game, version)
    for key in given:
        if key not in values:
            raise BeecoreError(unknown("value", key, values))
    changes = {key: value for key, value in given.items() if repr(value) != repr(values[key])}
    components = find_kit(game).read_edition(values | changes)
    sources = known_sources | dict.fromkeys(changes, "reported") | dict(sources or {})
    return Edition(game, version, changes, sources, components)


@cache
def standard_edition(game: str) -> Edition:
    return make_edition(game, newest_version(game), {})


def load_edition(path: FilePath, game: str | None = None) -> Edition:
    """Reads a user's file, which must be for `game` if that is given."""
    with located(name_of(path)):
        table = parse_toml(read_text(path))
        if "game" not in table:
            raise BeecoreError(f'it must name its game, as in: game = "{game or games()[0]}"')
        name = find_kit(table.pop("game")).rules.name
        if game not in (None, name):
            raise BeecoreError(f"this edition is for {name}, not {game}")
        # A file that names no version must mean the same in every release.
        version = table.pop("version", 1)
        values, sources = {}, {}
        for key, value, source in entries(table):
            if key in values:
                raise BeecoreError(f"{quoted(key)} is given twice")
            values[key] = value
            if source:
                sources[key] = source
        return make_edition(name, version, values, sources)


def edition_for(game: str, path: FilePath | None) -> Edition:
    return standard_edition(game) if path is None else load_edition(path, game)
