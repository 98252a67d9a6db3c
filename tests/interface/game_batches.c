/* The results and errors of coin_game_moves_batch and coin_game_review_batch. */
#include "../support/check.h"

enum { LEN = 8, ROWS = 3, U = UNTOUCHED, INVALID = COIN_GAME_INVALID_ARGUMENT };

static const int64_t coins[LEN] = {9, 1, 2, 4, 8, 1, 5, 9}, offsets[] = {1, 5, 5, 7};
static const uint8_t played[LEN] = {U, 0, 0, 1, 0, 0, 1, U};

/* How many entries the rows before `row` reach to. */
static size_t written_before(size_t row) {
    return row == 0 || row == SIZE_MAX ? 0 : (size_t)offsets[row];
}

/* The call must end in `status` at `row`, with only the rows before that one written. */
static void expect_moves(const int64_t *row_coins, size_t len, const int64_t *row_offsets,
                         coin_game_status status, size_t row) {
    const uint8_t best[LEN] = {U, 1, 1, 1, 0, 1, 0, U};
    uint8_t sides[LEN] = {U, U, U, U, U, U, U, U};
    size_t failed_row = U;
    CHECK(coin_game_moves_batch(row_coins, len, row_offsets, ROWS, sides, &failed_row) == status);
    CHECK(failed_row == row);
    for (size_t i = 0; i < LEN; i++) CHECK(sides[i] == (i < written_before(row) ? best[i] : U));
}

static void expect_review(const int64_t *row_coins, size_t len, const int64_t *row_offsets,
                          const uint8_t *sides, coin_game_status status, size_t row) {
    const int64_t lost[LEN] = {U, 5, 4, 0, 0, 4, 0, U};
    int64_t losses[LEN] = {U, U, U, U, U, U, U, U};
    size_t failed_row = U;
    CHECK(coin_game_review_batch(row_coins, len, row_offsets, ROWS, sides, losses, &failed_row) ==
          status);
    CHECK(failed_row == row);
    const size_t checked = status == COIN_GAME_OVERFLOW ? written_before(row) : LEN;
    for (size_t i = 0; i < checked; i++)
        CHECK(losses[i] == (i < written_before(row) ? lost[i] : U));
}

static void expect_both(const int64_t *row_coins, size_t len, const int64_t *row_offsets,
                        coin_game_status status, size_t row) {
    expect_moves(row_coins, len, row_offsets, status, row);
    expect_review(row_coins, len, row_offsets, played, status, row);
}

static void rows_at_fault(void) {
    expect_both(coins, LEN, offsets, COIN_GAME_OK, ROWS);
    expect_both(coins, 6, offsets, INVALID, 2);
    expect_both(coins, LEN, (const int64_t[]){-1, 5, 5, 7}, INVALID, 0);
    expect_both(coins, LEN, (const int64_t[]){1, 5, 4, 7}, INVALID, 1);
    expect_both(coins, LEN, (const int64_t[]){1, 5, 5, INT64_MAX}, INVALID, 2);

    expect_review(coins, LEN, offsets, (const uint8_t[]){U, 0, 0, 1, 2, 0, 1, U}, INVALID, 0);
    expect_review(coins, LEN, offsets, (const uint8_t[]){U, 0, 0, 1, 0, 0, 2, U}, INVALID, 2);
    const int64_t costly[LEN] = {9, 1, 2, 4, 8, INT64_MIN, INT64_MAX, 9};
    expect_moves(costly, LEN, offsets, COIN_GAME_OK, ROWS);
    expect_review(costly, LEN, offsets, played, COIN_GAME_OVERFLOW, 2);
}

static void no_row_at_fault(void) {
    expect_both(NULL, LEN, offsets, INVALID, SIZE_MAX);
    expect_both(MISALIGNED(coins), LEN, offsets, INVALID, SIZE_MAX);
    expect_both(coins, SIZE_MAX, offsets, INVALID, SIZE_MAX);
    expect_both(coins, LEN, NULL, INVALID, SIZE_MAX);
    expect_review(coins, LEN, offsets, NULL, INVALID, SIZE_MAX);

    /* Each output is missing, or overlaps one of the inputs. */
    struct {
        int64_t coins[LEN], offsets[LEN], sides[LEN];
    } memory = {{0}, {0, LEN}, {0}};
    void *outputs[] = {NULL, memory.coins, memory.offsets, memory.sides};
    for (size_t i = 0; i < COUNT(outputs); i++) {
        size_t failed_row = U;
        CHECK(coin_game_review_batch(memory.coins, LEN, memory.offsets, 1, (uint8_t *)memory.sides,
                                     outputs[i], &failed_row) == INVALID);
        CHECK(failed_row == SIZE_MAX);
        CHECK(coin_game_moves_batch(memory.coins, LEN, memory.offsets, 1, outputs[i], NULL) ==
              (outputs[i] == memory.sides ? COIN_GAME_OK : INVALID));
    }
}

static void nothing_to_do(void) {
    size_t failed[2] = {U, U};
    CHECK(coin_game_moves_batch(NULL, LEN, NULL, 0, NULL, &failed[0]) == COIN_GAME_OK);
    CHECK(coin_game_review_batch(NULL, LEN, NULL, 0, NULL, NULL, &failed[1]) == COIN_GAME_OK);
    CHECK(failed[0] == 0 && failed[1] == 0);
    CHECK(coin_game_moves_batch(NULL, 0, NULL, 0, NULL, MISALIGNED(failed)) == INVALID);

    const int64_t empty_row[] = {0, 0};
    CHECK(coin_game_moves_batch(NULL, 0, empty_row, 1, NULL, NULL) == COIN_GAME_OK);
    CHECK(coin_game_review_batch(NULL, 0, empty_row, 1, NULL, NULL, NULL) == COIN_GAME_OK);
}

int main(void) {
    rows_at_fault();
    no_row_at_fault();
    nothing_to_do();
}
