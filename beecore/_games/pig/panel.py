"""Prompts, status lines and LEDs."""

from beecore._core.rules import CHANCE, Colour, Cue, Display, Throw, seat_colour
from beecore._games.pig.rules import FACE, Did, State


def prompt(state: State, seat: int) -> str:
    return f"P{state.mover + 1} " + ("roll the die" if seat == CHANCE else "roll or stop?")


def status(state: State, viewer: int) -> list[str]:
    scores = (f"P{seat + 1} has {state.scores[seat]}" for seat in range(state.players))
    return [f"At stake: {state.at_stake}", *scores]


def track(state: State, index: int, count: int) -> Colour:
    lit = index * state.edition.goal < state.scores[state.mover] * count
    return seat_colour(state.mover) if lit else Colour.OFF


def dice(state: State) -> list[int]:
    return [state.die] if state.die else []


THROW = Throw[State](
    sides=6,
    dice_due=lambda state: 1,
    outcome=lambda faces: FACE + faces[0] - 1,
    faces=lambda state, outcome: [outcome - FACE + 1],
)

DISPLAY = Display(prompt, status, track, {Did.ROLLED: Cue.ROLL, Did.STOPPED: Cue.GAIN}, dice, THROW)
