/* The cards. A kind is a card whatever its ruby; those that can carry one come first. */
#ifndef BEE_HONEYPOT_CARDS_H
#define BEE_HONEYPOT_CARDS_H

#include "machine.h"

enum card {
    GOOD_1,
    DISGUISE_A = GOOD_1 + 3,
    WILD = DISGUISE_A + 5,
    BERRY,
    CODEBOOK,
    BAD_1,
    HONEYCOMB = BAD_1 + 3,
    DIPPER,
    WIRE_TAP,
    SPY_CAMERA,
    BERRY_JAMMER,
    KINDS,        /* that stay in a tableau */
    RUBY = KINDS, /* added to a kind */
    RUBY_KINDS = BAD_1,
    TABLEAU_CARDS = RUBY + RUBY_KINDS,
    BLIND_SWAP = TABLEAU_CARDS,
    DEAD_DROP,
    DECODER,
    CARDS
};

static inline bool has_ruby(uint8_t card)
{
    return card >= RUBY && card < TABLEAU_CARDS;
}

static inline bool is_bad(uint8_t card)
{
    return card >= BAD_1 && card < BAD_1 + 3;
}

/* A card's entry in the vocabulary, which is its kind unless it is an action. */
static inline uint8_t name_of(uint8_t card)
{
    return card >= BLIND_SWAP ? card - RUBY_KINDS : card >= RUBY ? card - RUBY : card;
}

#endif
