"""A `Game` on the C core whose commonest calls go straight to it.

The position is a bytes object, a frame, and the moves are a linked trail, so a copy shares both.
The match catches up with the trail only when something else is asked for.
"""

import threading
from typing import Any

from _beecore import ffi, lib

from beecore._core.native import SEATS_IN
from beecore._core.rules import CHANCE
from beecore._library.game import Game
from beecore._library.match import Match, Step

MOST_TURNS = 20_000
quick_play, quick_legal, unpack = lib.bee_quick_play, lib.bee_quick_legal, ffi.unpack

# The players who are waiting; the first of them, if their moves are known; those moves; and
# whether the game is over.
Turn = tuple[list[int], int, list[int], bool]


class Turns(dict[int, Turn]):
    """Unpacks each of quick.h's turns once."""

    def __missing__(self, code: int) -> Turn:
        if len(self) > MOST_TURNS:
            self.clear()
        seats, first = (
            [seat for seat in SEATS_IN[code & 0xFF] if seat != CHANCE],
            code >> 8 & 0xFFFF,
        )
        moves = [first + bit for bit in range(16) if code >> (24 + bit) & 1]
        return self.setdefault(code, (seats, seats[0] if moves else NOBODY, moves, not code))


class Scratch(threading.local):
    def __init__(self) -> None:
        frame = ffi.new("uint8_t[]", lib.BEE_QUICK_HEAD + lib.BEE_MAX_STATE)
        self.frame = frame, ffi.buffer(frame)
        self.moves = ffi.new("bee_move[]", lib.BEE_QUICK_MOVES)


NOBODY: Any = object()
turns, scratch = Turns(), Scratch()


class QuickGame(Game):
    __slots__ = ("_frame", "_like", "_shared", "_trail", "_turn")

    def __init__(self, match: Match) -> None:
        self._turn: Turn | None = None  # None while the match may be ahead of the frame
        self._frame = b""
        self._trail: Any = None
        self._shared = False  # whether a copy has the same match
        self._like: Any = None
        super().__init__(match)

    @property
    def _match(self) -> Match:
        if self._shared:
            self._base, self._shared = self._base.copy(), False
        steps = []
        while self._trail:
            self._trail, seat, move = self._trail
            steps.append(Step(seat, move))
        for step in reversed(steps):
            self._base.take(step)
            self._base.settle()
        self._turn = None
        return self._base

    def _catch_up(self) -> Turn:
        match: Any = self._base
        out, written = scratch.frame
        turn = turns[lib.bee_quick_frame(match.engine.game, match.stream.handle, out)]
        used = slice(lib.BEE_QUICK_HEAD + match.engine.core.size)
        self._like = match.engine.game, int(match.header.manual), used
        self._frame, self._turn = written[used], turn
        return turn

    @property
    def over(self) -> bool:
        return (self._turn or self._catch_up())[3]

    def waiting(self) -> list[int]:
        return [*(self._turn or self._catch_up())[0]]

    def legal(self, seat: int) -> list[int]:
        turn = self._turn or self._catch_up()
        if seat is turn[1]:
            return [*turn[2]]
        count = quick_legal(self._like[0], self._frame, self._seat(seat), scratch.moves)
        moves: list[int] = unpack(scratch.moves, count)
        return moves

    def play(self, seat: int, move: int | str) -> None:
        turn = self._turn or self._catch_up()
        if type(move) is int and 0 <= move < 0xFFFF:
            like, manual, used = self._like
            out, written = scratch.frame
            seat = seat if seat is turn[1] else self._seat(seat)
            if (code := quick_play(like, self._frame, out, seat, move, manual)) >= 0:
                self._frame = written[used]
                self._turn = turns[code]
                self._trail = self._trail, seat, move
                return
        Game.play(self, seat, move)

    def chances(self) -> list[tuple[int, int]]:
        if (self._turn or self._catch_up())[0]:
            return []
        count = quick_legal(self._like[0], self._frame, CHANCE, moves := scratch.moves)
        return list(zip(unpack(moves, count), unpack(moves + count, count), strict=True))

    def resolve(self, outcome: int | str) -> None:
        if (self._turn or self._catch_up()) and type(outcome) is int and 0 <= outcome < 0xFFFF:
            like, manual, used = self._like
            out, written = scratch.frame
            if (code := quick_play(like, self._frame, out, CHANCE, outcome, manual)) >= 0:
                self._frame, self._turn = written[used], turns[code]
                self._trail = self._trail, CHANCE, outcome
                return
        Game.resolve(self, outcome)

    def copy(self) -> "QuickGame":
        twin = object.__new__(QuickGame)
        twin._turn = self._turn or self._catch_up()
        twin._base, twin._frame = self._base, self._frame
        twin._trail, twin._like = self._trail, self._like
        twin._shared = self._shared = True
        return twin

    def __bytes__(self) -> bytes:
        if not self._turn:
            self._catch_up()
        return self._frame[lib.BEE_QUICK_HEAD :]
