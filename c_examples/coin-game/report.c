#include "report.h"

#include "wide.h"

#include <coin_game.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Arrays of two are indexed by player. */
enum { FIRST = COIN_GAME_PLAYER_FIRST, SECOND = COIN_GAME_PLAYER_SECOND };

static const char *const player_names[] = {"first", "second"};

static void check(const row *row, coin_game_status status) {
    if (status != COIN_GAME_OK) fail(row->start, "%s", coin_game_status_message(status));
}

/* The caller frees the result. */
static uint8_t *optimal_line(const row *row) {
    uint8_t *sides = malloc(row->len + 1);
    check(row, sides ? coin_game_moves(row->coins, row->len, sides) : COIN_GAME_OUT_OF_MEMORY);
    return sides;
}

/* Plays the row out into `totals`. With a `width`, prints each turn in columns that wide. */
static void replay(const row *row, wide totals[2], int width) {
    uint8_t *sides = optimal_line(row);
    totals[FIRST] = totals[SECOND] = wide_from(0);
    for (size_t turn = 0, left = 0, right = row->len; turn < row->len; turn++) {
        bool from_left = sides[turn] == COIN_GAME_SIDE_LEFT;
        int64_t coin = row->coins[from_left ? left++ : --right];
        totals[turn % 2] = wide_plus(totals[turn % 2], wide_from(coin));
        if (width)
            printf("%*zu  %-6s  %-5s  %*" PRId64 "  %*s  %*s\n", width, turn + 1,
                   player_names[turn % 2], from_left ? "left" : "right", width, coin, width,
                   wide_format(totals[FIRST]).text, width, wide_format(totals[SECOND]).text);
    }
    free(sides);
}

static void solve(const row *row, int32_t method, wide totals[2]) {
    coin_game_scores scores;
    coin_game_status status = coin_game_solve_with(row->coins, row->len, method, &scores);
    if (status == COIN_GAME_TOO_LARGE)
        fail(row->start, "%s: %zu coins, and the limit is %zu; --method sweep has none",
             coin_game_status_message(status), row->len, coin_game_method_max_len(method));
    if (status == COIN_GAME_OVERFLOW) {
        /* Moves never overflow, and the total that does may not be the one to print. */
        replay(row, totals, 0);
        return;
    }
    check(row, status);
    totals[FIRST] = wide_from(scores.first);
    totals[SECOND] = wide_from(scores.second);
}

static wide_digits total_text(const row *row, wide total) {
    check(row, wide_fits_64_bits(total) ? COIN_GAME_OK : COIN_GAME_OVERFLOW);
    return wide_format(total);
}

static void print_moves(const row *row) {
    uint8_t *sides = optimal_line(row);
    for (size_t turn = 0; turn < row->len; turn++)
        putchar(sides[turn] == COIN_GAME_SIDE_LEFT ? 'L' : 'R');
    putchar('\n');
    free(sides);
}

/* Wide enough for the headings, any turn number, and any sum of coins with its sign. */
static int column_width(const row *row) {
    wide bound = wide_from((int64_t)row->len);
    for (size_t i = 0; i < row->len; i++)
        bound = (row->coins[i] < 0 ? wide_minus : wide_plus)(bound, wide_from(row->coins[i]));
    size_t width = strlen(wide_format(bound).text) + 1, heading = strlen(player_names[SECOND]);
    return (int)(width > heading ? width : heading);
}

static void print_game(const row *row, int winner) {
    wide totals[2];
    int width = column_width(row);
    printf("%*s  %-6s  %-5s  %*s  %*s  %*s\n", width, "turn", "player", "end", width, "coin", width,
           player_names[FIRST], width, player_names[SECOND]);
    replay(row, totals, width);
    printf("The %s player wins%s, %s to %s.\n", player_names[winner],
           wide_less(totals[!winner], totals[winner]) ? "" : " the draw",
           wide_format(totals[winner]).text, wide_format(totals[!winner]).text);
}

void report(const row *row, output output, int32_t method) {
    wide totals[2];
    solve(row, method, totals);
    int winner = wide_less(totals[FIRST], totals[SECOND]) ? SECOND : FIRST;
    switch (output) {
    case PRINT_FIRST: puts(total_text(row, totals[FIRST]).text); break;
    case PRINT_BOTH:
        printf("%s %s\n", total_text(row, totals[FIRST]).text,
               total_text(row, totals[SECOND]).text);
        break;
    case PRINT_MARGIN: puts(wide_format(wide_minus(totals[FIRST], totals[SECOND])).text); break;
    case PRINT_WINNER_SCORE: puts(total_text(row, totals[winner]).text); break;
    case PRINT_WINNER: puts(player_names[winner]); break;
    case PRINT_MOVES: print_moves(row); break;
    case PRINT_GAME: print_game(row, winner); break;
    }
}
