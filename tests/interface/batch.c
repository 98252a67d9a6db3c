/* The results and errors of coin_game_solve_batch. */
#include "../support/check.h"

enum { ROWS = 3 };

static const int64_t coins[] = {9, 10, 20, 30, 1, 5, 2, INT64_MAX, INT64_MAX, INT64_MAX};
static const int64_t good_offsets[] = {1, 4, 4, 7};

/* The call must end in `status` at `row`, with only the rows before that one written. */
static void expect(const int64_t *row_coins, size_t len, const int64_t *offsets, size_t rows,
                   coin_game_status status, size_t row) {
    const coin_game_scores solved[ROWS] = {{40, 20}, {0, 0}, {3, 5}}, old = {UNTOUCHED, UNTOUCHED};
    coin_game_scores scores[ROWS] = {old, old, old};
    size_t failed_row = UNTOUCHED;
    CHECK(coin_game_solve_batch(row_coins, len, offsets, rows, scores, &failed_row) == status);
    CHECK(failed_row == row);
    CHECK(coin_game_solve_batch(row_coins, len, offsets, rows, scores, NULL) == status);
    for (size_t r = 0; r < ROWS; r++) {
        coin_game_scores expected = row != SIZE_MAX && r < row ? solved[r] : old;
        CHECK(scores_are(scores[r], expected.first, expected.second));
    }
}

static void rows_at_fault(void) {
    const coin_game_status invalid = COIN_GAME_INVALID_ARGUMENT;
    expect(coins, 7, good_offsets, ROWS, COIN_GAME_OK, ROWS);
    expect(coins, 6, good_offsets, ROWS, invalid, 2);
    expect(coins, 7, (const int64_t[]){-1, 4, 4, 7}, ROWS, invalid, 0);
    expect(coins, 7, (const int64_t[]){8, 8, 8, 8}, ROWS, invalid, 0);
    expect(coins, 7, (const int64_t[]){1, 4, 3, 7}, ROWS, invalid, 1);
    expect(coins, 7, (const int64_t[]){1, 4, INT64_MIN, 7}, ROWS, invalid, 1);
    expect(coins, 7, (const int64_t[]){1, 4, 4, INT64_MAX}, ROWS, invalid, 2);
    expect(coins, 10, (const int64_t[]){1, 4, 10, -1}, ROWS, COIN_GAME_OVERFLOW, 1);
}

static void no_row_at_fault(void) {
    const coin_game_status invalid = COIN_GAME_INVALID_ARGUMENT;
    expect(NULL, 7, good_offsets, ROWS, invalid, SIZE_MAX);
    expect(MISALIGNED(coins), 7, good_offsets, ROWS, invalid, SIZE_MAX);
    expect(coins, SIZE_MAX, good_offsets, ROWS, invalid, SIZE_MAX);
    expect(coins, 7, NULL, ROWS, invalid, SIZE_MAX);
    expect(coins, 7, MISALIGNED(good_offsets), 1, invalid, SIZE_MAX);
    expect(coins, 7, good_offsets, SIZE_MAX, invalid, SIZE_MAX);
    expect(coins, 7, good_offsets, PTRDIFF_MAX / sizeof(coin_game_scores) + 1, invalid, SIZE_MAX);

    coin_game_scores scores[2] = {{UNTOUCHED, UNTOUCHED}};
    size_t failed[2] = {0, 0};
    CHECK(coin_game_solve_batch(coins, 7, good_offsets, 1, NULL, &failed[0]) == invalid);
    CHECK(coin_game_solve_batch(coins, 7, good_offsets, 1, MISALIGNED(scores), &failed[1]) ==
          invalid);
    CHECK(coin_game_solve_batch(coins, 7, good_offsets, 1, scores, MISALIGNED(failed)) == invalid);
    CHECK(failed[0] == SIZE_MAX && failed[1] == SIZE_MAX && scores[0].first == UNTOUCHED);
}

static void scores_may_touch_the_inputs_but_not_overlap_them(void) {
    for (size_t at = 0; at <= 11; at++) {
        int64_t memory[13] = {0, 0, /* coins */ 1, 5, 2, 0, 0, 0, 0, /* offsets */ 0, 3, 0, 0};
        int apart = at == 0 || (at >= 5 && at <= 7) || at == 11;
        size_t failed_row;
        coin_game_status status = coin_game_solve_batch(
            memory + 2, 3, memory + 9, 1, (coin_game_scores *)(memory + at), &failed_row);
        CHECK(status == (apart ? COIN_GAME_OK : COIN_GAME_INVALID_ARGUMENT));
        CHECK(failed_row == (apart ? 1 : SIZE_MAX));
    }
}

/* Short rows are solved eight at a time, in lanes as wide as their coins need. */
static void groups_at_the_edges_of_their_lanes(void) {
    enum { MANY = 19, LONGEST = 29 };
    int64_t many[MANY * LONGEST], offsets[MANY + 1];
    for (size_t len = 1; len <= LONGEST; len++) {
        for (size_t r = 0; r <= MANY; r++) offsets[r] = (int64_t)(r * len);
        for (int shift = 25; shift <= 58; shift += shift == 27 ? 29 : 1) {
            fill_random(many, COUNT(many), len);
            for (size_t i = 0; i < COUNT(many); i++)
                many[i] = (INT64_C(1) << shift) * (many[i] % 2 ? -1 : 1) - (many[i] % 2 == 0);
            coin_game_scores scores[MANY], table;
            CHECK(coin_game_solve_batch(many, COUNT(many), offsets, MANY, scores, NULL) ==
                  COIN_GAME_OK);
            for (size_t r = 0; r < MANY; r++) {
                CHECK(coin_game_solve_with(many + r * len, len, COIN_GAME_METHOD_TABLE, &table) ==
                      COIN_GAME_OK);
                CHECK(scores_are(scores[r], table.first, table.second));
            }
        }
    }
}

static void a_fault_inside_a_group(void) {
    enum { MANY = 20 };
    for (size_t row = 0; row < MANY; row++) {
        int64_t ones[3 * MANY], offsets[MANY + 1];
        for (size_t i = 0; i < COUNT(ones); i++) ones[i] = i / 3 == row ? INT64_MAX : 1;
        for (size_t r = 0; r <= MANY; r++) offsets[r] = (int64_t)(3 * r);
        for (int cut_short = 0; cut_short < 2; cut_short++) {
            coin_game_scores scores[MANY] = {{0, 0}};
            size_t failed_row, len = cut_short ? 3 * row + 2 : COUNT(ones);
            CHECK(coin_game_solve_batch(ones, len, offsets, MANY, scores, &failed_row) ==
                  (cut_short ? COIN_GAME_INVALID_ARGUMENT : COIN_GAME_OVERFLOW));
            CHECK(failed_row == row);
            for (size_t r = 0; r < MANY; r++) CHECK(scores_are(scores[r], 2 * (r < row), r < row));
        }
    }
}

static void nothing_to_do(void) {
    size_t failed_row = UNTOUCHED;
    CHECK(coin_game_solve_batch(NULL, 0, NULL, 0, NULL, &failed_row) == COIN_GAME_OK);
    CHECK(failed_row == 0);

    coin_game_scores scores = {UNTOUCHED, UNTOUCHED};
    CHECK(coin_game_solve_batch(NULL, 0, (const int64_t[]){0, 0}, 1, &scores, NULL) ==
          COIN_GAME_OK);
    CHECK(scores_are(scores, 0, 0));
}

int main(void) {
    rows_at_fault();
    no_row_at_fault();
    scores_may_touch_the_inputs_but_not_overlap_them();
    groups_at_the_edges_of_their_lanes();
    a_fault_inside_a_group();
    nothing_to_do();
}
