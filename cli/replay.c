#include "replay.h"

#include <coin_game.h>
#include <inttypes.h>

#define ROW_PLACE "the row at line %" PRIu64 " of %s"

static const char *plural(size_t count) { return count == 1 ? "" : "s"; }

/* The next byte that is no space or tab. */
static int next_mark(scanner *games) {
    int mark = scan_byte(games);
    while (mark == ' ' || mark == '\t') mark = scan_byte(games);
    return mark;
}

static int first_mark_of_line(scanner *games) {
    int mark = next_mark(games);
    while (mark == '\n') mark = next_mark(games);
    return mark;
}

static uint8_t as_side(const scanner *games, int mark, size_t turn) {
    if (mark == 'L' || mark == 'l') return COIN_GAME_SIDE_LEFT;
    if (mark == 'R' || mark == 'r') return COIN_GAME_SIDE_RIGHT;
    char cause[64];
    snprintf(cause, sizeof cause, "is neither L nor R, at turn %zu", turn + 1);
    refuse_word(games->at, (const char[]){(char)mark, '\0'}, cause);
}

void read_game(scanner *games, const row *row, uint8_t *sides) {
    if (row->len == 0) return;
    int mark = first_mark_of_line(games);
    if (mark == EOF)
        fail(games->at, "too few lines: there is no game for " ROW_PLACE, row->start.line,
             row->start.file);
    size_t turns = 0;
    for (; mark != '\n' && mark != EOF; mark = next_mark(games)) {
        const uint8_t side = as_side(games, mark, turns);
        if (turns == row->len)
            fail(games->at, "the line is too long: more moves than the %zu coin%s of " ROW_PLACE,
                 row->len, plural(row->len), row->start.line, row->start.file);
        sides[turns++] = side;
    }
    if (turns < row->len)
        fail(games->at, "the line is too short: %zu move%s for the %zu coins of " ROW_PLACE, turns,
             plural(turns), row->len, row->start.line, row->start.file);
}

void expect_no_game(scanner *games) {
    if (first_mark_of_line(games) != EOF)
        fail(games->at, "too many lines: there is no row for this one");
}
