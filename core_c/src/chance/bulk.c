#include "chance/stream.h"

/* Dice come from eight streams side by side, two from each word, which suits vector units. */
enum { LANES = 8, ROUND = 2 * LANES };

void bee_fill_dice(bee_stream *stream, uint8_t *faces, size_t count, uint8_t sides)
{
    size_t at = 0;
    if (count >= ROUND) {
        bee_stream lanes[LANES], local = *stream;
        uint64_t seed = stream_next(&local);
        seed |= (uint64_t)stream_next(&local) << 32;
        for (uint8_t lane = 0; lane < LANES; lane++) bee_seed(&lanes[lane], seed, lane);
        while (count - at >= ROUND)
            for (uint8_t lane = 0; lane < LANES; lane++) {
                uint32_t word = stream_next(&lanes[lane]);
                faces[at++] = (uint8_t)(1 + stream_scale(&local, (uint16_t)word, sides));
                faces[at++] = (uint8_t)(1 + stream_scale(&local, (uint16_t)(word >> 16), sides));
            }
        *stream = local;
    }
    while (at < count) faces[at++] = bee_roll(stream, sides);
}

void bee_fill_shuffles(bee_stream *stream, uint8_t *out, size_t decks, uint16_t cards)
{
    for (; decks; decks--, out += cards) {
        for (uint16_t card = 0; card < cards; card++) out[card] = (uint8_t)card;
        bee_shuffle(stream, out, cards);
    }
}

size_t bee_fill_draws(bee_stream *stream, uint8_t *out, size_t count, uint8_t *counts,
                      uint8_t kinds)
{
    for (size_t at = 0; at < count; at++) {
        int16_t kind = bee_draw(stream, counts, kinds);
        if (kind < 0) return at;
        out[at] = (uint8_t)kind;
    }
    return count;
}
