/* What a viewer may not know: the deck, and every face-down card that they did not handle. */
#include "state.h"

bool bee_honeypot_secret(const bee_game *game)
{
    return state_of(game)->phase == DEALING || state_of(game)->phase == ARRANGING;
}

static bool hidden(uint8_t slot, uint8_t viewer)
{
    return !(slot & SEEN) || viewer != 0;
}

/* Cards dealt before a reshuffle are not mixed with those that came back in it. */
void bee_honeypot_resample(bee_game *game, uint8_t viewer, bee_stream *stream)
{
    state *now = state_of(game);
    uint8_t old[CARDS] = {0};
    for (uint8_t dealing = 0; dealing < 2; dealing++)
        for (uint8_t seat = 0; seat < now->players; seat++) {
            agent *own = &now->agents[seat];
            if (seat == viewer && !is_solo(now)) continue;
            if (!dealing) sort_cards(own->cache, own->size);
            for (uint8_t *slot = own->cache; slot < own->cache + own->size; slot++) {
                uint8_t *pool = *slot & OLD ? old : now->deck;
                if (!hidden(*slot, viewer)) continue;
                if (dealing)
                    *slot = (*slot & (OLD | SEEN)) | (uint8_t)bee_draw(stream, pool, CARDS);
                else pool[*slot % OLD]++;
            }
            if (dealing) bee_shuffle(stream, own->cache, own->size);
        }
}
