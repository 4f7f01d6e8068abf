"""The game in words: what happened, what is asked, and why a move is not allowed."""

from beecore._core.rules import CHANCE, Event
from beecore._errors import counted, listed
from beecore._games.hornet import board, rules
from beecore._games.hornet.state import (
    ACTION_TILE,
    AUTO,
    CARD,
    COLLECT,
    DESTROY,
    FIELDS,
    FLY,
    GREEN,
    HONEY,
    HONEY_PRICE,
    HORNET,
    LAY,
    LOSE,
    NAMES,
    PRODUCE,
    REST,
    SIDE_NAMES,
    SWITCH,
    SWITCHING,
    TARGET,
    WINNING_HIVES,
    WORKING,
    Did,
    Phase,
    State,
    appetite,
    laying_of,
    spending_of,
)
from beecore._games.hornet.words import base_of
from beecore._games.kit import Names

HOW_TO_PLAY = """\
Have the most honey in a hive when it is scored. Three hives win at once;
otherwise the most hives, then the most honey on the track, then nectar.
Each round, all pick a secret card, and one hornet each acts, low cards first:
  1 collect 3 nectar           2! collect all the nectar
  4 produce or destroy honey   3! switch a rival's honey for yours
  6 fly 3 steps, +1 nectar     5! fly 3 steps, +3 nectar
Honey costs 2 nectar, or on card 4, 1 nectar for the throw of a marker.
A ! card is penalised if its row is crowded (2 cards; 3 with four or five
players): it does less, and you lose a honey. Fences block flights.
With two players, each picks a safe card and a ! card, one for each hornet."""
LESSONS = [
    (
        "Have the most honey in a hive when its letter comes up among the rounds. Three hives "
        "win at once; otherwise most hives, then most honey scored."
    ),
    ("Each round, everybody picks a card in secret. Low cards act first, each with one hornet."),
    (
        "Cards 1 and 2 collect nectar. Cards 5 and 6 fly up to three fields, but not through a "
        "hedge."
    ),
    (
        "Cards 3 and 4 spend 2 nectar a piece to switch, make or destroy honey. On card 4, 1 "
        "nectar throws a marker that works half the time."
    ),
    (
        "A card with a ! is stronger, unless too many pick its colour: two cards, or three with"
        " four or five players. Then it does less and costs you a honey."
    ),
    "With two players, pick one plain card and one ! card.",
]

CARD_NAMES = [
    "safe nectar",
    "aggressive nectar",
    "aggressive honey",
    "safe honey",
    "aggressive flight",
    "safe flight",
]
CARD_HINTS = [
    "collect 3 nectar",
    "collect all the nectar (risky)",
    "switch up to 3 rival honey for yours (risky)",
    "produce or destroy honey",
    "fly, and take 3 nectar (risky)",
    "fly, and take 1 nectar",
]
SENTENCES = {
    Did.REMOVED: "Field {at} is left in the box.",
    Did.LAID: "{who} lays field {at}.",
    Did.PICKED_UP: "No open side is left, so the fields are picked up and laid again.",
    Did.TILE_DRAWN: "Next on the turnboard: hive {at}.",
    Did.HONEY_PLACED: "{who} puts a honey in hive {at}.",
    Did.HORNET_PLACED: "{who} puts a hornet on field {at}.",
    Did.ROUND_BEGUN: "A new round: {who} has the starting pawn.",
    Did.CHOSE: "{who} picks card {0} in secret.",
    Did.COLLECTED: "{who} collects {1} nectar from field {at}.",
    Did.RESTED: "{who}'s hornet on field {at} spends nothing.",
    Did.PAID: "{who} pays {1} nectar at hive {at}.",
    Did.THREW: "{who} throws the markers: {0} of {1} green.",
    Did.PRODUCED: "{who} produces {1} honey in hive {at}.",
    Did.DESTROYED: "{who} destroys a honey of {other}'s in hive {at}.",
    Did.SWITCHED: "{who} switches a honey of {other}'s in hive {at}.",
    Did.FLEW: "{who} flies from {at} to {to} and takes {2} nectar.",
    Did.LOST: "{who} loses a honey from hive {at} as a penalty.",
    Did.HIVE_WON: "{who} wins hive {at} with {1} honey, and takes {2} nectar.",
    Did.HIVE_TIED: "Hive {at} is tied at {1} honey. The leaders take {2} nectar each.",
}


def ending(state: State, names: Names) -> str:
    scores, winners = rules.standing(state)
    who, hives = listed(names[seat] for seat in winners), max(scores)
    if hives >= WINNING_HIVES:
        return f"{who} has three hives and wins."
    if len(winners) > 1:
        return f"{who} are level in hives, honey and nectar, and share the win."
    tie = " and the tie-break" if scores.count(hives) > 1 else ""
    return f"{who} wins with {counted(hives, 'hive')}{tie}."


def sentence(state: State, event: Event, names: Names) -> str:
    one, two, _ = event.values
    who = "Chance" if event.seat == CHANCE else names[event.seat]
    if event.kind == Did.ENDED:
        return ending(state, names)
    if event.kind == Did.REVEALED:
        return f"{who} shows card {one}, {CARD_NAMES[one - 1]}" + (": a penalty!" if two else ".")
    if event.kind == Did.TILE_DRAWN and one == ACTION_TILE:
        return "Next on the turnboard: two action rounds."
    return SENTENCES[Did(event.kind)].format(
        *event.values, who=who, at=NAMES[one], to=NAMES[two % FIELDS], other=names[two % len(names)]
    )


def question(state: State, seat: int) -> str:
    site, piece = NAMES[state.site], "honey" if state.placing_honey else "hornet"
    if state.phase == Phase.ACTING:
        penalty = ", with its penalty" if state.is_penalised else ""
        return f"Carry out card {state.card}, {CARD_NAMES[state.card - 1]}{penalty}."
    return {
        Phase.REMOVING: "Draw a hive to leave out.",
        Phase.TAKING: "Which field will you lay?",
        Phase.LAYING: f"Lay field {site}: beside which field, on which side, and turned how far?",
        Phase.SHUFFLING: "Draw the turnboard's next tile.",
        Phase.PLACING: f"Where does your {piece} go?",
        Phase.CHOOSING: "Pick a card in secret.",
        Phase.THROWING: f"Throw {counted(state.markers, 'marker')}. How many are green?",
        Phase.TARGETING: f"Whose honey in hive {site} goes? {state.pieces} to go.",
        Phase.LOSING: "Your penalty: which hive loses one of your honey?",
    }[state.phase]


def describe_hive(state: State, seat: int, hive: int) -> str:
    if hive not in state.open_hives:
        return "no open hive"
    rivals = list(state.fields[hive].honey)
    own, ahead = rivals.pop(seat), state.rounds_left()
    rounds = ahead[: ahead.index(hive)].count(ACTION_TILE)
    return f"your honey {own}, best rival {max(rivals)}, scored after {counted(rounds, 'round')}"


def describe(state: State, seat: int, move: int) -> str:
    base, most = base_of(move), appetite(state.card, state.is_penalised)
    if base == CARD:
        return CARD_HINTS[move - CARD]
    if base in (HONEY, HORNET, LOSE):
        return describe_hive(state, seat, move - base)
    if base == COLLECT:
        return f"+{min(most, state.nectar[move - COLLECT])} nectar"
    if base == FLY:
        to = (move - FLY) % FIELDS
        return f"+{min(most, state.nectar[to])} nectar; {describe_hive(state, seat, to)}"
    if base in (SWITCH, PRODUCE, DESTROY):
        _, _, sure, markers = spending_of(move)
        pieces = f"{sure} to {sure + markers}" if markers else sure
        return f"{pieces} honey for {HONEY_PRICE * sure + markers} nectar"
    if base == TARGET:
        return f"has {state.fields[state.site].honey[move - TARGET]} honey here"
    if base == LAY:
        fences = board.turned(state.edition.tiles[state.site].fences, laying_of(move)[2])
        return "fences: " + (" ".join(SIDE_NAMES[side] for side in sorted(fences)) or "none")
    return {REST: "spend nothing", AUTO: "let chance lay the rest"}.get(base, "")


def explain_spending(state: State, move: int) -> str | None:
    base, hive, sure, markers = spending_of(move)
    price, rivals = HONEY_PRICE * sure + markers, state.fields[hive].rival_honey(state.mover)
    if hive not in rules.ready_fields(state.actor):
        return f"no hornet of yours is ready on field {NAMES[hive]}"
    if hive not in state.open_hives:
        return f"hive {NAMES[hive]} has been scored"
    if price > state.actor.nectar:
        return f"that costs {price} nectar, and you have {state.actor.nectar}"
    if base != PRODUCE and sure > rivals:
        return f"hive {NAMES[hive]} holds only {rivals} rival honey"
    if base == PRODUCE and state.card == WORKING:
        return f"you have room and pieces for only {state.room_for(state.mover, hive)}"
    return "a penalised card 3 can only destroy" if base == SWITCH and state.is_penalised else None


def explain(state: State, seat: int, move: int) -> str | None:
    base, acting = base_of(move), state.phase == Phase.ACTING
    if state.phase == Phase.CHOOSING and base == CARD:
        return "one of your cards must be safe (1, 4, 6) and the other aggressive (2, 3, 5)"
    if state.phase == Phase.PLACING and state.placing_honey and move - HONEY in state.open_hives:
        return "that hive is full, or has two of your honey already"
    if acting and state.card in (SWITCHING, WORKING) and SWITCH <= move < FLY:
        return explain_spending(state, move)
    if acting and state.card > WORKING and base == FLY:
        origin, to = divmod(move - FLY, FIELDS)
        if origin not in rules.ready_fields(state.actor):
            return f"no hornet of yours is ready on field {NAMES[origin]}"
        return f"no way of up to 3 steps leads from {NAMES[origin]} to {NAMES[to]} past the fences"
    if state.phase == Phase.LAYING and base == LAY:
        return "a field needs a free spot, with an open side against an open side of that neighbour"
    if state.phase == Phase.THROWING and base == GREEN:
        return f"the throw is of {counted(state.markers, 'marker')}"
    return None
