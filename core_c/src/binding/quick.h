/* For the Python binding alone: a step in one call, between frames that Python keeps as bytes.
 * A frame is the chance stream and the state. `like` gives the set-up.
 *
 * A turn tells what comes next. Its low byte has the waiting seats. If the first of them has only
 * moves within 16 of each other, the next two bytes are a move and the two after have a bit for it
 * and for each that follows. */

#define BEE_QUICK_HEAD 16
#define BEE_QUICK_MOVES 8192 /* more than any game has */

/* Returns the turn. */
int64_t bee_quick_frame(const bee_game *game, const bee_stream *chance, uint8_t *frame);

/* Plays a move and then any chance that is due; or just one step, if `manual`. Returns the turn,
 * or -1 if the move is refused. */
int64_t bee_quick_play(const bee_game *like, const uint8_t *from, uint8_t *to, int seat, int move,
                       int manual);

/* For BEE_CHANCE, the weights follow the outcomes. */
uint16_t bee_quick_legal(const bee_game *like, const uint8_t *frame, uint8_t seat, bee_move *moves);

/* One bot plays every seat to the end. */
void bee_quick_play_out(bee_game *game, uint8_t bot, bee_stream *chance, bee_stream *choices);
