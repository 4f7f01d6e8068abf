/* Random play to the end of a game. A game includes this after its waiting, legal, apply and
 * sample, so that they inline, and defines MAX_RUNS, the most that it ever offers a seat.
 * The steps are those that BEE_BOT_RANDOM would take. */
#include "chance/stream.h"

#ifndef BEE_SMALL
static inline bee_move random_move(const bee_game *game, uint8_t seat, bee_stream *bots)
{
    bee_run runs[MAX_RUNS + 1];
    uint8_t sizes[MAX_RUNS + 1];
    bee_moves moves = {runs, 0, MAX_RUNS + 1, 0};
    uint16_t count = 0, at = 0;
    runs[0].bits = runs[0].first = sizes[0] = 0;
    legal(game, seat, &moves);
    for (uint16_t run = 0; run < moves.count; run++)
        count += sizes[run] = bee_count_bits(runs[run].bits);

    uint16_t place = stream_below(bots, count);
    if (MAX_RUNS > 1)
        while (place >= sizes[at]) place -= sizes[at++];
    /* The first few steps have no branch to mispredict. */
    uint32_t bits = runs[at].bits;
    for (uint16_t step = 0; step < 4; step++) bits &= bits - (place > step);
    for (; place > 4; place--) bits &= bits - 1;
    return runs[at].first + bee_lowest_bit(bits);
}

BEE_FLATTEN static bee_steps playout(const bee_game *handle, bee_stream *chance_stream,
                                     bee_stream *bot_stream)
{
    /* Local copies cannot alias the state, and the compiler sees that nobody hears events. */
    bee_game game = *handle;
    bee_stream chance = *chance_stream, bots = *bot_stream;
    bee_steps steps = {0, 0};
    game.events = NULL;
    for (uint8_t seats; (seats = waiting(&game)) != 0;) {
        if (seats == CHANCE_DUE) {
            apply(&game, BEE_CHANCE, sample(&game, &chance));
            steps.chance_steps++;
        } else {
            uint8_t seat = bee_lowest_bit(seats);
            apply(&game, seat, random_move(&game, seat, &bots));
            steps.moves++;
        }
    }
    *chance_stream = chance;
    *bot_stream = bots;
    return steps;
}
#endif
