/* Whether untrusted bytes are safe to play with. */
#include "state.h"

bool bee_honey_nectar_edition_sound(const bee_game *game)
{
    const BEE_ROM edition *values = BEE_TO_ROM(game->edition);
    return values->combs >= MIN_COMBS && values->combs <= MAX_COMBS;
}

static bool hive_sound(const bee_game *game, const hive *own)
{
    const BEE_ROM edition *values = BEE_TO_ROM(game->edition);
    uint16_t honey = 0;
    if (own->used > values->combs) return false;
    for (uint8_t at = 0; at < own->used; at++) {
        uint8_t litres = own->combs[at] % CROSSED_OUT;
        if (litres == 0 || litres % 2 || litres > FULLEST_COMB) return false;
        if (own->combs[at] < CROSSED_OUT) honey += litres;
    }
    return honey == own->honey && honey < GOAL + SWARM_COMBS * FULLEST_COMB;
}

bool bee_honey_nectar_state_sound(const bee_game *game)
{
    const state *now = state_of(game);
    if (now->phase > DRAWN || now->mover > 1 || now->first > 1) return false;
    const hive *own = &now->hives[now->mover], *other = &now->hives[now->mover ^ 1];
    if (!hive_sound(game, own) || !hive_sound(game, other)) return false;
    for (uint8_t at = 0; at < 3; at++)
        if (now->dice[at] > 6 || (now->phase == ALLOTTING && !now->dice[at])) return false;

    if (now->phase >= FILLED) return true;
    if (other->honey >= GOAL || bee_get(now->turns) >= TURN_LIMIT) return false;
    if (now->phase == STEALING) return now->pending && now->pending <= swarm_size(game, own, other);
    if (own->honey >= GOAL || now->pending > FULLEST_COMB) return false;
    if (now->phase == ERASING) return live_combs(other) > 0;
    return now->phase != CANCELLING || (own->wasps && now->pending <= bee_get(own->nectar));
}
