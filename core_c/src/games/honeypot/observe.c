/* The turn; counts of cards that are discarded, revealed, in hand and in each pair that the
 * viewer has stacked; then each side from the viewer on. */
#include "state.h"

static uint8_t *observe_own(const state *now, uint8_t viewer, uint8_t *out)
{
    const agent *own = &now->agents[viewer];
    uint8_t in_hand = own->to_stack ? own->size - stacked_by(own) : 0;
    if (now->phase == DEALING || is_solo(now)) in_hand = own->size;
    for (uint8_t at = 0; at < own->size; at++) {
        uint8_t place = at < in_hand ? 0 : bee_least(1 + (own->size - 1 - at) / 2, 3);
        if (!is_solo(now) || own->cache[at] & SEEN) out[place * CARDS + own->cache[at] % OLD]++;
    }
    return out + 4 * CARDS;
}

void bee_honeypot_observe(const bee_game *game, uint8_t viewer, uint8_t *out)
{
    const state *now = state_of(game);
    uint8_t turn[] = {now->phase, now->round, now->swaps, now->drops, now->discards, now->draws};
    bee_copy(out, turn, sizeof turn);
    bee_copy(out += sizeof turn, now->discard, CARDS);
    out += CARDS;
    for (uint8_t at = 0; at < now->shown; at++) out[now->revealed[at]]++;
    out = observe_own(now, viewer, out + CARDS);
    for (uint8_t at = 0; at < BONUS_CARDS; at++) *out++ = now->bonus_owners[at] == FACE_DOWN;
    for (uint8_t step = 0; step < sides_of(now); step++) {
        uint8_t side = (viewer + step) % sides_of(now);
        const agent *own = &now->agents[side];
        bee_copy(out, own->tableau, TABLEAU_CARDS);
        out += TABLEAU_CARDS;
        for (uint8_t at = 0; at < BONUS_CARDS; at++) *out++ = now->bonus_owners[at] == side;
        *out++ = own->tokens;
        *out++ = own->size;
        *out++ = now->bees == side;
        *out++ = now->marker == side;
        *out++ = now->taker == side;
        *out++ = now->arranger == side;
    }
}
