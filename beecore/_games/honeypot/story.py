"""The game in words: what happened, what is asked, and why a move is not allowed."""

from beecore._core.rules import Event
from beecore._errors import counted, listed, printable
from beecore._games.honeypot import cards, scoring
from beecore._games.honeypot.cards import CARDS, NAMES
from beecore._games.honeypot.state import (
    DISCARD,
    DRAW,
    KEEP,
    NOBODY,
    PASS,
    STACK,
    SWIPE,
    TAKE,
    USE_DROP,
    USE_SWAP,
    Bonus,
    Did,
    Edition,
    Phase,
    State,
)
from beecore._games.kit import Names

HOW_TO_PLAY = """\
Collect the best cards. Each round you stack six into three face-down pairs for
a neighbour, and get a stack back. Turn up a pair at a time: keep it, or pass
and hope for better. The last pair must be kept. A token swipes what is left.
  good, bad  Plus or minus their number. Good 1-2-3 earns more; bad 1-2-3 goes.
  codebook   Scores in twos.
  berry      Each adds more, but a fifth spoils the set.
  disguise   Unlike ones make a set.
  dipper     One is best.
  honeycomb  Points, but the bees follow it, and sting whoever has them last.
  wire tap   Like the spy camera and berry jammer, counts a neighbour's cards.
  ruby       Points for having most. Unspent tokens score too.
Whoever has the worst bad intel after a round gets a bonus card."""
LESSONS = [
    (
        "Collect the cards that score most. Each card says what it is worth, and many want to "
        "be in sets."
    ),
    "Each round, stack six cards as three pairs, and pass that cache to your neighbour.",
    (
        "Turn up the cache that you get, a pair at a time. Keep the pair, or pass and hope. You"
        " must keep the last one."
    ),
    "Cards left in a cache can be swiped for a token. Unspent tokens score too.",
    (
        "The worst intel wins the round's bonus card. The latest honeycomb brings the bees, who"
        " cost points. The most rubies earn a prize at the end."
    ),
]

SENTENCES = {
    Did.DEALT: "{who} is dealt {card}.",
    Did.PASSED: "{who} passes.",
    Did.KEPT: "{who} keeps {pair}.",
    Did.DREW: "{who} draws {card}.",
    Did.DISCARDED: "{who} discards {card}.",
    Did.SET_SHED: "{who} completes a set of bad intel and is rid of it.",
    Did.STUNG: "The bees fly to {whom}!",
    Did.SWIPED: "{who} spends a token to swipe.",
    Did.DECLINED: "{who} does not swipe.",
    Did.LEFT_OVER: "Left in the cache: {pair}.",
    Did.RESHUFFLED: "The discard pile is shuffled into a new deck.",
    Did.ENDED: "The last round is over.",
}
USES = {
    cards.BLIND_SWAP: "uses a blind swap",
    cards.DEAD_DROP: "uses a dead drop",
    cards.DECODER: "gains a token from a decoder",
}
PAIRS = ["top", "second"]


def bonus_effects(bonus: Bonus) -> str:
    effects = [
        bonus.points and counted(bonus.points, "point"),
        bonus.rubies and counted(bonus.rubies, "ruby", "rubies"),
        bonus.counts_as is not None and f"counts as {NAMES[bonus.counts_as]}",
        bonus.tokens and f"gain {counted(bonus.tokens, 'token')}",
        bonus.discard and f"discard {counted(bonus.discard, 'card')}",
        bonus.draw and f"draw {counted(bonus.draw, 'card')}",
        bonus.return_bees and "give the bees back",
    ]
    return ", ".join(effect for effect in effects if effect) or "no effect"


def card_effect(values: Edition, card: int) -> str:
    """What a card does, in a few words."""
    kind = cards.without_ruby(card)
    if kind in cards.GOOD:
        return f"+{kind - cards.GOOD_1 + 1}; 1-2-3 adds {values.good_set}"
    if kind in cards.BAD:
        return f"-{kind - cards.BAD_1 + 1}; 1-2-3 is shed"
    if kind in cards.DISGUISES:
        return "unlike: " + " ".join(map(str, values.disguises))
    sets = {cards.BERRY: values.berries, cards.CODEBOOK: values.codebooks}
    if points := (sets | {cards.DIPPER: values.dippers}).get(kind):
        return "set: " + " ".join(map(str, points))
    return {
        cards.HONEYCOMB: f"+{values.honeycomb}; brings bees, -{values.bees}",
        cards.WIRE_TAP: "+1 per good intel next door",
        cards.SPY_CAMERA: "+1 per disguise next door",
        cards.BERRY_JAMMER: "+1 per berry next door",
        cards.BLIND_SWAP: "discard 1, draw 1",
        cards.DEAD_DROP: "draw 2",
        cards.DECODER: "gain a token",
    }[kind]


def legend(state: State) -> dict[str, str]:
    plain = [*range(cards.KINDS), *cards.ACTIONS]
    return {NAMES[card]: card_effect(state.edition, card) for card in plain}


def sentence(state: State, event: Event, names: Names) -> str:
    who = names[min(event.seat, len(names) - 1)]
    first, second, third = event.values
    pair = listed(NAMES[card] for card in (first, second) if card < CARDS)
    match event.kind:
        case Did.ROUND_BEGUN if state.solo:
            return f"Round {first + 1} begins."
        case Did.ROUND_BEGUN:
            way = "anticlockwise" if first % 2 else "clockwise"
            return f"Round {first + 1} goes {way}, and {who} has the marker."
        case Did.DEALT if state.solo:
            return f"{who} peeks at {NAMES[first]}, which is shuffled into the cache."
        case Did.STACKED:
            return f"{who} puts {NAMES[first]} in the {PAIRS[second]} pair."
        case Did.PASSED_ON:
            return f"{who} passes a cache to {names[first]}."
        case Did.REVEALED:
            return f"{who} turns up {pair}" + ("." if third else ", the last of the cache.")
        case Did.USED:
            return f"{who} {USES[first]}."
        case Did.AWARDED:
            bonus = state.edition.bonus[first]
            card = f'the bonus card "{printable(bonus.name)}" ({bonus_effects(bonus)})'
            if event.seat == NOBODY:
                return f"Nobody has the worst intel alone, so {card} is put away."
            return f"{who} has the worst intel and gets {card}."
    whom = "the rival" if event.seat == state.players else who
    return SENTENCES[Did(event.kind)].format(who=who, whom=whom, card=NAMES[first], pair=pair)


def question(state: State, seat: int) -> str:
    if state.phase == Phase.ARRANGING:
        stacked = state.agents[seat].stacked
        return f"Pick the {['first', 'other'][stacked % 2]} card of the {PAIRS[stacked // 2]} pair."
    if state.phase == Phase.DECIDING:
        return f"Keep {listed(NAMES[card] for card in state.revealed)}, or pass?"
    return {
        Phase.STARTING: "Pick the first player at random.",
        Phase.TURNING: "Turn up the next card of the cache.",
        Phase.AWARDING: "Turn up a bonus card.",
        Phase.ORDERING: "Which comes first?",
        Phase.DISCARDING: "Which of your cards will you discard?",
        Phase.SWIPING: f"Spend a token to dig into the {len(state.cache)} cards that are left?",
    }.get(state.phase, f"Draw a card for player {state.taker + 1}.")


def gain(state: State, seat: int, changes: list[int], count: int) -> str:
    table = scoring.table_of(state)
    before = scoring.points(table, seat)
    for card in changes:
        if card not in cards.ACTIONS:
            scoring.add_card(table.rows[seat], card, count)
        table.rows[seat][scoring.TOKENS] += card == cards.DECODER
        table.rows[seat][scoring.BEES] |= card == cards.HONEYCOMB and count > 0
    return f"{scoring.points(table, seat) - before:+} to your score as it stands"


def describe(state: State, seat: int, move: int) -> str:
    if move >= DISCARD:
        return gain(state, seat, [move - DISCARD], -1)
    if move >= STACK:
        return card_effect(state.edition, move - STACK)
    if move == KEEP:
        acts = state.revealed[-1] in (cards.BLIND_SWAP, cards.DEAD_DROP)
        return gain(state, seat, state.revealed, 1) + ", before any drawing" * acts
    if move == TAKE:
        return f"{NAMES[state.revealed[0]]} joins your cards, and could then be discarded"
    pairs = (len(state.cache) + 1) // 2
    return {
        PASS: f"{pairs} pairs are left" if pairs > 1 else "you must then keep the last pair",
        SWIPE: f"an unspent token is worth {state.edition.token}",
        USE_SWAP: card_effect(state.edition, cards.BLIND_SWAP),
        USE_DROP: card_effect(state.edition, cards.DEAD_DROP),
    }.get(move, "")


def explain(state: State, seat: int, move: int) -> str | None:
    if state.phase == Phase.ARRANGING and STACK <= move < DISCARD:
        return f"there is no {NAMES[move - STACK]} in that hand"
    if state.phase == Phase.DISCARDING and DISCARD <= move < DRAW:
        return f"there is no {NAMES[move - DISCARD]} in that tableau"
    if state.phase in (Phase.DEALING, Phase.DRAWING, Phase.TURNING) and 0 <= move - DRAW < CARDS:
        return f"the {'cache' if state.phase == Phase.TURNING else 'deck'} has none left"
    return None
