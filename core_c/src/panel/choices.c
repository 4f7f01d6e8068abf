#include "panel/choices.h"

static uint8_t shared_words(const bee_phrase *one, const bee_phrase *other)
{
    uint8_t count = 0;
    while (count < BEE_MAX_WORDS && one->words[count] == other->words[count]) count++;
    return count;
}

uint8_t bee_forks(const bee_panel *panel, const bee_game *game)
{
    bee_phrase own = bee_phrase_of(game->rules, panel->move);
    bee_walk walk;
    uint8_t forks = 0;
    bee_walk_start(&walk, game, panel->seat);
    for (bee_move move; (move = bee_walk_next(&walk)) != BEE_NO_MOVE;) {
        bee_phrase other = bee_phrase_of(game->rules, move);
        if (move != panel->move) forks |= (uint8_t)(1 << shared_words(&own, &other));
    }
    return forks;
}

/* A bit for each word that can come next. */
static void find_words(const bee_panel *panel, const bee_game *game, uint8_t words[WORD_LIMIT / 8])
{
    bee_phrase own = bee_phrase_of(game->rules, panel->move);
    bee_walk walk;
    bee_clear(words, WORD_LIMIT / 8);
    bee_walk_start(&walk, game, panel->seat);
    for (bee_move move; (move = bee_walk_next(&walk)) != BEE_NO_MOVE;) {
        bee_phrase other = bee_phrase_of(game->rules, move);
        bee_word word = other.words[panel->depth];
        if (shared_words(&own, &other) >= panel->depth) words[word / 8] |= (uint8_t)(1 << word % 8);
    }
}

/* Takes the lowest word from `from` on out of the set. WORD_LIMIT if there is none. */
static bee_word pop_word(uint8_t *words, bee_word from)
{
    for (uint8_t at = (uint8_t)(from / 8); at < WORD_LIMIT / 8; at++) {
        uint8_t bits = words[at];
        words[at] &= (uint8_t)(bits - 1);
        if (bits) return (bee_word)(at * 8 + bee_lowest_bit(bits));
    }
    return WORD_LIMIT;
}

uint8_t bee_count_choices(const bee_panel *panel, const bee_game *game, uint8_t *place)
{
    bee_word cursor = bee_phrase_of(game->rules, panel->move).words[panel->depth];
    uint8_t words[WORD_LIMIT / 8], count = 0;
    find_words(panel, game, words);
    *place = 0;
    for (bee_word word = 0; (word = pop_word(words, word)) < WORD_LIMIT; count++)
        if (word == cursor) *place = count;
    return count;
}

BEE_RARE static bee_word word_at(const bee_panel *panel, const bee_game *game, uint8_t place)
{
    uint8_t words[WORD_LIMIT / 8];
    bee_word word = 0;
    find_words(panel, game, words);
    do word = pop_word(words, word);
    while (place--);
    return word;
}

bee_move bee_choice_at(const bee_panel *panel, const bee_game *game, uint8_t place)
{
    bee_phrase wanted = bee_phrase_of(game->rules, panel->move), least = wanted;
    bee_move found = BEE_NO_MOVE;
    bee_walk walk;
    wanted.words[panel->depth] = word_at(panel, game, place);
    bee_walk_start(&walk, game, panel->seat);
    for (bee_move move; (move = bee_walk_next(&walk)) != BEE_NO_MOVE;) {
        bee_phrase other = bee_phrase_of(game->rules, move);
        if (shared_words(&wanted, &other) <= panel->depth) continue;
        uint8_t fork = shared_words(&least, &other);
        if (found == BEE_NO_MOVE || other.words[fork] < least.words[fork]) {
            found = move;
            least = other;
        }
    }
    return found;
}
