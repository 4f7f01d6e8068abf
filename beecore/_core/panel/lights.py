"""What a table shows to everyone: LEDs, dice and cues."""

from collections.abc import Iterable
from enum import IntEnum

from beecore._core.backends import Engine
from beecore._core.rules import EVERYONE, Colour, Cue, Event, seat_colour


class Zone(IntEnum):
    SEATS = 0  # an LED for each seat: whose move it is, and who won
    TRACK = 1  # a strip of any length: how far the game has come


def panel_leds(engine: Engine, zone: Zone, count: int) -> list[Colour]:
    if zone == Zone.TRACK:
        return [engine.setup.rules.display.track(engine.state, at, count) for at in range(count)]
    lit = set(engine.waiting() or engine.standing().winners) & set(range(engine.setup.players))
    return [seat_colour(seat) if seat in lit else Colour.OFF for seat in range(count)]


def panel_dice(engine: Engine) -> list[int]:
    dice = engine.setup.rules.display.dice
    return dice(engine.state) if dice else []


def panel_cue(engine: Engine, events: Iterable[Event]) -> Cue:
    if not engine.waiting():
        return Cue.END
    cues = engine.setup.rules.display.cues
    heard = (cues.get(event.kind, Cue.QUIET) for event in events if event.audience == EVERYONE)
    return max(heard, default=Cue.QUIET)
