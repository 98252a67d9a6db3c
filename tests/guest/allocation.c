/* A call allocates only what the header says, and survives the failure of each allocation. */
#include "../support/check.h"
#include "../support/heap.h"

enum { LEN = 100000, FEW_TURNS = 16, STACK_COINS = 64 };
enum { REVIEW = -1, CIRCLE = -2, REVIEW_BATCH = -3 };

static int64_t coins[LEN], losses[LEN];
static uint8_t sides[LEN];
static coin_game_scores scores;
static size_t opening;

/* `what` is REVIEW, CIRCLE, REVIEW_BATCH or a method. */
static coin_game_status call(int32_t what, size_t len, int failing_allocation) {
    allocations = 0, bytes_asked = 0, failing = failing_allocation;
    scores = (coin_game_scores){UNTOUCHED, UNTOUCHED};
    losses[0] = UNTOUCHED, opening = UNTOUCHED;
    if (what == REVIEW) return coin_game_review(coins, len, sides, len, losses);
    if (what == CIRCLE) return coin_game_solve_circle(coins, len, &scores, &opening);
    if (what != REVIEW_BATCH) return coin_game_solve_with(coins, len, what, &scores);

    const int64_t offsets[] = {0, 0, (int64_t)len};
    size_t failed_row;
    coin_game_status status =
        coin_game_review_batch(coins, len, offsets, 2, sides, losses, &failed_row);
    CHECK(failed_row == (status == COIN_GAME_OK ? 2 : 1));
    return status;
}

static void check_call(int32_t what, size_t len, coin_game_status status, size_t most_bytes) {
    CHECK(call(what, len, 0) == status);
    CHECK(live_blocks == 0 && bytes_asked <= most_bytes);
    CHECK(allocations > 0 || len <= STACK_COINS);
    for (int number = allocations; number > 0; number--) {
        CHECK(call(what, len, number) == COIN_GAME_OUT_OF_MEMORY);
        CHECK(live_blocks == 0 && losses[0] == UNTOUCHED);
        CHECK(scores_are(scores, UNTOUCHED, UNTOUCHED) && opening == UNTOUCHED);
    }
}

static void most_calls_allocate_nothing(void) {
    for (size_t len = 1; len <= LEN; len *= 10) check_all_calls(coins, len, sides);
    for (size_t len = FEW_TURNS; len <= 3000; len++)
        CHECK(coin_game_review(coins, len, sides, FEW_TURNS, losses) == COIN_GAME_OK);
    CHECK(coin_game_solve_with(coins, 12, COIN_GAME_METHOD_SWEEP, &scores) == COIN_GAME_OK);
    CHECK(coin_game_solve_with(coins, 12, COIN_GAME_METHOD_RECURSION, &scores) == COIN_GAME_OK);
    CHECK(coin_game_solve_with(coins, LEN, COIN_GAME_METHOD_MEMO, &scores) == COIN_GAME_TOO_LARGE);
    CHECK(coin_game_solve_with(coins, LEN, COIN_GAME_METHOD_TABLE, &scores) == COIN_GAME_TOO_LARGE);
    coins[0] = coins[1] = coins[2] = coins[3] = INT64_MAX;
    CHECK(coin_game_solve(coins, LEN, &scores) == COIN_GAME_OVERFLOW);
    CHECK(coin_game_moves(coins, LEN, sides) == COIN_GAME_OK);
    CHECK(coin_game_review(coins, LEN, sides, FEW_TURNS, losses) == COIN_GAME_OK);
    for (size_t len = FEW_TURNS; len <= 500; len++)
        CHECK(coin_game_review(coins, len, sides, FEW_TURNS, losses) == COIN_GAME_OK);
    CHECK(allocations == 0);
}

int main(void) {
    allocations = live_blocks = 0; /* start-up code may have made some */
    fill_random(coins, LEN, 1);
    most_calls_allocate_nothing();

    /* 32-bit x86 adds 16 bytes to align a block. */
    check_call(COIN_GAME_METHOD_MEMO, 100, COIN_GAME_OVERFLOW, 8 * 100 * 101 + 16);
    check_call(COIN_GAME_METHOD_TABLE, 100, COIN_GAME_OVERFLOW, 16 * 100 + 16);
    check_call(CIRCLE, 100, COIN_GAME_OVERFLOW, 100 * 100);

    /* This circle's sums overflow on the way, but it still pays for one method only. */
    for (size_t k = 0; k < 128; k++) coins[k] = k < 64 ? INT64_MAX / 16 : -INT64_MAX / 16;
    check_call(CIRCLE, 128, COIN_GAME_OK, 100 * 128);
    check_call(REVIEW, 128, COIN_GAME_OK, 100 * 128);

    /* Sorted rows and valleys have the longest arms. The room for one doubles at a power of two. */
    const size_t lengths[] = {1, 2, 3, 17, 33, 65, 1025, 2048, 2049, 2050, 65537};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        const int64_t len = (int64_t)lengths[i];
        for (int64_t bottom = 0; bottom <= len; bottom += len / 2 + (len == 1)) {
            for (int64_t k = 0; k < len; k++) coins[k] = llabs(k - bottom);
            check_call(CIRCLE, lengths[i], COIN_GAME_OK, 100 * lengths[i]);
            check_call(REVIEW, lengths[i], COIN_GAME_OK, 100 * lengths[i]);
            check_call(REVIEW_BATCH, lengths[i], COIN_GAME_OK, 100 * lengths[i]);
        }
    }
}
