"""The two sheets, for the terminal."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from beecore._games.honey_nectar.state import GOAL, SWARM_NECTAR
from beecore._games.kit import Names, View
from beecore._games.pens import sheet_for, side_by_side

WIDTH = 34


def draw_hive(player: View) -> list[Text]:
    cells = [Text(f"<{litres:2}>", "black on gold1") for litres in player["combs"]]
    cells += [Text("<xx>", "red")] * len(player["crossed_out"])
    cells += [Text("<  >", "dim")] * player["free_combs"]
    rows = []
    for width in [3, 4, 5, 4, 3] if len(cells) <= 19 else [4, 5, 6, 7, 6, 5, 4]:
        if row := Text(" ").join(cells[:width]):
            rows.append(Text(" " * ((WIDTH - len(row)) // 2)) + row)
        del cells[:width]
    return rows


def draw_sheet(player: View) -> Text:
    filled = min(player["honey"], GOAL) * 20 // GOAL
    to_swarm = SWARM_NECTAR - player["nectar"] % SWARM_NECTAR
    return Text("\n").join(
        [
            *draw_hive(player),
            Text.assemble(
                ("Honey ", "bold"),
                (f"{player['honey']:3} ", "bold gold1"),
                ("█" * filled, "gold1"),
                ("░" * (20 - filled), "dim"),
            ),
            Text.assemble(f"Nectar {player['nectar']:2} ", (f"({to_swarm} more to swarm)", "dim")),
            Text(f"Guardians {player['guardians']}   Wasp marks {player['wasps']}"),
        ]
    )


def draw(view: View, names: Names, seat: int | None, moves: Sequence[int]) -> RenderableType:
    sheets = [
        sheet_for(at, names[at], draw_sheet(player), WIDTH)
        for at, player in enumerate(view["players"])
    ]
    threshold = Text(f" Threshold: {view['threshold'] or 'not yet set'}", "dim")
    return Group(side_by_side(sheets), threshold)
