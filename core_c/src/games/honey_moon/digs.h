/* Finds every dig in one direction at once, a row of spaces to an operation. */
#ifndef BEE_HONEY_MOON_DIGS_H
#define BEE_HONEY_MOON_DIGS_H

#include "state.h"

typedef struct {
    /* Where a tunnel heading that way may go. Blank rows lie above and below the sheet's. */
    uint16_t clear[LONGEST_DIG + SIDE + LONGEST_DIG];
    uint16_t begins[SIDE]; /* where a dig of `length` may begin */
    uint8_t direction, length;
} survey;

/* A new space may touch no tunnel ahead of it or at its sides. */
static inline void begin_survey(survey *found, const bee_game *game, uint8_t seat,
                                uint8_t direction)
{
    const player *own = &state_of(game)->players[seat];
    const BEE_ROM sheet *moon = sheet_of(game);
    uint16_t entrances = state_of(game)->single_entrance && own->entered ? 0 : 0xFFFF;
    uint16_t dug[1 + SIDE + 1] = {0};
    for (uint8_t row = 0; row < SIDE; row++) dug[1 + row] = bee_get(own->dug.rows[row]);
    bee_clear(found->clear, sizeof found->clear);
    for (uint8_t row = 0; row < SIDE; row++) {
        uint16_t here = dug[1 + row], above = dug[row], below = dug[2 + row];
        uint16_t left = (uint16_t)(here << 1), right = here >> 1;
        uint16_t behind = direction == UP     ? below
                          : direction == DOWN ? above
                          : direction == LEFT ? right
                                              : left;
        uint16_t ahead = direction == UP     ? above
                         : direction == DOWN ? below
                         : direction == LEFT ? left
                                             : right;
        uint16_t sides = direction <= DOWN ? left | right : above | below;
        uint16_t clear = row_of(&moon->soft, row) & (uint16_t)~(here | ahead | sides);
        found->clear[LONGEST_DIG + row] = clear;
        found->begins[row] = clear & (behind | (row_of(&moon->starts[direction], row) & entrances));
    }
    found->direction = direction;
    found->length = 1;
}

static inline void lengthen(survey *found)
{
    uint8_t way = found->direction, by = found->length++;
    const uint16_t *clear = found->clear + LONGEST_DIG + (way == UP ? -by : way == DOWN ? by : 0);
    for (uint8_t row = 0; row < SIDE; row++)
        found->begins[row] &= (uint16_t)(way == LEFT    ? clear[row] << by
                                         : way == RIGHT ? clear[row] >> by
                                                        : clear[row]);
}

#endif
