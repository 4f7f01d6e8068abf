/* Bulk chance comes from eight streams side by side, two numbers from each word. */
#ifndef BEE_LANES_H
#define BEE_LANES_H

#include "chance/stream.h"

enum { LANES = 8, ROUND = 2 * LANES };

typedef struct {
    uint32_t words[4][LANES];
    bee_stream *spare; /* for the few numbers that are drawn again */
} bee_lanes;

/* Number k is `least` plus one below bound + k * rise. */
typedef struct {
    uint16_t bound;
    uint8_t rise, least;
} bee_range;

void bee_fill_rounds_wide(bee_lanes *source, uint8_t *out, size_t rounds, bee_range range);

#endif
