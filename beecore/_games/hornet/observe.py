"""The action; each field; then each player from the viewer on, with their pieces by field."""

from beecore._games.hornet.state import ACTION_TILE, CARDS, FIELDS, HIVES, Phase, State


def rounds_until(state: State, hive: int) -> int:
    """1 if it is the next round, and 0 if the hive is not to be scored."""
    ahead = state.rounds_left()
    return (
        ahead[: ahead.index(hive)].count(ACTION_TILE) + 1 if hive in ahead and hive < HIVES else 0
    )


def observe(state: State, viewer: int) -> list[int]:
    penalised = sum(1 << (card - 1) for card in state.penalised)
    out = [
        state.phase,
        state.card,
        penalised,
        state.site,
        state.destroying,
        state.pieces,
        state.markers,
    ]
    for at, field in enumerate(state.fields):
        spaces = state.edition.tiles[at].spaces if at in state.open_hives else 0
        out += [at in state.laid, state.nectar[at], spaces, rounds_until(state, at)]
        out += [other in field.neighbours for other in range(FIELDS)]
    for seat in state.seats_from(viewer):
        own, shown = state.players[seat], state.phase != Phase.CHOOSING or seat == viewer
        out += [min(own.nectar, 255), own.supply, own.track, own.hives, state.first == seat]
        out += [shown and card in own.cards for card in CARDS]
        out += [field.honey[seat] for field in state.fields[:HIVES]]
        out += [own.hornets[: state.hornets_placed(seat)].count(at) for at in range(FIELDS)]
    return out
