/* Scores 32 tables at a time, one in each byte of a vector. */
#include "scoring.h"
#include "vector/ops.h"

#ifdef BEE_VECTORS
enum { BLOCK = 32, SMALL = 16, NO_PLACE = 0x80 };

/* Points by count, for counts below SMALL. */
typedef struct {
    uint8_t codebooks[SMALL], berries[SMALL], dippers[SMALL];
    uint8_t rubies[SMALL]; /* by the number of players above, then the number who are level */
} charts;

/* Two sums of 16 bits for each pair of bytes. `both` holds the even one plus 256 times the odd. */
typedef struct {
    v16 both, odd;
} sums;

OP void add(sums *total, v8 counts, uint16_t times)
{
    total->both += (v16)counts * times;
    total->odd += ((v16)counts >> 8) * times;
}

OP void add_product(sums *total, v8 one, v8 other)
{
    total->both += ((v16)one & 0xFF) * ((v16)other & 0xFF);
    v16 odd = ((v16)one >> 8) * ((v16)other >> 8);
    total->both += odd << 8;
    total->odd += odd;
}

OP v8 charted(const uint8_t *chart, v8 counts)
{
    return look_up(load_halves(chart, chart), counts);
}

OP v8 face_values(const v8 *counts)
{
    v8 upper = counts[1] + counts[2];
    return counts[0] + upper + upper + counts[2];
}

OP void add_disguises(sums *total, const v8 *row, const uint8_t *points)
{
    static const uint8_t network[9][2] = {{0, 1}, {3, 4}, {2, 4}, {2, 3}, {0, 3},
                                          {0, 2}, {1, 4}, {1, 3}, {1, 2}};
    v8 counts[5] = {row[DISGUISE_A], row[DISGUISE_A + 1], row[DISGUISE_A + 2], row[DISGUISE_A + 3],
                    row[DISGUISE_A + 4]};
#pragma GCC unroll 9
    for (int at = 0; at < 9; at++) {
        v8 one = counts[network[at][0]], other = counts[network[at][1]];
        counts[network[at][0]] = greater(one, other);
        counts[network[at][1]] = lesser(one, other);
    }
    /* A true comparison is -1. Each wild raises the first of the lowest counts. */
    for (v8 wilds = row[WILD]; any_set(wilds); wilds += (v8)(wilds != 0)) {
        v8 left = (v8)(wilds != 0), lowest = counts[4];
#pragma GCC unroll 5
        for (int at = 0; at < 5; at++) {
            v8 raised = left & (v8)(counts[at] == lowest);
            counts[at] -= raised;
            left ^= raised;
        }
    }
#pragma GCC unroll 5
    for (int at = 0; at < 5; at++)
        add(total, counts[at], (uint16_t)(points[at] - (at ? points[at - 1] : 0)));
}

OP v8 ruby_points(const charts *chart, const v8 *rows, uint8_t sides, v8 own)
{
    static const uint8_t firsts[SMALL] = {0, 6, 11, NO_PLACE, NO_PLACE, NO_PLACE};
    v8 above = {0}, level = {0};
    for (uint8_t side = 0; side < sides; side++) {
        v8 other = rows[side * COLUMNS + RUBIES];
        above -= (v8)((v8_signed)other > (v8_signed)own);
        level -= (v8)(other == own);
    }
    return charted(chart->rubies, charted(firsts, above) + level - 1) & (v8)(own != 0);
}

OP sums own_points(const edition *values, const charts *chart, const v8 *row)
{
    sums total = {{0}, {0}};
    v8 shed = lesser(row[BAD_1], lesser(row[BAD_1 + 1], row[BAD_1 + 2]));
    v8 bad[3] = {row[BAD_1] - shed, row[BAD_1 + 1] - shed, row[BAD_1 + 2] - shed};
    add(&total, face_values(row + GOOD_1), 1);
    add(&total, lesser(row[GOOD_1], lesser(row[GOOD_1 + 1], row[GOOD_1 + 2])), values->good_set);
    add(&total, face_values(bad), (uint16_t)-1);
    add(&total, charted(chart->codebooks, row[CODEBOOK]), 1);
    add(&total, charted(chart->berries, row[BERRY]), 1);
    add(&total, charted(chart->dippers, row[DIPPER]), 1);
    add(&total, row[HONEYCOMB], values->honeycomb);
    add(&total, row[TOKENS], values->token);
    add(&total, (v8)(row[BEES] != 0) & values->bees, (uint16_t)-1);
    add(&total, row[EXTRA], 1);
    add_disguises(&total, row, values->disguises);
    return total;
}

/* False, with nothing written, if a count is too large for the charts. */
OP bool score_block(const table *whole, const charts *chart, uint8_t sides, int32_t *scores)
{
    size_t width = (size_t)sides * COLUMNS;
    v8 rows[BEE_MAX_SEATS * COLUMNS], watched[BEE_MAX_SEATS][3], large = {0};
    int16_t halves[2 * BEE_MAX_SEATS][BLOCK / 2];
    for (size_t first = 0; first < width; first += 16) {
        size_t at = first + 16 > width ? width - 16 : first;
        transpose(whole->rows + at, width, rows + at);
    }
    for (uint8_t side = 0; side < sides; side++) {
        const v8 *row = rows + side * COLUMNS;
        v8 counts = row[TOKENS];
#pragma GCC unroll 19
        for (int kind = 0; kind < KINDS; kind++) counts |= row[kind];
        large |= (counts & (uint8_t)-SMALL) | (row[RUBIES] & 0x80);
        watched[side][0] = row[GOOD_1] + row[GOOD_1 + 1] + row[GOOD_1 + 2];
        watched[side][1] = row[DISGUISE_A] + row[DISGUISE_A + 1] + row[DISGUISE_A + 2] +
                           row[DISGUISE_A + 3] + row[DISGUISE_A + 4] + row[WILD];
        watched[side][2] = row[BERRY];
    }
    if (any_set(large)) return false;

    for (uint8_t side = 0; side < sides; side++) {
        const v8 *row = rows + side * COLUMNS;
        const v8 *left = watched[side + 1 == sides ? 0 : side + 1],
                 *right = watched[(side ? side : sides) - 1];
        /* The block after next is fetched here, a little at a time, while the loads are few. */
        size_t ahead = (2u * sides + side) * BLOCK;
        prefetch(whole->rows, ahead * COLUMNS, 6);
        sums total = own_points(whole->values, chart, row);
        prefetch(whole->rows, ahead * COLUMNS + 6 * CACHE_LINE, 6);
        prefetch(scores, ahead * sizeof *scores, 2);
        if (!whole->family) add(&total, ruby_points(chart, rows, sides, row[RUBIES]), 1);
        for (int at = 0; at < 3 && !whole->family && sides > 1; at++)
            add_product(&total, row[WIRE_TAP + at], greater(left[at], right[at]));
        v16 even = total.both - (total.odd << 8);
        store(halves[side], (v8)even);
        store(halves[sides + side], (v8)total.odd);
    }
    for (int pair_at = 0; pair_at < BLOCK / 2; pair_at++)
        for (int at = 0; at < 2 * sides; at++)
            scores[pair_at * 2 * sides + at] = halves[at][pair_at];
    return true;
}

static bool make_charts(const table *whole, charts *chart)
{
    const edition *values = whole->values;
    uint16_t all = 0;
    for (uint8_t count = 0; count < SMALL; count++) {
        uint16_t points[] = {in_sets(count, values->codebooks, 2),
                             in_sets(count, values->berries, 5),
                             in_sets(count, values->dippers, 3)};
        chart->codebooks[count] = (uint8_t)points[0];
        chart->berries[count] = (uint8_t)points[1];
        chart->dippers[count] = (uint8_t)points[2];
        all |= points[0] | points[1] | points[2];
    }
    for (uint8_t above = 0, at = 0; above < 3; above++)
        for (uint8_t level = 1; above + level <= BEE_MAX_SEATS; level++)
            chart->rubies[at++] =
                above + level > whole->sides ? 0 : ruby_share(whole, above, level);
    return all < 256;
}

BEE_WIDE size_t bee_honeypot_score_wide(const table *first, size_t tables, int32_t *scores)
{
    table whole = *first;
    charts chart = {{0}, {0}, {0}, {0}};
    size_t done = 0, sides = whole.sides;
    if (whole.difficulty || !bee_honeypot_ever_steeper(whole.values->disguises) ||
        !make_charts(&whole, &chart))
        return 0;
    for (; tables - done >= BLOCK; done += BLOCK, whole.rows += BLOCK * sides * COLUMNS) {
        int32_t *out = scores + done * sides;
        /* With a constant number of sides, the compiler vectorises the last loop too. */
        bool scored = sides == 4   ? score_block(&whole, &chart, 4, out)
                      : sides == 2 ? score_block(&whole, &chart, 2, out)
                                   : score_block(&whole, &chart, whole.sides, out);
        if (!scored) bee_honeypot_score_tables(whole, BLOCK, out);
    }
    return done;
}
#endif
