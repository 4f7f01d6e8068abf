#include "game/bots.h"

#include "binding/quick.h"

#ifndef BEE_SMALL
static int64_t turn_of(const bee_game *game)
{
    uint8_t seats = bee_waiting(game);
    bee_run run = {0, 0};
    bee_moves moves = {&run, 0, 1, 0, 0};
    if (seats && seats != CHANCE_DUE) game->rules->legal(game, bee_lowest_bit(seats), &moves);
    return moves.count == 1 && run.bits >> 16 == 0
               ? seats | run.first << 8 | (int64_t)run.bits << 24
               : seats;
}

static bee_game game_of(bee_quick *quick)
{
    bee_game game = quick->game;
    game.state = quick->state;
    game.events = NULL;
    return game;
}

int64_t bee_quick_start(bee_quick *quick)
{
    bee_copy(quick->state, quick->game.state, quick->game.rules->state_size);
    return turn_of(&quick->game);
}

int64_t bee_quick_play(bee_quick *quick, int seat, int move)
{
    bee_game game = game_of(quick);
    if (!bee_is_legal(&game, (uint8_t)seat, (bee_move)move)) return -1;
    if (seat == BEE_CHANCE) bee_sample(&game, &quick->chance); /* the stream keeps pace */
    game.rules->apply(&game, (uint8_t)seat, (bee_move)move);
    while (!quick->manual && game.rules->waiting(&game) == CHANCE_DUE)
        game.rules->apply(&game, BEE_CHANCE, game.rules->sample(&game, &quick->chance));
    return turn_of(&game);
}

uint16_t bee_quick_legal(bee_quick *quick, uint8_t seat, bee_move *moves)
{
    bee_game game = game_of(quick);
    uint16_t count = bee_legal(&game, seat, 0, moves, BEE_QUICK_MOVES);
    for (uint16_t at = 0; seat == BEE_CHANCE && at < count; at++)
        moves[count + at] = game.rules->weight ? game.rules->weight(&game, moves[at]) : 1;
    return count;
}

void bee_quick_play_out(bee_game *game, uint8_t bot, bee_stream *chance, bee_stream *choices)
{
    bee_lineup lineup = {{bot, bot, bot, bot, bot, bot}, {0}, false};
    bee_play_bots(game, &lineup, chance, choices);
}
#endif
