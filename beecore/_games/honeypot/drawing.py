"""The tableaux and the cards in play, for the terminal."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from beecore._errors import counted, printable
from beecore._games.kit import Names, View
from beecore._games.pens import sheet_for, side_by_side

WIDTH = 34
COLOURS = {
    "good": "green3",
    "bad": "red1",
    "disguise": "medium_purple1",
    "berry": "hot_pink",
    "codebook": "dodger_blue1",
    "honeycomb": "gold1",
    "dipper": "orange1",
}


def draw_card(name: str, count: int = 1) -> Text:
    kind = name.removesuffix(" ruby")
    colour = "cyan1" if kind == "berry jammer" else COLOURS.get(kind.split()[0], "cyan1")
    # No-break spaces keep a card on one line.
    label = Text(kind.replace(" ", "\u00a0"), colour)
    ruby = ("♦" if kind != name else "", "bold red1")
    return Text.assemble("[", label, ruby, "]", f"x{count}" if count > 1 else "")


def draw_cards(cards: Sequence[str]) -> Text:
    return Text(" ").join(map(draw_card, cards))


def draw_tableau(player: View) -> Text:
    rubies = sum(card.endswith(" ruby") for card in player["cards"])
    head = Text(
        f"{counted(player['score'], 'point')}  {counted(player['tokens'], 'token')}", "bold"
    )
    head.append(f"  ♦{rubies}", "red1")
    if player["bees"]:
        head.append("  BEES!", "bold gold1")
    held: Counter[str] = Counter(player["cards"])
    cards = [draw_card(*entry) for entry in held.items()]
    cards += [Text(f"({printable(name)})", "italic") for name in player["bonus"]]
    lines = [head, Text()]
    for card in cards:
        if len(lines[-1]) + len(card) > WIDTH:
            lines.append(Text())
        lines[-1] += card + " " * (len(lines[-1]) + len(card) < WIDTH)
    return Text("\n").join(lines)


def draw(view: View, names: Names, seat: int | None, moves: Sequence[int]) -> RenderableType:
    heading = f" Round {view['round']} of {view['rounds']}"
    if not view["difficulty"]:
        heading += ", clockwise" if view["clockwise"] else ", anticlockwise"
    sheets = [
        sheet_for(at, names[at], draw_tableau(player), WIDTH)
        for at, player in enumerate(view["players"])
    ]
    receiver = (seat or 0) + (1 if view["clockwise"] else -1)
    target = f"For {names[receiver % len(view['players'])]}" if view["hand"] else "You passed on"
    rows = {
        target: Text("  then  ").join(map(draw_cards, view["cache"])),
        "You saw": draw_cards(view["seen"]),
        "Your hand": draw_cards(view["hand"]),
        "Face up": draw_cards(view["revealed"]),
    }
    lines = [Text.assemble((f" {label}: ", "bold"), row) for label, row in rows.items() if row]
    return Group(Text(heading, "dim"), side_by_side(sheets), *lines)
