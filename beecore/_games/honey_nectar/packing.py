"""The bytes of state.h's structs."""

from beecore._core.layout import BYTE, WIDE, Array, Counted, Number, Struct
from beecore._games.honey_nectar.state import MAX_COMBS, Comb, Edition, Hive, Phase, State

CROSSED_OUT = 0x80

COMB = Number(
    read=lambda byte: Comb(byte % CROSSED_OUT, byte >= CROSSED_OUT),
    write=lambda comb: comb.litres + CROSSED_OUT * comb.crossed_out,
)
HIVE = Struct(
    Hive, combs=Counted(COMB, MAX_COMBS), honey=BYTE, wasps=BYTE, guardians=WIDE, nectar=WIDE
)
STATE = Struct(
    State,
    hives=Array(HIVE, 2),
    phase=Number(Phase),
    mover=BYTE,
    first=BYTE,
    threshold=BYTE,
    dice=Array(BYTE, 3),
    pending=BYTE,
    turns=WIDE,
)
EDITION = Struct(Edition, combs=BYTE)
