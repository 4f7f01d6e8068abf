"""Prompts, status lines and LEDs."""

from collections.abc import Iterator

from beecore._core.rules import CHANCE, Colour, Cue, Display, Throw, seat_colour
from beecore._games.hornet.state import ACTION_TILE, GREEN, NAMES, TIED, Did, Phase, State


def prompt(state: State, seat: int) -> str:
    asked = {
        Phase.REMOVING: "Remove a hive",
        Phase.TAKING: "take a field",
        Phase.LAYING: f"lay field {NAMES[state.site]}",
        Phase.SHUFFLING: "Draw a tile",
        Phase.PLACING: "place a piece",
        Phase.CHOOSING: "pick a card",
        Phase.THROWING: f"Throw {state.markers} markers",
        Phase.TARGETING: "whose honey?",
        Phase.LOSING: "lose a honey",
    }.get(
        state.phase,
        f"card {state.card} fined" if state.is_penalised else f"plays card {state.card}",
    )
    return asked if seat == CHANCE else f"P{seat + 1} {asked}"


def shown_cards(state: State, seat: int, viewer: int) -> list[int]:
    return (
        sorted(state.players[seat].cards) if state.phase != Phase.CHOOSING or seat == viewer else []
    )


def hornet_fields(state: State, seat: int) -> list[str]:
    return [NAMES[at] for at in state.players[seat].hornets[: state.hornets_placed(seat)]]


def player_lines(state: State, seat: int, viewer: int) -> Iterator[str]:
    own = state.players[seat]
    yield f"P{seat + 1} {''.join(hornet_fields(state, seat)):-<2} nectar {own.nectar}"
    yield f"P{seat + 1} won {own.hives} trk {own.track}"
    if cards := shown_cards(state, seat, viewer):
        yield f"P{seat + 1} card {''.join(map(str, cards))}"


def field_lines(state: State, at: int) -> Iterator[str]:
    own = state.fields[at]
    yield f"{NAMES[at]} n{state.nectar[at]} to " + "".join(
        NAMES[to] for to in sorted(own.neighbours)
    )
    if at in state.open_hives:
        honey = " ".join(map(str, own.honey[: len(state.players)]))
        yield f"{NAMES[at]} {honey} /{state.edition.tiles[at].spaces}"


def status(state: State, viewer: int) -> Iterator[str]:
    yield (
        "Next "
        + "".join("." if due == ACTION_TILE else NAMES[due] for due in state.rounds_left())[:11]
    )
    for seat in state.seats_from(viewer if viewer < len(state.players) else state.mover):
        yield from player_lines(state, seat, viewer)
    yield f"P{state.first + 1} starts"
    for at in sorted(state.laid):
        yield from field_lines(state, at)


def track(state: State, index: int, count: int) -> Colour:
    """The turnboard: white behind the pawn, and each hive in its winner's colour."""
    at = index * len(state.turnboard) // count
    if at >= state.pawn // 2:
        return Colour.OFF
    due = state.turnboard[at]
    winner = TIED if due == ACTION_TILE else state.fields[due].winner
    return Colour.WHITE if winner == TIED else seat_colour(winner - 1)


CUES = {
    Did.THREW: Cue.ROLL,
    Did.PRODUCED: Cue.GAIN,
    Did.HIVE_WON: Cue.GAIN,
    Did.DESTROYED: Cue.LOSS,
    Did.SWITCHED: Cue.LOSS,
    Did.LOST: Cue.LOSS,
}

THROW = Throw[State](
    sides=2,
    dice_due=lambda state: state.markers,
    outcome=lambda faces: GREEN + faces.count(1),
    faces=lambda state, outcome: [1 + (GREEN + at >= outcome) for at in range(state.markers)],
)

DISPLAY = Display(prompt, status, track, CUES, throw=THROW)
