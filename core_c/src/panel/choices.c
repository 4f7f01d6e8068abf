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

bee_choice bee_before_choices(const bee_panel *panel, const bee_game *game)
{
    bee_choice choice = {panel, game, BEE_NO_MOVE, WORD_END};
    return choice;
}

bool bee_next_choice(bee_choice *choice)
{
    const bee_rules *rules = choice->game->rules;
    uint8_t depth = choice->panel->depth;
    bee_phrase own = bee_phrase_of(rules, choice->panel->move), least = own;
    bee_move found = BEE_NO_MOVE;
    bee_walk walk;
    bee_walk_start(&walk, choice->game, choice->panel->seat);
    for (bee_move move; (move = bee_walk_next(&walk)) != BEE_NO_MOVE;) {
        bee_phrase other = bee_phrase_of(rules, move);
        if (shared_words(&own, &other) < depth) continue;
        if (choice->move != BEE_NO_MOVE && other.words[depth] <= choice->word) continue;
        uint8_t fork = shared_words(&least, &other);
        if (found == BEE_NO_MOVE || other.words[fork] < least.words[fork]) {
            found = move;
            least = other;
        }
    }
    choice->move = found;
    choice->word = least.words[depth];
    return found != BEE_NO_MOVE;
}

uint8_t bee_count_choices(const bee_panel *panel, const bee_game *game, uint8_t *place)
{
    bee_word cursor = bee_phrase_of(game->rules, panel->move).words[panel->depth];
    bee_choice choice = bee_before_choices(panel, game);
    uint8_t count = 0;
    *place = 0;
    for (; bee_next_choice(&choice); count++)
        if (choice.word == cursor) *place = count;
    return count;
}
