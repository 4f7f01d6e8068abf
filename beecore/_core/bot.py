"""Bots. Each goes only by what its seat may know."""

from beecore._core.backends import Bot
from beecore._core.rules import Rules, S
from beecore._core.stream import Stream


def any_move(moves: list[int], stream: Stream) -> int:
    return moves[stream.below(len(moves))]


def best_move(ratings: dict[int, int], stream: Stream) -> int:
    """Among equals, each has the same chance to be left standing."""
    best = highest = equals = 0
    for move, rating in ratings.items():
        if not equals or rating > highest:
            best, highest, equals = move, rating, 1
        elif rating == highest:
            equals += 1
            if stream.below(equals) == 0:
                best = move
    return best


def choose(rules: Rules[S], state: S, seat: int, bot: Bot, stream: Stream) -> int:
    moves = rules.legal(state, seat)
    if bot == Bot.RANDOM:
        return any_move(moves, stream)
    return best_move({move: rules.rate(state, seat, move) for move in moves}, stream)
