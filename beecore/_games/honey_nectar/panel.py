"""Prompts, status lines and LEDs."""

from collections import Counter
from collections.abc import Iterator

from beecore._core.rules import Colour, Cue, Display, Throw, seat_colour
from beecore._games.honey_nectar.state import GOAL, Did, Phase, State, faces_of, outcome_of


def prompt(state: State, seat: int) -> str:
    asked = {
        Phase.ROLLING: "roll 3 dice",
        Phase.PICKING: "set threshold",
        Phase.ALLOTTING: "rolled {} {} {}".format(*state.dice),
        Phase.ERASING: "wasp a comb",
        Phase.CANCELLING: f"nectar +{state.pending}?",
        Phase.STEALING: f"swarm takes {state.pending}",
    }
    return f"P{state.mover + 1} {asked[state.phase]}" if state.phase in asked else "Roll 1 die each"


def status(state: State, viewer: int) -> Iterator[str]:
    one, two = state.hives
    yield f"Honey {one.honey} : {two.honey}"
    yield f"Nectar {one.nectar}:{two.nectar}"
    yield f"Guards {one.guardians} : {two.guardians}"
    yield f"Wasps {one.wasps} : {two.wasps}"
    yield f"Free {state.free_combs(one)} : {state.free_combs(two)}"
    yield f"Threshold {state.threshold}"
    for seat, own in enumerate(state.hives):
        for litres, count in sorted(Counter(own.live_combs).items(), reverse=True):
            yield f"P{seat + 1} comb {litres} x{count}"


def track(state: State, index: int, count: int) -> Colour:
    """Each hive fills from its end of the strip towards the middle."""
    half = count // 2
    seat, place = (0, index) if index < half else (1, count - 1 - index)
    if place == half:
        return Colour.WHITE
    return seat_colour(seat) if place * GOAL < state.hives[seat].honey * half else Colour.OFF


def dice(state: State) -> list[int]:
    return [face for face in state.dice if face]


CUES = {
    Did.ROLLED: Cue.ROLL,
    Did.ROLLED_OFF: Cue.ROLL,
    Did.BANKED: Cue.GAIN,
    Did.GUARDED: Cue.GAIN,
    Did.GUARDIAN_KILLED: Cue.LOSS,
    Did.COMB_ERASED: Cue.LOSS,
    Did.SWARM_REPELLED: Cue.LOSS,
    Did.SWARMED: Cue.LOSS,
}

THROW = Throw[State](
    sides=6,
    dice_due=lambda state: 3 if state.phase == Phase.ROLLING else 2,
    outcome=outcome_of,
    faces=lambda state, outcome: faces_of(outcome),
)

DISPLAY = Display(prompt, status, track, CUES, dice, THROW)
