#include "report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* With two digits to a total, a table of this many coins just fits 80 columns. */
enum { LONGEST_TABLE = 18 };

static const char *const player_names[] = {"first", "second"};

static wide checked(const game *game, wide total) {
    if (!wide_fits_64_bits(total)) fail(game->row.start, "a total overflows 64 bits");
    return total;
}

static void print_moves(const game *game) {
    uint8_t *line = whole_line(game);
    const size_t len = game->row.len, skipped = game->opening > 0;
    for (size_t turn = 0; turn < len; turn++)
        line[turn] = line[turn] == COIN_GAME_SIDE_LEFT ? 'L' : 'R';
    if (game->opening) printf("%zu%s", game->opening, len > 1 ? " " : "");
    fwrite(line + skipped, 1, len - skipped, stdout);
    check_output();
    putchar('\n');
    free(line);
}

static void print_losses(const game *game) {
    int64_t *losses = given_losses(game);
    for (size_t turn = 0; turn < game->given_turns; turn++) {
        wide_print(wide_from(losses[turn]), turn + 1 < game->given_turns ? ' ' : '\n');
        check_output();
    }
    if (game->given_turns == 0) putchar('\n');
    free(losses);
}

static int at_least_as_wide(int width, wide value) {
    int len = (int)strlen(wide_format(value).text);
    return len > width ? len : width;
}

/* Wide enough for the headings, any turn number, and any sum of coins with its sign. */
static int column_width(const row *row) {
    wide bound = wide_from((int64_t)row->len);
    for (size_t i = 0; i < row->len; i++)
        bound = (row->coins[i] < 0 ? wide_minus : wide_plus)(bound, wide_from(row->coins[i]));
    return at_least_as_wide((int)strlen(player_names[SECOND]) - 1, bound) + 1;
}

static void print_game(const game *game, int winner) {
    uint8_t *sides = whole_line(game);
    int64_t *losses = game->given && !game->opening ? given_losses(game) : NULL;
    const int width = column_width(&game->row);
    if (game->opening) printf("Coin %zu of the circle opens.\n", game->opening);
    printf("%*s  %-6s  %-5s  %*s  %*s  %*s", width, "turn", "player", "end", width, "coin", width,
           player_names[FIRST], width, player_names[SECOND]);
    if (losses) printf("  %*s", width, "loss");
    putchar('\n');

    wide totals[2] = {wide_from(0), wide_from(0)};
    row rest = game->row;
    for (size_t turn = 0; rest.len > 0; turn++) {
        const char *end = turn == 0 && game->opening           ? "opens"
                          : sides[turn] == COIN_GAME_SIDE_LEFT ? "left"
                                                               : "right";
        int64_t coin = take(&rest, sides[turn]);
        totals[turn % 2] = wide_plus(totals[turn % 2], wide_from(coin));
        printf("%*zu  %-6s  %-5s  %*" PRId64 "  %*s  %*s", width, turn + 1, player_names[turn % 2],
               end, width, coin, width, wide_format(totals[FIRST]).text, width,
               wide_format(totals[SECOND]).text);
        if (losses) printf("  %*" PRId64, width, turn < game->given_turns ? losses[turn] : 0);
        putchar('\n');
        check_output();
    }
    printf("The %s player wins%s, %s to %s.\n", player_names[winner],
           wide_less(totals[!winner], totals[winner]) ? "" : " the draw",
           wide_format(totals[winner]).text, wide_format(totals[!winner]).text);
    free(sides);
    free(losses);
}

static void print_table(const row *row, int32_t method) {
    if (row->len > LONGEST_TABLE)
        fail(row->start, "%zu coins are too many to read as a table; the limit is %d", row->len,
             LONGEST_TABLE);
    wide cells[LONGEST_TABLE][LONGEST_TABLE];
    int width = 1;
    for (size_t from = 0; from < row->len; from++) {
        for (size_t to = from; to < row->len; to++) {
            wide totals[2];
            solve(&(game){.row = {row->coins + from, to + 1 - from, row->start}}, method, totals);
            cells[from][to] = totals[FIRST];
            width = at_least_as_wide(width, totals[FIRST]);
        }
    }

    puts("The first player's total, from the coin at the left to the coin on top:");
    printf("%*s |", width, "");
    for (size_t to = 0; to < row->len; to++) printf("  %*" PRId64, width, row->coins[to]);
    putchar('\n');
    for (int i = 0; i < ((int)row->len + 1) * (width + 2); i++) putchar(i == width + 1 ? '+' : '-');
    putchar('\n');
    for (size_t from = 0; from < row->len; from++) {
        printf("%*" PRId64 " |", width, row->coins[from]);
        for (size_t to = 0; to < row->len; to++)
            printf("  %*s", width, to < from ? "" : wide_format(cells[from][to]).text);
        putchar('\n');
    }
}

void report(const game *game, output output, int32_t method) {
    wide totals[2] = {{0, 0}, {0, 0}};
    /* Even where no total is printed, this applies the method's limit. */
    if (output != PRINT_TABLE) solve(game, method, totals);
    int winner = wide_less(totals[FIRST], totals[SECOND]) ? SECOND : FIRST;
    switch (output) {
    case PRINT_FIRST: wide_print(checked(game, totals[FIRST]), '\n'); break;
    case PRINT_BOTH:
        checked(game, totals[SECOND]); /* before half a line is printed */
        wide_print(checked(game, totals[FIRST]), ' ');
        wide_print(totals[SECOND], '\n');
        break;
    case PRINT_MARGIN: wide_print(wide_minus(totals[FIRST], totals[SECOND]), '\n'); break;
    case PRINT_WINNER_SCORE: wide_print(checked(game, totals[winner]), '\n'); break;
    case PRINT_WINNER: puts(player_names[winner]); break;
    case PRINT_MOVES: print_moves(game); break;
    case PRINT_GAME: print_game(game, winner); break;
    case PRINT_LOSSES: print_losses(game); break;
    case PRINT_TABLE: print_table(&game->row, method); break;
    }
    check_output();
}
