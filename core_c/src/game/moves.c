#include "game/rules.h"

static void fill_window(bee_walk *walk)
{
    bee_moves moves = {walk->runs, walk->at, BEE_WINDOW, 0, 0};
    rules_of(walk->game)->legal(walk->game, walk->seat, &moves);
    walk->count = moves.count;
}

void bee_walk_start(bee_walk *walk, const bee_game *game, uint8_t seat)
{
    walk->game = game;
    walk->seat = seat;
    walk->at = walk->count = 0;
    if (bee_is_waiting(game, seat)) fill_window(walk);
}

static void next_run(bee_walk *walk)
{
    if (++walk->at % BEE_WINDOW == 0 && walk->at < walk->count) fill_window(walk);
}

bee_move bee_walk_next(bee_walk *walk)
{
    if (walk->at == walk->count) return BEE_NO_MOVE;
    bee_run *run = &walk->runs[walk->at % BEE_WINDOW];
    bee_move move = run->first + bee_lowest_bit(run->bits);
    run->bits &= run->bits - 1;
    if (!run->bits) next_run(walk);
    return move;
}

bool bee_is_legal(const bee_game *game, uint8_t seat, bee_move move)
{
    enum { NEAR = 8 }; /* no game begins more runs than this within 32 moves */
    bee_run runs[NEAR];
    bee_moves moves = {runs, 0, NEAR, 0, move};
    if (bee_is_waiting(game, seat)) rules_of(game)->legal(game, seat, &moves);
    for (uint8_t at = 0; at < NEAR && moves.skip + at < moves.count; at++) {
        uint16_t bit = (uint16_t)(move - runs[at].first);
        if (bit < 32 && runs[at].bits >> bit & 1) return true;
    }
    return false;
}

uint16_t bee_legal(const bee_game *game, uint8_t seat, uint16_t skip, bee_move *moves,
                   uint16_t room)
{
    bee_walk walk;
    uint16_t count = 0;
    bee_walk_start(&walk, game, seat);
    for (bee_move move; (move = bee_walk_next(&walk)) != BEE_NO_MOVE; count++)
        if (count >= skip && count - skip < room) moves[count - skip] = move;
    return count;
}
