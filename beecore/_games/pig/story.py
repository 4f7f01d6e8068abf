"""The game as data and in words."""

from beecore._core.rules import CHANCE, Event
from beecore._games.kit import Names, View
from beecore._games.pig.rules import STOP, Did, State

HOW_TO_PLAY = """\
Roll the die as often as you dare, and add up what it shows. Stop to score that
total. A 1 loses it and ends your turn. The first to score the goal wins."""


def view(state: State, viewer: int) -> View:
    return {
        "die": state.die or None,
        "at_stake": state.at_stake,
        "goal": state.edition.goal,
        "players": breakdown(state),
    }


def breakdown(state: State) -> list[dict[str, int]]:
    return [{"points": score} for score in state.scores[: state.players]]


def sentence(state: State, event: Event, names: Names) -> str:
    who, (first, second, _) = names[event.seat], event.values
    if event.kind == Did.ROLLED:
        return f"{who} rolls {first}" + (
            f", making {second}." if first > 1 else " and loses the turn."
        )
    if event.kind == Did.STOPPED:
        return f"{who} stops, scores {first} and has {second}."
    return (
        f"{who} wins."
        if state.scores[event.seat] >= state.edition.goal
        else "Nobody gets there: a draw."
    )


def question(state: State, seat: int) -> str:
    return (
        "Roll the die." if seat == CHANCE else f"You have {state.at_stake} at stake. Roll or stop?"
    )


def describe(state: State, seat: int, move: int) -> str:
    return f"makes {state.scores[seat] + state.at_stake}" if move == STOP else "a 1 loses the stake"


def explain(state: State, seat: int, move: int) -> str | None:
    return "you have enough to win, and must stop" if seat != CHANCE and move < STOP else None
