"""The game in words: what happened, what is asked, and why a move is not allowed."""

from collections import Counter

from beecore._core.rules import CHANCE, Event
from beecore._errors import counted, listed
from beecore._games.honey_moon import rules
from beecore._games.honey_moon.digs import beginnings, clear_for
from beecore._games.honey_moon.state import (
    CHUNK,
    LONGEST_DIG,
    OUTSIDE,
    PASS,
    SOIL,
    TURN_LIMIT,
    Did,
    Dig,
    State,
    name_of,
    points_for,
)
from beecore._games.kit import Names

HOW_TO_PLAY = """\
Tunnel into the moon for sweets: h honey, c chocolate, g gummy bear,
m marshmallow and y candy. Everybody digs by the same die, on their own sheet.
  Dig exactly that many spaces in a straight line, from an arrow on the rim or
  away from one of your tunnels. Tunnels may not touch sides or cross a chunk.
  On a 1, dig any length, and pay a slot for each space.
More of a kind scores more, a set of all five scores extra, and pickles cost.
The first set starts the timer. From then on each roll of 4 or more crosses a
box, and the last box is the last turn. Alone, the timer runs through twice."""
LESSONS = [
    "Tunnel into the moon for sweets. Everybody digs by the same die, on their own sheet.",
    (
        "Dig exactly that many spaces in a straight line, in from an arrow or away from one of "
        "your tunnels. Touch where it starts, then where it ends."
    ),
    (
        "Tunnels may not touch each other's sides, or cross a rock. On a 1, dig any length and "
        "pay a slot for each space."
    ),
    (
        "The more of one sweet, the more each is worth. A set of all five scores extra, and "
        "pickles cost points."
    ),
    (
        "The first set starts the timer. Every roll of 4 or more then runs it down. Alone, it "
        "runs twice, starting at once."
    ),
]

FINDS = ["honey", "chocolate", "a gummy bear", "a marshmallow", "candy", "a pickle"]
SEVERAL = ["honey", "chocolates", "gummy bears", "marshmallows", "candies", "pickles"]


def ending(state: State, names: Names) -> str:
    scores, winners = rules.standing(state)
    why = (
        "Time is up" if not state.timer or state.turns >= TURN_LIMIT else "Nobody can dig any more"
    )
    verb = (
        "scores" if len(scores) == 1 else "wins with" if len(winners) == 1 else "share the win with"
    )
    return (
        f"{why}. {listed(names[seat] for seat in winners)} {verb} {counted(max(scores), 'point')}."
    )


def sentence(state: State, event: Event, names: Names) -> str:
    value, count, _ = event.values
    who = "" if event.seat == CHANCE else names[event.seat]
    match event.kind:
        case Did.ROLLED:
            return f"The die shows {value}."
        case Did.TIMER_CROSSED:
            return f"The timer loses a box, and has {value} left."
        case Did.DUG:
            start, direction, length = Dig.of(value)
            return f"{who} digs {length} {direction} from {name_of(start)}."
        case Did.FOUND:
            return f"{who} finds {FINDS[value]} and has {count}."
        case Did.PICKLED:
            return f"{who} hits a pickle and has {value}."
        case Did.PASSED:
            return f"{who} cannot dig, and passes."
        case Did.TIMER_STARTED:
            again = " again" if len(state.players) == 1 else ""
            return f"The timer starts{again}, with {counted(value, 'box', 'boxes')}!"
    return ending(state, names)


def question(state: State, seat: int) -> str:
    if seat == CHANCE:
        return "Roll the die."
    if rules.legal(state, seat) == [PASS]:
        return f"You cannot dig with a {state.die}."
    if state.die > 1:
        return f"Dig {state.die} spaces. Where from?"
    return f"A 1: dig up to {min(state.players[seat].slots, LONGEST_DIG)}, for a slot a space."


def describe(state: State, seat: int, move: int) -> str:
    if move == PASS:
        return ""
    before = state.players[seat].counts
    finds = [kind for kind in map(state.sheet.kind, Dig.of(move).spaces) if kind < SOIL]
    after = [count + finds.count(kind) for kind, count in enumerate(before)]
    change = points_for(state.edition, after) - points_for(state.edition, before)
    words = (
        f"{count} {SEVERAL[kind]}" if count > 1 else FINDS[kind]
        for kind, count in Counter(finds).items()
    )
    return f"{listed(words)}: {change:+}" if finds else "only soil"


def explain(state: State, seat: int, move: int) -> str | None:
    if seat == CHANCE or move > PASS:
        return None
    if move == PASS:
        return "a player who can dig must dig"
    own, dig = state.players[seat], Dig.of(move)
    if state.die > 1 and dig.length != state.die:
        return f"the die shows {state.die}, so a dig is exactly that long"
    if state.die == 1 and dig.length > own.slots:
        return f"each space takes a slot, and you have {own.slots}"
    if dig.start not in beginnings(state, own, dig.direction):
        rim = "" if state.single_entrance and own.entered else "in from a starting space, or "
        return f"a dig heads {rim}away from the tunnel just behind its first space"
    space = next(at for at in dig.spaces if at not in clear_for(state, own, dig.direction))
    if (kind := state.sheet.kind(space)) == OUTSIDE:
        return "it would leave the moon"
    fault = "is a chunk" if kind == CHUNK else "is dug" if space in own.dug else "touches a tunnel"
    return f"{name_of(space)} {fault}"
