#include "game/rules.h"

static bee_move any_move(const bee_game *game, uint8_t seat, bee_stream *stream)
{
    bee_move move = BEE_NO_MOVE;
    bee_legal(game, seat, bee_below(stream, bee_legal(game, seat, 0, NULL, 0)), &move, 1);
    return move;
}

/* Among equals, each has the same chance to be left standing. */
static bee_move best_move(const bee_game *game, uint8_t seat, bee_stream *stream)
{
    bee_walk walk;
    bee_move best = BEE_NO_MOVE;
    int16_t highest = 0;
    uint16_t equals = 0;
    bee_walk_start(&walk, game, seat);
    for (bee_move move; (move = bee_walk_next(&walk)) != BEE_NO_MOVE;) {
        int16_t rating = rules_of(game)->rate(game, seat, move);
        if (!equals || rating > highest) {
            best = move;
            highest = rating;
            equals = 1;
        } else if (rating == highest && bee_below(stream, ++equals) == 0) {
            best = move;
        }
    }
    return best;
}

bee_move bee_choose(const bee_game *game, uint8_t seat, bee_bot bot, bee_stream *stream)
{
    if (seat >= game->players || !bee_is_waiting(game, seat)) return BEE_NO_MOVE;
    if (bot == BEE_BOT_RANDOM) return any_move(game, seat, stream);
    return bot == BEE_BOT_NORMAL ? best_move(game, seat, stream) : BEE_NO_MOVE;
}
