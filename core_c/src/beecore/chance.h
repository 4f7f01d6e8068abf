/* Chance: a seeded stream, dice, shuffles and draws. Include <beecore.h>. */

/* xoshiro128** by Blackman and Vigna. Not for cryptography. */
typedef struct bee_stream {
    uint32_t words[4];
} bee_stream;

/* Starts stream number `index` of a seed. Each pair gives a stream of its own. */
void bee_seed(bee_stream *stream, uint64_t seed, uint64_t index);

/* The next 32 random bits. */
uint32_t bee_next(bee_stream *stream);

/* A number from 0 to bound - 1, each equally likely. 0 if bound is 0. */
uint16_t bee_below(bee_stream *stream, uint16_t bound);

/* One die: 1 to `sides`. */
uint8_t bee_roll(bee_stream *stream, uint8_t sides);

/* Puts cards in an order in which each is equally likely. */
void bee_shuffle(bee_stream *stream, uint8_t *cards, uint16_t count);

/* Takes a card from a deck that holds counts[k] cards of kind k, and returns its kind.
 * Returns -1 if the deck is empty. */
int16_t bee_draw(bee_stream *stream, uint8_t *counts, uint8_t kinds);

/* Rolls `count` dice. The faces are not those that calls of bee_roll would give. */
void bee_fill_dice(bee_stream *stream, uint8_t *faces, size_t count, uint8_t sides);

/* Writes `decks` shuffles of the cards 0 to cards - 1, end to end. `cards` is at most 256. */
void bee_fill_shuffles(bee_stream *stream, uint8_t *out, size_t decks, uint16_t cards);

/* Draws `count` cards, or all that are left, and returns how many. */
size_t bee_fill_draws(bee_stream *stream, uint8_t *out, size_t count, uint8_t *counts,
                      uint8_t kinds);
