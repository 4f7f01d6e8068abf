/* Bots. Each goes only by what its seat may know. Include <beecore.h>. */

typedef enum bee_bot {
    BEE_BOT_RANDOM, /* any legal move */
    BEE_BOT_NORMAL  /* rules of thumb, light enough for a microcontroller */
} bee_bot;

/* Picks a move without playing it. BEE_NO_MOVE if the seat has none or the bot is unknown.
 * Give bots a stream of their own, so that they do not disturb the game's chance. */
bee_move bee_choose(const bee_game *game, uint8_t seat, bee_bot bot, bee_stream *stream);
