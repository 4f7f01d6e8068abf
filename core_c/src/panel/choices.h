/* The legal moves as a tree of words. A move and a depth name a place in it: the choices
 * there are the different next words of the moves that begin like that one. */
#ifndef BEE_CHOICES_H
#define BEE_CHOICES_H

#include "game/rules.h"

/* Bit d is set if another legal move parts from the panel's at word d. */
uint8_t bee_forks(const bee_panel *panel, const bee_game *game);

/* Walks the choices in order. Each is given by the first move that it leads to. */
typedef struct {
    const bee_panel *panel;
    const bee_game *game;
    bee_move move;
    bee_word word;
} bee_choice;

bee_choice bee_before_choices(const bee_panel *panel, const bee_game *game);
bool bee_next_choice(bee_choice *choice);

/* Counts the choices, and finds the place of the one under the cursor. */
uint8_t bee_count_choices(const bee_panel *panel, const bee_game *game, uint8_t *place);

#endif
