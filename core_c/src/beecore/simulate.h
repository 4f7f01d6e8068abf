/* Many games between bots. Include <beecore.h>. */

/* Sums over games. Tallies of separate runs add up field by field. */
typedef struct bee_tally {
    uint64_t games;
    uint64_t moves;
    uint64_t chance_steps;
    uint64_t draws;               /* games that nobody won */
    uint64_t wins[BEE_MAX_SEATS]; /* a shared win counts for each winner */
    int64_t points[BEE_MAX_SEATS];
    uint64_t digest; /* of every game's number, length and result; wraps around */
} bee_tally;

/* Plays the games numbered `first` to first + count - 1 and adds them to a tally. `bots`
 * holds a bee_bot for each player. Game i takes its chance from stream 2i of the seed, and
 * its bots use stream 2i + 1. */
bee_error bee_simulate(const bee_setup *setup, const uint8_t *bots, uint64_t seed, uint64_t first,
                       uint32_t count, bee_tally *tally);
