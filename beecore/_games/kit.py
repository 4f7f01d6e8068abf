"""All that a game's folder offers: its rules, and what is written once, in Python alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from beecore._core.rules import Event, Rules, S, Setup
from beecore._games.entries import Scorepad

Names = Sequence[str]
View = dict[str, Any]


@dataclass(frozen=True)
class Kit(Generic[S]):
    rules: Rules[S]
    title: str
    pitch: str
    how_to_play: str
    # Checks an edition's values, by dotted key, and makes what the rules take.
    read_edition: Callable[[Mapping[str, Any]], Any]
    view: Callable[[S, int], View]
    breakdown: Callable[[S], list[dict[str, int]]]
    # An event in words, given the state after its step.
    sentence: Callable[[S, Event, Names], str]
    question: Callable[[S, int], str]
    # What a legal move would do.
    describe: Callable[[S, int, int], str]
    # Which rule forbids a move. None if it is simply not what is being asked.
    explain: Callable[[S, int, int], str | None]
    scorepad: Scorepad
    # Refuses options that do not go with the players or the edition.
    check_setup: Callable[[Setup], None] = lambda setup: None
    # For the kiosk: the rules in a few short paragraphs, and a line for each kind of component.
    lessons: Sequence[str] = ()
    legend: Callable[[S], Mapping[str, str]] = lambda state: {}
    # Their titles. The final view then lists each seat's numbers under "achievements".
    achievements: Sequence[str] = ()
