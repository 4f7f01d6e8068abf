/* For the Python binding alone: a step in one call, between frames that Python keeps as bytes.
 * A frame is the waiting seats, the chance stream and the state. `like` gives the set-up. */

#define BEE_QUICK_HEAD 17
#define BEE_QUICK_MOVES 8192 /* more than any game has */

void bee_quick_frame(const bee_game *game, const bee_stream *chance, uint8_t *frame);

/* Plays a move and then any chance that is due; or just one step, for BEE_CHANCE's outcome or if
 * `manual`. False if it is refused. */
bool bee_quick_play(const bee_game *like, const uint8_t *from, uint8_t *to, uint8_t seat,
                    bee_move move, bool manual);

/* For BEE_CHANCE, the weights follow the outcomes. */
uint16_t bee_quick_legal(const bee_game *like, const uint8_t *frame, uint8_t seat, bee_move *moves);

/* One bot plays every seat to the end. */
void bee_quick_play_out(bee_game *game, uint8_t bot, bee_stream *chance, bee_stream *choices);
