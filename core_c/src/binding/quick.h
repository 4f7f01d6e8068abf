/* For the Python binding alone: a whole move in one call with few arguments.
 *
 * A turn tells what comes next. Its low byte has the waiting seats. If the first of them has only
 * moves within 16 of each other, the next two bytes are a move and the two after have a bit for it
 * and for each that follows. */

#define BEE_QUICK_MOVES 8192 /* more than any game has */

/* It may be copied as a value. */
typedef struct bee_quick {
    bee_game game; /* for its set-up */
    bee_stream chance;
    bool manual;
    uint8_t state[BEE_MAX_STATE];
} bee_quick;

/* Takes the game's state, and returns the turn. */
int64_t bee_quick_start(bee_quick *quick);

/* Plays a move and then any chance that is due, unless that is manual. Returns the turn, or -1 if
 * the move is refused. */
int64_t bee_quick_play(bee_quick *quick, int seat, int move);

/* For BEE_CHANCE, the weights follow the outcomes. */
uint16_t bee_quick_legal(bee_quick *quick, uint8_t seat, bee_move *moves);

/* One bot plays every seat to the end. */
void bee_quick_play_out(bee_game *game, uint8_t bot, bee_stream *chance, bee_stream *choices);
