"""The bytes of state.h's structs."""

from beecore._core.layout import BYTE, FLAG, Array, Counted, Number, Struct, bit_set
from beecore._core.rules import MAX_SEATS
from beecore._games.honey_moon.state import (
    COUNTED,
    DIRECTIONS,
    MAX_BOXES,
    SIDE,
    SPACES,
    Edition,
    Player,
    Sheet,
    State,
    Timing,
)

AREA = Number(
    read=lambda bits: {divmod(bit, SIDE) for bit in range(SPACES) if bits >> bit & 1},
    write=lambda spaces: sum(1 << (row * SIDE + column) for row, column in spaces),
    size=SPACES // 8,
)
PLAYER = Struct(Player, dug=AREA, counts=Array(BYTE, len(COUNTED)), slots=BYTE, entered=FLAG)
STATE = Struct(
    State,
    players=Counted(PLAYER, MAX_SEATS),
    side=BYTE,
    single_entrance=FLAG,
    die=BYTE,
    diggers=bit_set(),
    timing=Number(Timing),
    timer=BYTE,
    turns=BYTE,
    over=FLAG,
)
SHEET = Struct(
    Sheet,
    soft=AREA,
    starts=Array(AREA, len(DIRECTIONS)),
    spaces=Array(Array(BYTE, SIDE), SIDE),
    rows=BYTE,
    columns=BYTE,
)
EDITION = Struct(
    Edition,
    sheets=Array(SHEET, 2),
    points=Counted(BYTE, MAX_BOXES),
    set_points=BYTE,
    pickle_points=BYTE,
    timer=BYTE,
    slots=BYTE,
)
