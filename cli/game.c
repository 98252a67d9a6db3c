#include "game.h"

#include <stdlib.h>

/* Exits unless `status` is success. */
static void check(const game *game, coin_game_status status) {
    if (status != COIN_GAME_OK) fail(game->row.start, "%s", coin_game_status_message(status));
}

void *allocate(const game *game, size_t bytes) {
    void *block = malloc(bytes + 1);
    check(game, block ? COIN_GAME_OK : COIN_GAME_OUT_OF_MEMORY);
    return block;
}

static void reverse(int64_t *coins, size_t len) {
    for (size_t i = 0; i < len / 2; i++) {
        int64_t coin = coins[i];
        coins[i] = coins[len - 1 - i];
        coins[len - 1 - i] = coin;
    }
}

void open_circle(game *game) {
    static const uint8_t left = COIN_GAME_SIDE_LEFT;
    const row row = game->row;
    coin_game_scores scores;
    size_t index;
    if (row.len == 0) fail(row.start, "a circle needs at least one coin");
    check(game, coin_game_solve_circle(row.coins, row.len, &scores, &index));
    reverse(row.coins, index);
    reverse(row.coins + index, row.len - index);
    reverse(row.coins, row.len);
    game->given = &left;
    game->given_turns = 1;
    game->opening = index + 1;
}

int64_t take(row *row, uint8_t side) {
    row->len--;
    return side == COIN_GAME_SIDE_LEFT ? *row->coins++ : row->coins[row->len];
}

uint8_t *whole_line(const game *game) {
    uint8_t *sides = allocate(game, game->row.len);
    row rest = game->row;
    for (size_t turn = 0; turn < game->given_turns; turn++)
        take(&rest, sides[turn] = game->given[turn]);
    check(game, coin_game_moves(rest.coins, rest.len, sides + game->given_turns));
    return sides;
}

int64_t *given_losses(const game *game) {
    int64_t *losses = allocate(game, game->given_turns * sizeof *losses);
    coin_game_status status =
        coin_game_review(game->row.coins, game->row.len, game->given, game->given_turns, losses);
    if (status == COIN_GAME_OVERFLOW) fail(game->row.start, "a loss overflows 64 bits");
    check(game, status);
    return losses;
}

/* Adds up some first turns, and returns what is left of the row. */
static row replay(row rest, const uint8_t *sides, size_t turns, wide totals[2]) {
    totals[FIRST] = totals[SECOND] = wide_from(0);
    for (size_t turn = 0; turn < turns; turn++)
        totals[turn % 2] = wide_plus(totals[turn % 2], wide_from(take(&rest, sides[turn])));
    return rest;
}

void solve(const game *game, int32_t method, wide totals[2]) {
    const row rest = replay(game->row, game->given, game->given_turns, totals);
    coin_game_scores scores;
    /* Both calls give the same, but the first is quicker on a short row. */
    coin_game_status status = method == COIN_GAME_METHOD_SWEEP
                                  ? coin_game_solve(rest.coins, rest.len, &scores)
                                  : coin_game_solve_with(rest.coins, rest.len, method, &scores);
    if (status == COIN_GAME_TOO_LARGE)
        fail(rest.start, "%s: %zu coins, and the limit is %zu; --method sweep has none",
             coin_game_status_message(status), rest.len, coin_game_method_max_len(method));
    if (status == COIN_GAME_OVERFLOW) {
        /* Moves never overflow, and the total that does may not be the one to print. */
        uint8_t *sides = whole_line(game);
        replay(game->row, sides, game->row.len, totals);
        free(sides);
        return;
    }
    check(game, status);
    const size_t mover = game->given_turns % 2;
    totals[mover] = wide_plus(totals[mover], wide_from(scores.first));
    totals[!mover] = wide_plus(totals[!mover], wide_from(scores.second));
}
