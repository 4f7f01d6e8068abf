"""Bots. Each goes only by what its seat may know."""

from beecore._core.rules import Rules, S
from beecore._core.stream import Stream


def any_move(rules: Rules[S], state: S, seat: int, stream: Stream) -> int:
    moves = rules.legal(state, seat)
    return moves[stream.below(len(moves))]


def best_move(rules: Rules[S], state: S, seat: int, blur: int, stream: Stream) -> int:
    """Among equals, each has the same chance to be left standing."""
    best = highest = equals = 0
    for move in rules.legal(state, seat):
        rating = rules.rate(state, seat, move) + (stream.below(blur) if blur else 0)
        if not equals or rating > highest:
            best, highest, equals = move, rating, 1
        elif rating == highest:
            equals += 1
            if stream.below(equals) == 0:
                best = move
    return best
