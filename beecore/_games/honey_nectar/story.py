"""The game in words: what happened, what is asked, and why a move is not allowed."""

from beecore._core.rules import Event
from beecore._errors import counted, listed
from beecore._games.honey_nectar.state import (
    CANCEL,
    ERASE,
    GOAL,
    GUARD,
    GUARD_AND_BANK,
    KEEP,
    ROLL_TWO,
    STEAL,
    Did,
    Phase,
    State,
    allotment,
    can_complete,
    swarms,
)
from beecore._games.kit import Names

HOW_TO_PLAY = """\
Be first to hold exactly 100 litres of honey. Roll three dice and share them:
  bank    Dice with an even sum fill one comb of your hive.
  wasp    Other dice that make 7 kill an enemy guardian. If there is none, they
          erase a comb and earn you a mark, which can cancel a turn's nectar.
  nectar  The dice left over. End a turn on a multiple of 23 and your bees
          swarm: they steal two combs, unless three guardians die to stop them.
  guard   Instead of all that, an even roll gives a guardian. If the roll
          reaches the threshold, you may bank it too.
You lose if your swarm takes you past 100, or if your free combs can no longer
get you there."""
LESSONS = [
    "Be the first to hold exactly 100 litres of honey. Each turn, you share out three dice.",
    (
        "Bank: dice with an even sum fill one comb. If your free combs can no longer reach 100,"
        " you lose."
    ),
    (
        "Wasp: other dice that make 7 kill a guardian. With none in the way, they erase a comb "
        "and earn you a mark, which can cancel a turn's nectar."
    ),
    (
        "Nectar takes the dice that are left. End a turn on a multiple of 23 and your bees "
        "steal two combs, unless three guardians stop them. Going past 100 loses!"
    ),
    (
        "Guard: instead of all that, an even roll gives a guardian. A roll that reaches the "
        "threshold may be banked as well."
    ),
]

SENTENCES = {
    Did.ROLLED_OFF: "Roll-off: {names[0]} rolls {0} and {names[1]} rolls {1}.",
    Did.GOES_FIRST: "{who} goes first.",
    Did.THRESHOLD_SET: "{who} sets the threshold at {0}.",
    Did.ROLLED: "{who} rolls {0}, {1} and {2}.",
    Did.GUARDED: "{who} posts a guardian.",
    Did.BANKED: "{who} banks {0} litres and has {1}.",
    Did.GUARDIAN_KILLED: "{who} sends a wasp, which kills one of {other}'s guardians.",
    Did.COMB_ERASED: "{who} sends a wasp, which erases {other}'s comb of {0} and earns a mark.",
    Did.WASP_MISSED: "{who} sends a wasp, which finds nothing to attack.",
    Did.NECTAR_STORED: "{who} adds {0} to the nectar, making {1}.",
    Did.NECTAR_KEPT: "{who} keeps that nectar.",
    Did.NECTAR_CANCELLED: "{who} spends a wasp mark to cancel that {0} nectar.",
    Did.SWARM_REPELLED: "{who}'s bees swarm at {0} nectar. Three guardians die to stop them.",
    Did.SWARMED: "{who}'s bees swarm at {0} nectar and break into {other}'s hive.",
    Did.COMB_STOLEN: "{who}'s swarm carries off a comb of {0}.",
}
ENDINGS = {
    Phase.FILLED: "{who} has exactly 100 litres and wins.",
    Phase.SPILLED: "The swarm takes {other} past 100 litres, so {who} wins.",
    Phase.FELL_SHORT: "{other} has too few combs left to reach 100 litres, so {who} wins.",
    Phase.DRAWN: "Nobody has won after 500 turns each: a draw.",
}


def sentence(state: State, event: Event, names: Names) -> str:
    form = ENDINGS[state.phase] if event.kind == Did.ENDED else SENTENCES[Did(event.kind)]
    seat = event.seat % 2
    return form.format(*event.values, names=names, who=names[seat], other=names[1 - seat])


def question(state: State, seat: int) -> str:
    return {
        Phase.ROLLING: "Roll three dice.",
        Phase.PICKING: "Pick the threshold: the least roll that can be banked with a guardian.",
        Phase.ALLOTTING: f"What will you do with {listed(state.dice)}?",
        Phase.ERASING: "Which comb does your wasp erase?",
        Phase.CANCELLING: f"Keep this turn's {state.pending} nectar, or cancel it with a mark?",
        Phase.STEALING: f"Your swarm takes {counted(state.pending, 'more comb')}. Which next?",
    }.get(state.phase, "Roll one die for each player.")


def nectar_at(total: int) -> str:
    return f"nectar {total}" + (", a swarm!" if swarms(total) else "")


def describe_allotment(state: State, move: int) -> str:
    own, other = state.attacker, state.defender
    litres, wasp, nectar = allotment(move, sum(state.dice))
    if own.honey + litres == GOAL:
        return "honey 100: you win!"
    if litres and not can_complete(own.honey + litres, state.free_combs(own) - 1):
        return "too few combs would be left: you lose!"
    parts = ["a guardian"] if move >= GUARD else []
    if litres:
        parts.append(f"honey {own.honey + litres}")
    if wasp:
        harm = "erases a comb" if other.live_combs else "finds nothing"
        parts.append("the wasp " + ("kills a guardian" if other.guardians else harm))
    if nectar or swarms(own.nectar):
        parts.append(nectar_at(own.nectar + nectar))
    return ", ".join(parts)


def describe(state: State, seat: int, move: int) -> str:
    own = state.attacker
    match state.phase:
        case Phase.ALLOTTING:
            return describe_allotment(state, move)
        case Phase.ERASING:
            return f"leaves them {state.defender.honey - 2 * (move - ERASE)}"
        case Phase.STEALING:
            return f"your honey {own.honey + 2 * (move - STEAL)}"
        case Phase.CANCELLING:
            return nectar_at(own.nectar - (state.pending if move == CANCEL else 0))
    return ""


def explain_allotment(state: State, move: int) -> str:
    total, dice = sum(state.dice), listed(state.dice)
    litres, wasp, _ = allotment(move, total)
    if move >= GUARD and total % 2:
        return f"a guardian needs an even total, and {dice} make {total}"
    if move == GUARD_AND_BANK and total < state.threshold:
        return f"{total} is below the threshold of {state.threshold}"
    if state.attacker.honey + litres > GOAL:
        return f"that would make {state.attacker.honey + litres} litres, which is past 100"
    if wasp:
        return f"{dice} do not make " + (f"both {litres} and 7" if litres else "7")
    return f"no dice among {dice} add up to {litres}"


def explain(state: State, seat: int, move: int) -> str | None:
    if state.phase == Phase.ALLOTTING and move <= GUARD_AND_BANK:
        return explain_allotment(state, move)
    if state.phase == Phase.ERASING and ERASE < move <= STEAL:
        return f"the other hive has no comb of {2 * (move - ERASE)}"
    if state.phase == Phase.STEALING and STEAL < move < KEEP:
        return f"the other hive has no comb of {2 * (move - STEAL)}"
    if state.phase <= Phase.ROLLING and move >= ROLL_TWO:
        return (
            "a turn takes three dice"
            if state.phase == Phase.ROLLING
            else "a roll-off takes two dice"
        )
    return None
