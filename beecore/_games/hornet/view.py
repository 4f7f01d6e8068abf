"""The state as plain data. The only secret is a card, until all have chosen."""

from beecore._games.hornet.panel import hornet_fields, shown_cards
from beecore._games.hornet.state import ACTION_TILE, NAMES, SIDE_NAMES, TIED, Phase, State
from beecore._games.kit import View


def field_view(state: State, at: int) -> View:
    own = state.fields[at]
    return {
        "name": NAMES[at],
        "nectar": state.nectar[at],
        "spaces": state.edition.tiles[at].spaces,
        "honey": own.honey[: len(state.players)],
        "scored": own.winner > 0,
        "winner": None if own.winner in (0, TIED) else own.winner - 1,
        "neighbours": [NAMES[other] for other in sorted(own.neighbours)],
        "x": own.x,
        "y": own.y,
        "fences": [SIDE_NAMES[side] for side in sorted(own.fences)],
    }


def view(state: State, viewer: int) -> View:
    in_hand = state.site if state.phase == Phase.LAYING else None
    return {
        "phase": state.phase.name.lower(),
        "first": state.first,
        "rounds": ["action" if due == ACTION_TILE else NAMES[due] for due in state.rounds_left()],
        "penalised": sorted(state.penalised),
        "fields": [field_view(state, at) for at in sorted(state.laid)],
        "unlaid": [
            {
                "name": NAMES[at],
                "spaces": state.edition.tiles[at].spaces,
                "fences": [SIDE_NAMES[side] for side in sorted(state.edition.tiles[at].fences)],
                "in_hand": at == in_hand,
            }
            for at in sorted(state.in_play - state.laid)
        ],
        "players": [
            {
                "nectar": own.nectar,
                "hornets": hornet_fields(state, seat),
                "hives": own.hives,
                "track": own.track,
                "supply": own.supply,
                "cards": shown_cards(state, seat, viewer),
            }
            for seat, own in enumerate(state.players)
        ],
    }


def breakdown(state: State) -> list[dict[str, int]]:
    return [{"hives": own.hives} for own in state.players]
