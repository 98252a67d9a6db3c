/* Only the memo and the table allocate, and they survive a failure. */
#include "../support/check.h"
#include "../support/heap.h"

static int64_t coins[100000];
static uint8_t sides[COUNT(coins)];

int main(void) {
    coin_game_scores scores;
    allocations = live_blocks = 0; /* start-up code may have made some */
    fill_random(coins, COUNT(coins), 1);
    for (size_t len = 1; len <= COUNT(coins); len *= 10) check_all_calls(coins, len, sides);
    CHECK(coin_game_solve_with(coins, 12, COIN_GAME_METHOD_SWEEP, &scores) == COIN_GAME_OK);
    CHECK(coin_game_solve_with(coins, 12, COIN_GAME_METHOD_RECURSION, &scores) == COIN_GAME_OK);
    coins[0] = coins[1] = coins[2] = coins[3] = INT64_MAX;
    CHECK(coin_game_solve(coins, COUNT(coins), &scores) == COIN_GAME_OVERFLOW);
    CHECK(coin_game_moves(coins, COUNT(coins), sides) == COIN_GAME_OK);
    CHECK(allocations == 0);

    for (int32_t method = COIN_GAME_METHOD_MEMO; method <= COIN_GAME_METHOD_TABLE; method++) {
        allocations = 0;
        heap_is_full = 1;
        scores = (coin_game_scores){77, 77};
        CHECK(coin_game_solve_with(coins, COUNT(coins), method, &scores) == COIN_GAME_TOO_LARGE);
        CHECK(coin_game_solve_with(coins, 100, method, &scores) == COIN_GAME_OUT_OF_MEMORY);
        heap_is_full = 0;
        CHECK(coin_game_solve_with(coins, 100, method, &scores) == COIN_GAME_OVERFLOW);
        CHECK(scores_are(scores, 77, 77));
        CHECK(coin_game_solve_with(coins + 4, 100, method, &scores) == COIN_GAME_OK);
        /* One allocation a call, so failing the first is failing them all. */
        CHECK(allocations == 3 && live_blocks == 0);
        size_t stated = method == COIN_GAME_METHOD_MEMO ? 8 * 100 * 101 : 16 * 100;
        CHECK(last_size == stated || last_size == stated + 16); /* 32-bit x86 aligns it */
    }
}
