"""The scores, for the terminal."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from beecore._games.kit import Names, View
from beecore._games.pens import seat_style


def draw(view: View, names: Names, seat: int | None, moves: Sequence[int]) -> RenderableType:
    return Text("   ").join(
        Text(f"{names[at]} {player['points']}", seat_style(at))
        for at, player in enumerate(view["players"])
    )
