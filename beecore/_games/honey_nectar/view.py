"""The state as plain data. Nothing in this game is secret."""

from beecore._games.honey_nectar.panel import dice
from beecore._games.honey_nectar.state import State
from beecore._games.kit import View


def view(state: State, viewer: int) -> View:
    return {
        "dice": dice(state),
        "threshold": state.threshold or None,
        "turns": state.turns,
        "players": [
            {
                "combs": own.live_combs,
                "crossed_out": [comb.litres for comb in own.combs if comb.crossed_out],
                "free_combs": state.free_combs(own),
                "honey": own.honey,
                "nectar": own.nectar,
                "guardians": own.guardians,
                "wasps": own.wasps,
            }
            for own in state.hives
        ],
    }


def breakdown(state: State) -> list[dict[str, int]]:
    return [{"honey": own.honey} for own in state.hives]
