/* The die and the timer; the viewer's sheet, with 9 for a tunnel; then each player from the
 * viewer on. */
#include "state.h"

void bee_honey_moon_observe(const bee_game *game, uint8_t viewer, uint8_t *out)
{
    const state *now = state_of(game);
    *out++ = now->die;
    *out++ = now->timing;
    *out++ = now->timer;
    for (uint16_t space = 0; space < SPACES; space++) {
        bool dug = bee_get(now->players[viewer].dug.rows[space / SIDE]) >> space % SIDE & 1;
        *out++ = dug ? OUTSIDE + 1 : sheet_of(game)->spaces[space];
    }
    for (uint8_t turn = 0; turn < game->players; turn++) {
        const player *own = &now->players[(viewer + turn) % game->players];
        for (uint8_t kind = 0; kind <= PICKLE; kind++) *out++ = own->counts[kind];
        *out++ = own->slots;
    }
}
