"""Reads records, as docs/formats.md describes them."""

import json
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from beecore._core.backends import Backend
from beecore._core.rules import CHANCE
from beecore._errors import BeecoreError, located, quoted, unknown, whole
from beecore._games.registry import find_kit
from beecore._games.values import plain_key
from beecore._library import setup as checks
from beecore._library.bots import OWN_BOT, check_bot
from beecore._library.edition import make_edition
from beecore._library.files import tidy
from beecore._library.match import Header, Match, Step
from beecore._library.record_writer import FORMAT

MAX_LINE = 4000
KEYS = ["game", "players", "option", "edition", "value", "name", "seat", "manual", "seed"]
STEP_KEY = re.compile(r"(?:player |p)?([0-9]{1,3})|chance|physical|undo")


class Line(NamedTuple):
    number: int
    key: str
    value: str
    may_be_torn: bool

    @property
    def place(self) -> str:
        return f"line {self.number}"


@dataclass
class Lines:
    header: dict[str, Line] = field(default_factory=dict)
    steps: list[Line] = field(default_factory=list)
    torn: bool = False


class Reading(NamedTuple):
    match: Match
    torn: bool  # whether an unfinished last line was left out


def number_in(text: str) -> int | str:
    return int(text) if re.fullmatch(r"[0-9]{1,30}", text) else text


def check_format(line: str) -> None:
    found = re.fullmatch(r"beecore record ([0-9]{1,9})", " ".join(line.lower().split()))
    if not found:
        raise BeecoreError(f'not a record: it should begin with "beecore record {FORMAT}"')
    if int(found[1]) != FORMAT:
        raise BeecoreError(f"this beecore reads format {FORMAT}, not {found[1]}: upgrade it")


def add_line(lines: Lines, number: int, text: str, ended: bool) -> None:
    if len(text) > MAX_LINE:
        raise BeecoreError(f"longer than the limit of {MAX_LINE} characters")
    key, colon, value = text.partition(":")
    line = Line(number, plain_key(key), value.strip(), not ended and not text.endswith("."))
    if not colon:
        raise BeecoreError(f'expected a line such as "1: MOVE", not {quoted(text)}')
    if line.key == "undo":
        if line.may_be_torn:
            raise BeecoreError("the line is unfinished")
        count = whole(number_in(line.value.rstrip(". ")), "undo", 0, len(lines.steps))
        del lines.steps[len(lines.steps) - count :]
    elif STEP_KEY.fullmatch(line.key):
        lines.steps.append(line)
    elif line.key.partition(" ")[0] not in KEYS:
        raise BeecoreError(unknown("line", line.key, [*KEYS, "chance", "physical", "undo"]))
    elif line.key in lines.header:
        raise BeecoreError(f"{quoted(line.key)} is given twice")
    else:
        lines.header[line.key] = line


def split_lines(text: str) -> Lines:
    # A power cut can leave zeros where the last line was to go.
    rows = tidy(text).rstrip("\0").split("\n")
    stripped = ((number, row.strip()) for number, row in enumerate(rows, 1))
    written = [(number, row) for number, row in stripped if row and not row.startswith("#")]
    number, first = written[0] if written else (1, "")
    with located(f"line {number}"):
        check_format(first)
    lines = Lines()
    for number, row in written[1:]:
        try:
            add_line(lines, number, row, ended=number < len(rows))
        except BeecoreError as error:
            if number < len(rows) or row.endswith("."):
                raise BeecoreError(f"line {number}: {error}") from None
            lines.torn = True
    return lines


def read_literal(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BeecoreError(f"{quoted(text)} is not a valid value") from None


def read_seat(kind: str) -> str:
    kind = checks.value_text(kind)
    if kind not in ("human", OWN_BOT):
        check_bot(kind)
    return kind


def read_header(lines: dict[str, Line]) -> Header:
    if "game" not in lines:
        raise BeecoreError('line 2: the record needs a line such as "game: NAME"')
    with located(lines["game"].place):
        kit = find_kit(lines["game"].value)
    players = checks.check_players(kit, None)
    if "players" in lines:
        with located(lines["players"].place):
            players = checks.check_players(kit, number_in(lines["players"].value))

    version: int | str = 1
    seed, manual = 0, "seed" not in lines
    options, values, names, seats = {}, {}, [""] * players, {}
    for line in lines.values():
        key, _, which = line.key.partition(" ")
        with located(line.place):
            if key == "option":
                options[which] = checks.check_option(kit, which, line.value)[1]
            elif key == "value":
                values[which] = read_literal(line.value)
            elif key in ("name", "seat"):
                seat = whole(number_in(which), "the player", 1, players) - 1
                if key == "seat":
                    seats[seat] = read_seat(line.value)
                else:
                    name = read_literal(line.value) if line.value[:1] == '"' else line.value
                    names[seat] = checks.check_name(name)
            elif which:
                raise BeecoreError(unknown("line", line.key, KEYS))
            elif key == "edition":
                version = number_in(line.value)
            elif key == "seed":
                seed = checks.check_seed(number_in(line.value))
            elif key == "manual":
                if line.value.lower() not in ("yes", "no"):
                    raise BeecoreError(f"manual must be yes or no, not {quoted(line.value)}")
                manual = line.value.lower() == "yes"

    def place_of(*keys: str) -> str:
        found = [line.number for line in lines.values() if line.key.startswith(keys)]
        if len(found) > 1:
            return f"lines {min(found)} to {max(found)}"
        return f"line {found[0]}" if found else lines["game"].place

    with located(place_of("edition", "value")):
        edition = make_edition(kit.rules.name, version, values)
    with located(place_of("players", "option")):
        setup = checks.check_setup(kit, players, options, edition)
    kinds = tuple(seats.get(seat, "human") for seat in range(players)) if seats else ()
    return Header(kit, setup, edition, seed, tuple(names), manual, kinds)


def read_step(match: Match, line: Line) -> Step:
    found = STEP_KEY.fullmatch(line.key)
    seat = CHANCE
    if found and found[1]:
        seat = whole(int(found[1]), "the player", 1, match.header.setup.players) - 1
    move = match.parse(line.value.rstrip(". "), seat)
    if line.may_be_torn:
        others = (match.text(other) for other in match.engine.legal(seat) if other != move)
        if any(text.startswith(match.text(move)) for text in others):
            raise BeecoreError("the line is unfinished")
    return Step(seat, move, line.key == "physical")


def read_record(text: str, backend: Backend) -> Reading:
    if not isinstance(text, str):
        raise BeecoreError(f"a record is text, not {quoted(text)}")
    lines = split_lines(text)
    match = Match(read_header(lines.header), backend)
    for line in lines.steps:
        try:
            match.take(read_step(match, line))
        except BeecoreError as error:
            if not line.may_be_torn:
                raise BeecoreError(f"{line.place}: {error}") from None
            lines.torn = True
    return Reading(match, lines.torn)
