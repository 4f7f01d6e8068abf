#include "game/rules.h"

static bee_steps play_out(bee_game *game, const uint8_t *bots, bee_stream *chance,
                          bee_stream *choices)
{
    const BEE_ROM bee_rules *rules = rules_of(game);
    bee_steps steps = {0, 0};
    for (uint8_t seats; (seats = rules->waiting(game)) != 0;) {
        uint8_t seat = bee_lowest_bit(seats);
        if (seat == BEE_CHANCE) {
            rules->apply(game, seat, rules->sample(game, chance));
            steps.chance_steps++;
        } else {
            rules->apply(game, seat, bee_choose(game, seat, (bee_bot)bots[seat], choices));
            steps.moves++;
        }
    }
    return steps;
}

static uint64_t stir(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15u;
    return hash ^ hash >> 32;
}

static void count_game(bee_tally *tally, const bee_game *game, uint64_t number, bee_steps steps)
{
    bee_result result;
    bee_standing(game, &result);
    uint64_t hash =
        stir(stir(stir(stir(0, number), steps.moves), steps.chance_steps), result.winners);
    for (uint8_t side = 0; side < result.sides; side++) {
        tally->wins[side] += result.winners >> side & 1;
        tally->points[side] += result.scores[side];
        hash = stir(hash, (uint16_t)result.scores[side]);
    }
    tally->games++;
    tally->moves += steps.moves;
    tally->chance_steps += steps.chance_steps;
    tally->draws += !result.winners;
    tally->digest += hash;
}

bee_error bee_simulate(const bee_setup *setup, const uint8_t *bots, uint64_t seed, uint64_t first,
                       uint32_t count, bee_tally *tally)
{
    uint8_t state[BEE_MAX_STATE];
    bee_game game;
    bee_error error = bee_start(&game, setup, state, sizeof state);
    if (error) return error;

    const BEE_ROM bee_rules *rules = rules_of(&game);
    bool inlined = !BEE_IS_SMALL;
    for (uint8_t seat = 0; seat < game.players; seat++) {
        if (bots[seat] > BEE_BOT_NORMAL) return BEE_BAD_BOT;
        if (bots[seat] != BEE_BOT_RANDOM) inlined = false;
    }
    for (uint64_t number = first; count; count--, number++) {
        bee_stream chance, choices;
        bee_seed(&chance, seed, 2 * number);
        bee_seed(&choices, seed, 2 * number + 1);
        bee_clear(state, rules->state_size);
        rules->start(&game, setup->options);
        count_game(tally, &game, number,
                   inlined ? rules->playout(&game, &chance, &choices)
                           : play_out(&game, bots, &chance, &choices));
    }
    return BEE_OK;
}
