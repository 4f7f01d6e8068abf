#include "state.h"

static void prompt(const bee_game *game, uint8_t seat, bee_text *text)
{
    const state *now = state_of(game);
    if (seat != BEE_CHANCE) bee_print(text, BEE_TEXT("P%d "), seat + 1);
    switch (now->phase) {
    case REMOVING: bee_print(text, BEE_TEXT("Remove a hive")); break;
    case TAKING: bee_print(text, BEE_TEXT("take a field")); break;
    case LAYING: bee_print(text, BEE_TEXT("lay field %c"), 'A' + now->site); break;
    case SHUFFLING: bee_print(text, BEE_TEXT("Draw a tile")); break;
    case PLACING: bee_print(text, BEE_TEXT("place a piece")); break;
    case CHOOSING: bee_print(text, BEE_TEXT("pick a card")); break;
    case THROWING: bee_print(text, BEE_TEXT("Throw %d markers"), now->markers); break;
    case TARGETING: bee_print(text, BEE_TEXT("whose honey?")); break;
    case LOSING: bee_print(text, BEE_TEXT("lose a honey")); break;
    default:
        bee_print(text, is_penalised(now) ? BEE_TEXT("card %d fined") : BEE_TEXT("plays card %d"),
                  now->card);
    }
}

static void put_letters(bee_text *text, uint16_t set, char first)
{
    for (; set; set &= set - 1) bee_put(text, (char)(first + bee_lowest_bit(set)));
}

static void player_lines(const bee_game *game, uint8_t seat, uint8_t viewer, bee_lines *lines)
{
    const state *now = state_of(game);
    const player *own = &now->players[seat];
    uint8_t cards = now->phase != CHOOSING || seat == viewer ? now->players[seat].cards : 0;
    uint8_t hornets = hornets_placed(game, seat);
    bee_line(lines, BEE_TEXT("P%d %c%c nectar %d"), seat + 1, hornets ? 'A' + own->hornets[0] : '-',
             hornets > 1 ? 'A' + own->hornets[1] : '-', bee_get(own->nectar));
    bee_line(lines, BEE_TEXT("P%d won %d trk %d"), seat + 1, own->hives, own->track);
    bee_text *text = cards ? bee_line(lines, BEE_TEXT("P%d card "), seat + 1) : NULL;
    if (text) put_letters(text, cards, '1');
}

static void field_lines(const bee_game *game, uint8_t at, bee_lines *lines)
{
    const state *now = state_of(game);
    const field *own = &now->fields[at];
    bee_text *text = bee_line(lines, BEE_TEXT("%c n%d to "), 'A' + at, now->nectar[at]);
    if (text) put_letters(text, bee_get(own->neighbours), 'A');
    if (!(open_hives(now) >> at & 1)) return;
    text = bee_line(lines, BEE_TEXT("%c"), 'A' + at);
    for (uint8_t seat = 0; text && seat < game->players; seat++)
        bee_print(text, BEE_TEXT(" %d"), own->honey[seat]);
    if (text) bee_print(text, BEE_TEXT(" /%d"), edition_of(game)->tiles[at].spaces);
}

/* The rounds to come, with a dot for each action round. */
static void rounds_line(const state *now, bee_lines *lines)
{
    bee_text *text = bee_line(lines, BEE_TEXT("Next "));
    for (uint8_t step = now->pawn; text && step / 2 < now->turnboard.length; step++) {
        uint8_t due = now->turnboard.tiles[step / 2];
        if (text->length < 16 && (due == ACTION_TILE || step % 2))
            bee_put(text, due == ACTION_TILE ? '.' : (char)('A' + due));
    }
}

static void status(const bee_game *game, uint8_t viewer, bee_lines *lines)
{
    const state *now = state_of(game);
    uint8_t seat = viewer < game->players ? viewer : now->mover;
    rounds_line(now, lines);
    for (uint8_t turn = 0; turn < game->players; turn++, seat = next_seat(game, seat))
        player_lines(game, seat, viewer, lines);
    bee_line(lines, BEE_TEXT("P%d starts"), now->first + 1);
    for (uint8_t at = 0; at < FIELDS; at++)
        if (among(now->laid, at)) field_lines(game, at, lines);
}

/* The turnboard: white behind the pawn, and each hive in its winner's colour. */
static bee_colour track(const bee_game *game, uint8_t index, uint8_t count)
{
    const state *now = state_of(game);
    uint8_t at = (uint8_t)(index * now->turnboard.length / count), due = now->turnboard.tiles[at];
    if (at >= now->pawn / 2) return BEE_OFF;
    uint8_t winner = due == ACTION_TILE ? TIED : now->fields[due].winner;
    return winner == TIED ? BEE_WHITE : (bee_colour)(BEE_AMBER + winner - 1);
}

static bee_cue cue(uint8_t kind)
{
    if (kind == THREW) return BEE_CUE_ROLL;
    if (kind == PRODUCED || kind == HIVE_WON) return BEE_CUE_GAIN;
    return kind == DESTROYED || kind == SWITCHED || kind == LOST ? BEE_CUE_LOSS : BEE_QUIET;
}

static uint8_t dice_due(const bee_game *game)
{
    return state_of(game)->markers;
}

static const BEE_ROM char options[] = "11setup: random";

const BEE_ROM bee_display bee_hornet_display = {prompt, status,   track,  NULL,
                                                cue,    dice_due, options};
