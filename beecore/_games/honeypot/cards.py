"""The cards. A kind is a card whatever its ruby; those that can carry one come first."""

GOOD_1, GOOD_2, GOOD_3 = GOOD = range(3)
DISGUISES = range(3, 9)
WILD, BERRY, CODEBOOK = range(8, 11)
BAD_1, BAD_2, BAD_3 = BAD = range(11, 14)
HONEYCOMB, DIPPER, WIRE_TAP, SPY_CAMERA, BERRY_JAMMER = range(14, 19)
KINDS = 19  # that stay in a tableau
RUBY = KINDS  # added to a kind
RUBY_KINDS = 11
TABLEAU_CARDS = RUBY + RUBY_KINDS
BLIND_SWAP, DEAD_DROP, DECODER = ACTIONS = range(TABLEAU_CARDS, TABLEAU_CARDS + 3)
CARDS = DECODER + 1

# What each neighbour card counts next door.
WATCHES = {WIRE_TAP: GOOD, SPY_CAMERA: DISGUISES, BERRY_JAMMER: range(BERRY, BERRY + 1)}

KIND_NAMES = [
    *(f"good {value}" for value in (1, 2, 3)),
    *(f"disguise {mark}" for mark in (*"abcde", "wild")),
    "berry",
    "codebook",
    *(f"bad {value}" for value in (1, 2, 3)),
    "honeycomb",
    "dipper",
    "wire tap",
    "spy camera",
    "berry jammer",
]
ACTION_NAMES = ["blind swap", "dead drop", "decoder"]
NAMES = [*KIND_NAMES, *(f"{name} ruby" for name in KIND_NAMES[:RUBY_KINDS]), *ACTION_NAMES]


def has_ruby(card: int) -> bool:
    return RUBY <= card < TABLEAU_CARDS


def without_ruby(card: int) -> int:
    return card - RUBY if has_ruby(card) else card


def cards_in(counts: list[int]) -> list[int]:
    """Card by card, with those of one kind together."""
    return sorted((at for at, count in enumerate(counts) for _ in range(count)), key=without_ruby)
