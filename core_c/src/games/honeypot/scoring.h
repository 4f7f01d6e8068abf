/* Final scoring, over one row of counts for each side. */
#ifndef BEE_HONEYPOT_SCORING_H
#define BEE_HONEYPOT_SCORING_H

#include "state.h"

enum column { RUBIES = KINDS, TOKENS, BEES, EXTRA, COLUMNS };

typedef struct {
    const BEE_ROM edition *values;
    const uint8_t *rows;
    uint8_t sides;
    bool family;
    uint8_t difficulty; /* from 1 if the second row is the solo rival's */
} table;

static inline void add_card(uint8_t *row, uint8_t card, int count)
{
    row[name_of(card)] += count;
    if (has_ruby(card)) row[RUBIES] += count;
}

static inline uint16_t face_value(const uint8_t *counts)
{
    return counts[0] + 2u * counts[1] + 3u * counts[2];
}

/* Fills in `rows`, which the table then points to. */
table bee_honeypot_table(const bee_game *game, uint8_t rows[BEE_MAX_SEATS * COLUMNS]);

bool bee_honeypot_ever_steeper(const BEE_ROM uint8_t *points);
uint16_t bee_honeypot_ruby_count(const table *whole, uint8_t side);
int32_t bee_honeypot_points(const table *whole, uint8_t side);
void bee_honeypot_standing(const bee_game *game, bee_result *result);
void bee_honeypot_score_batch(const bee_game *game, const uint8_t *counts, size_t tables,
                              uint8_t sides, int32_t *scores);

#endif
