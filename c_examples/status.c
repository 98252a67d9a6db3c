/* Checks a status: the second row's total does not fit 64 bits. */
#include <coin_game.h>
#include <inttypes.h>
#include <stdio.h>

static void show(const int64_t *coins, size_t len) {
    coin_game_scores scores;
    coin_game_status status = coin_game_solve(coins, len, &scores);
    if (status == COIN_GAME_OK)
        printf("%" PRId64 " to %" PRId64 "\n", scores.first, scores.second);
    else
        printf("error: %s\n", coin_game_status_message(status));
}

int main(void) {
    show((const int64_t[]){8, 15, 3, 7}, 4);
    show((const int64_t[]){INT64_MAX, 1, 1}, 3);
    return 0;
}
