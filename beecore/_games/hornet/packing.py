"""The bytes of state.h's structs."""

from beecore._core.layout import BYTE, FLAG, WIDE, Array, Counted, Number, Struct, bit_set
from beecore._games.hornet.state import (
    FIELDS,
    MAX_TILES,
    SEATS,
    Edition,
    Field,
    Phase,
    Player,
    State,
    Tile,
)

FIELD_SET = bit_set(size=2)
CARD_SET = bit_set(first=1)
TURNBOARD = Counted(BYTE, MAX_TILES)

FIELD = Struct(
    Field,
    x=BYTE,
    y=BYTE,
    fences=bit_set(),
    winner=BYTE,
    honey=Array(BYTE, SEATS),
    filled=BYTE,
    neighbours=FIELD_SET,
    reach=FIELD_SET,
)
PLAYER = Struct(
    Player,
    nectar=WIDE,
    hornets=Array(BYTE, 2),
    acted=BYTE,
    supply=BYTE,
    track=BYTE,
    hives=BYTE,
    holds=FIELD_SET,
    cards=CARD_SET,
)
STATE = Struct(
    State,
    fields=Array(FIELD, FIELDS),
    nectar=Array(BYTE, FIELDS),
    players=Counted(PLAYER, SEATS),
    turnboard=TURNBOARD,
    in_play=FIELD_SET,
    laid=FIELD_SET,
    unscored=FIELD_SET,
    undrawn=FIELD_SET,
    spare=BYTE,
    automatic=FLAG,
    placed=BYTE,
    pawn=BYTE,
    phase=Number(Phase),
    first=BYTE,
    mover=BYTE,
    choosers=bit_set(),
    penalised=CARD_SET,
    card=BYTE,
    site=BYTE,
    destroying=FLAG,
    pieces=BYTE,
    markers=BYTE,
)
TILE = Struct(Tile, x=BYTE, y=BYTE, fences=bit_set(), spaces=BYTE)
EDITION = Struct(
    Edition, tiles=Array(TILE, FIELDS), turnboards=Array(TURNBOARD, 3), green=BYTE, odds=BYTE
)
