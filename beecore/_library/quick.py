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

PLAYERS_IN = [[seat for seat in seats if seat != CHANCE] for seats in SEATS_IN]
quick_play, quick_legal, unpack = lib.bee_quick_play, lib.bee_quick_legal, ffi.unpack


class Scratch(threading.local):
    def __init__(self) -> None:
        self.frame = ffi.new("uint8_t[]", lib.BEE_QUICK_HEAD + lib.BEE_MAX_STATE)
        self.bytes = ffi.buffer(self.frame)
        self.moves = ffi.new("bee_move[]", lib.BEE_QUICK_MOVES)


scratch = Scratch()


class QuickGame(Game):
    __slots__ = ("_frame", "_like", "_shared", "_trail")

    def __init__(self, match: Match) -> None:
        self._frame = b""  # empty while the match may have moved on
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
        self._frame = b""
        return self._base

    def _fresh_frame(self) -> bytes:
        match: Any = self._base
        lib.bee_quick_frame(match.engine.game, match.stream.handle, scratch.frame)
        size = lib.BEE_QUICK_HEAD + match.engine.core.size
        self._like = match.engine.game, range(match.header.setup.players), match.header.manual, size
        self._frame = scratch.bytes[:size]
        return self._frame

    @property
    def over(self) -> bool:
        return not (self._frame or self._fresh_frame())[0]

    def waiting(self) -> list[int]:
        return PLAYERS_IN[(self._frame or self._fresh_frame())[0]].copy()

    def legal(self, seat: int) -> list[int]:
        frame, moves = self._frame or self._fresh_frame(), scratch.moves
        if type(seat) is not int or seat not in self._like[1]:
            seat = self._seat(seat)
        found: list[int] = unpack(moves, quick_legal(self._like[0], frame, seat, moves))
        return found

    def play(self, seat: int, move: int | str) -> None:
        frame, out = self._frame or self._fresh_frame(), scratch
        like, seats, manual, size = self._like
        plain = type(seat) is int and type(move) is int and seat in seats and 0 <= move < 0xFFFF
        if plain and quick_play(like, frame, out.frame, seat, move, manual):
            self._frame, self._trail = out.bytes[:size], (self._trail, seat, move)
        else:
            super().play(seat, move)

    def chances(self) -> list[tuple[int, int]]:
        frame, moves = self._frame or self._fresh_frame(), scratch.moves
        count = quick_legal(self._like[0], frame, CHANCE, moves)
        return list(zip(unpack(moves, count), unpack(moves + count, count), strict=True))

    def resolve(self, outcome: int | str) -> None:
        frame, plain = (
            self._frame or self._fresh_frame(),
            type(outcome) is int and 0 <= outcome < 0xFFFF,
        )
        if plain and quick_play(self._like[0], frame, scratch.frame, CHANCE, outcome, True):
            self._frame, self._trail = scratch.bytes[: len(frame)], (self._trail, CHANCE, outcome)
        else:
            super().resolve(outcome)

    def copy(self) -> "QuickGame":
        twin = object.__new__(QuickGame)
        twin._frame = self._frame or self._fresh_frame()
        twin._base, twin._trail, twin._like = self._base, self._trail, self._like
        twin._shared = self._shared = True
        return twin

    def __bytes__(self) -> bytes:
        return (self._frame or self._fresh_frame())[lib.BEE_QUICK_HEAD :]
