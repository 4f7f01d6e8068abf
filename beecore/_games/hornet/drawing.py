"""The fields, the turnboard and the players, for the terminal."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from beecore._games.kit import Names, View
from beecore._games.pens import seat_style

WIDTH = 79
WIDEST_HALF = 8  # columns for half a hexagon
HEIGHT = 4
RISING = "_..--''"

Canvas = dict[tuple[int, int], tuple[str, str]]


def contents(view: View, field: View) -> list[list[tuple[str, str]]]:
    """Three lines, each a character and its style at a time."""
    title = [(field["name"], "bold")] + [(char, "") for char in f" {field['nectar']} nectar"]
    honey = [
        (str(seat + 1), f"black on {seat_style(seat)}")
        for seat, pieces in enumerate(field["honey"])
        for _ in range(pieces)
    ]
    honey += [("o", "dim")] * (field["spaces"] - len(honey))
    if (winner := field["winner"]) is not None:
        honey = [(char, seat_style(winner)) for char in f"won by {winner + 1}"]
    elif field["scored"]:
        honey = [(char, "dim") for char in "tied"]
    hornets = [
        (char, f"bold {seat_style(seat)}")
        for seat, player in enumerate(view["players"])
        for char in f"▲{seat + 1}" * player["hornets"].count(field["name"])
    ]
    return [title, honey, hornets]


def edges(left: int, top: int, half: int) -> dict[str, list[tuple[int, int, str]]]:
    rising = [RISING[at * len(RISING) // (half - 1)] for at in range(half - 1)]

    def slope(start: int, row: int, chars: list[str]) -> list[tuple[int, int, str]]:
        return [(row, start + 1 + at, char) for at, char in enumerate(chars)]

    return {
        "nw": slope(left, top, rising),
        "ne": slope(left + half, top, rising[::-1]),
        "sw": slope(left, top + HEIGHT, rising[::-1]),
        "se": slope(left + half, top + HEIGHT, rising),
        "w": [(top + row, left, "|") for row in range(1, HEIGHT)],
        "e": [(top + row, left + 2 * half, "|") for row in range(1, HEIGHT)],
    }


def draw_fields(view: View) -> list[Text]:
    fields, canvas, notes = view["fields"], Canvas(), []
    west, north = min(field["x"] for field in fields), min(field["y"] for field in fields)
    half = min(WIDEST_HALF, (WIDTH - 1) // (max(field["x"] for field in fields) - west + 2))
    for field in fields:
        left, top = (field["x"] - west) * half, (field["y"] - north) * HEIGHT
        for side, marks in edges(left, top, half).items():
            for row, column, char in marks:
                if side in field["fences"]:
                    canvas[row, column] = "#", "bold green3"
                canvas.setdefault((row, column), (char, "grey50"))
        lines, room = contents(view, field), 2 * half - 1
        for row, line in enumerate(lines, top + 1):
            for column, cell in enumerate(line[:room], left + 1 + max(room - len(line), 0) // 2):
                canvas[row, column] = cell
        if max(map(len, lines)) > room:
            notes.append(Text("  ").join(Text.assemble(*line) for line in lines))
    rows, columns = (max(place[axis] for place in canvas) + 1 for axis in (0, 1))
    return [
        *(
            Text.assemble(*(canvas.get((row, column), " ") for column in range(columns)))
            for row in range(rows)
        ),
        *notes,
    ]


def draw_player(view: View, seat: int, name: str) -> Text:
    player = view["players"][seat]
    cards = [f"card {card}" + "!" * (card in view["penalised"]) for card in player["cards"]]
    facts = "hives {hives}  track {track:2}  nectar {nectar:2}  pieces {supply:2}".format(**player)
    extras = ["starts"] * (seat == view["first"]) + cards
    return Text.assemble(
        (f"{seat + 1} {name:10} ", f"bold {seat_style(seat)}"), "  ".join([facts, *extras])
    )


def draw(view: View, names: Names, seat: int | None, moves: Sequence[int]) -> RenderableType:
    lines = draw_fields(view) if view["fields"] else []
    if view["unlaid"]:
        tiles = (" ".join([tile["name"], *tile["fences"]]) for tile in view["unlaid"])
        lines.append(Text("To lay, with their fences: " + ", ".join(tiles)))
    if view["rounds"]:
        rounds = " ".join("·" if due == "action" else due for due in view["rounds"])
        lines.append(Text.assemble(("Rounds to come: ", "dim"), rounds))
    return Group(*lines, *(draw_player(view, at, names[at]) for at in range(len(view["players"]))))
