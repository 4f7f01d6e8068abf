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

int64_t bee_quick_frame(const bee_game *game, const bee_stream *chance, uint8_t *frame)
{
    bee_copy(frame, chance, sizeof *chance);
    bee_copy(frame + BEE_QUICK_HEAD, game->state, game->rules->state_size);
    return turn_of(game);
}

int64_t bee_quick_play(const bee_game *like, const uint8_t *restrict from, uint8_t *restrict to,
                       int seat, int move, int manual)
{
    const bee_rules *rules = like->rules;
    bee_game game = {rules, like->edition, to + BEE_QUICK_HEAD, NULL, like->players};
    bee_stream chance;
    bee_copy(&chance, from, sizeof chance);
    bee_copy(game.state, from + BEE_QUICK_HEAD, rules->state_size);
    if (seat == BEE_CHANCE) bee_sample(&game, &chance); /* the stream keeps pace */
    if (bee_play(&game, (uint8_t)seat, (bee_move)move)) return -1;
    while (!manual && rules->waiting(&game) == CHANCE_DUE)
        rules->apply(&game, BEE_CHANCE, rules->sample(&game, &chance));
    bee_copy(to, &chance, sizeof chance);
    return turn_of(&game);
}

uint16_t bee_quick_legal(const bee_game *like, const uint8_t *frame, uint8_t seat, bee_move *moves)
{
    uint8_t *state = (uint8_t *)(uintptr_t)frame + BEE_QUICK_HEAD; /* only read */
    bee_game game = {like->rules, like->edition, state, NULL, like->players};
    uint16_t count = bee_legal(&game, seat, 0, moves, BEE_QUICK_MOVES);
    for (uint16_t at = 0; seat == BEE_CHANCE && at < count; at++)
        moves[count + at] = like->rules->weight ? like->rules->weight(&game, moves[at]) : 1;
    return count;
}

void bee_quick_play_out(bee_game *game, uint8_t bot, bee_stream *chance, bee_stream *choices)
{
    bee_lineup lineup = {{bot, bot, bot, bot, bot, bot}, {0}, false};
    bee_play_bots(game, &lineup, chance, choices);
}
#endif
