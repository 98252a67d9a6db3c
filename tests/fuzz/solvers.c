/* Every solver, and every move of the line, against a 128-bit table. */
#include "../support/check.h"
#include <string.h>

enum { MAX_LEN = 1300, RECIPE = 6, STRETCH = 16 };

__extension__ typedef __int128 wide;

static int64_t coins[STRETCH * MAX_LEN];
static wide margins[MAX_LEN + 1][MAX_LEN + 1]; /* by length, then start */
static wide sums[MAX_LEN + 1];

/* Raw bytes would seldom make the long runs that reach the vector path. So every six bytes add a
 * run: its length, scale, level, slope, zigzag and noise. Each is `stretch` times as long. */
static size_t make_row(const uint8_t *data, size_t size, size_t stretch) {
    size_t len = 0;
    for (; size >= RECIPE; data += RECIPE, size -= RECIPE) {
        for (int i = 0; (size_t)i / stretch <= data[0] && len < stretch * MAX_LEN; i++, len++) {
            int64_t noise;
            fill_random(&noise, 1, len * len * 2654435761u);
            int64_t small = (int8_t)data[2] + (int8_t)data[3] * i / 16 + (int8_t)data[4] * (i % 2);
            uint64_t scaled = (uint64_t)small << data[1] % 64;
            coins[len] = (int64_t)(scaled + (uint64_t)(noise % (data[5] + 1)) - data[1] / 64);
        }
    }
    return len;
}

static void fill_table(size_t len) {
    for (size_t n = 1; n <= len; n++) {
        sums[n] = sums[n - 1] + coins[n - 1];
        for (size_t i = 0; i + n <= len; i++) {
            wide left = coins[i] - margins[n - 1][i + 1],
                 right = coins[i + n - 1] - margins[n - 1][i];
            margins[n][i] = left > right ? left : right;
        }
    }
}

static int fits(wide total) { return total == (int64_t)total; }

static int64_t offsets[MAX_LEN + 1];

/* Cuts the row into short ones, each up to `spread` coins shorter than `width`. Returns how many.
 */
static size_t cut_row(size_t len, size_t width, size_t spread) {
    size_t rows = 0;
    for (size_t end = 0; end + width <= len && rows < MAX_LEN; offsets[++rows] = (int64_t)end)
        end += width - (rows * rows + len) % (spread + 1);
    return rows;
}

static void check_batch(size_t len, size_t rows) {
    static coin_game_scores scores[MAX_LEN];
    size_t failed_row, r;
    coin_game_status status = coin_game_solve_batch(coins, len, offsets, rows, scores, &failed_row);
    for (r = 0; r < rows; r++) {
        wide sum = sums[offsets[r + 1]] - sums[offsets[r]],
             first = (sum + margins[offsets[r + 1] - offsets[r]][offsets[r]]) / 2;
        if (!fits(first) || !fits(sum - first)) break;
        CHECK(scores[r].first == first && scores[r].second == sum - first);
    }
    CHECK(failed_row == r && status == (r == rows ? COIN_GAME_OK : COIN_GAME_OVERFLOW));
}

/* The input's bits are the moves. */
static void make_line(uint8_t *sides, size_t len, const uint8_t *data, size_t size) {
    for (size_t turn = 0; turn < len; turn++) sides[turn] = data[turn / 8 % size] >> turn % 8 & 1;
}

/* Each row of a batch gets what the single call gives it. */
static void check_game_batches(size_t len, size_t rows, const uint8_t *data, size_t size) {
    static int64_t losses[MAX_LEN], row_losses[MAX_LEN];
    uint8_t best[MAX_LEN], row_best[MAX_LEN], played[MAX_LEN];
    size_t failed_row;
    make_line(played, len, data, size);
    CHECK(coin_game_moves_batch(coins, len, offsets, rows, best, NULL) == COIN_GAME_OK);
    coin_game_status status =
        coin_game_review_batch(coins, len, offsets, rows, played, losses, &failed_row);
    CHECK((status == COIN_GAME_OK) == (failed_row == rows));
    for (size_t r = 0; r < rows && r <= failed_row; r++) {
        const size_t at = (size_t)offsets[r], n = (size_t)offsets[r + 1] - at;
        CHECK(coin_game_moves(coins + at, n, row_best) == COIN_GAME_OK);
        CHECK(memcmp(best + at, row_best, n) == 0);
        CHECK(coin_game_review(coins + at, n, played + at, n, row_losses) ==
              (r == failed_row ? status : COIN_GAME_OK));
        CHECK(r == failed_row || memcmp(losses + at, row_losses, n * sizeof *losses) == 0);
    }
}

static void check_review(size_t len, const uint8_t *data, size_t size) {
    static int64_t losses[MAX_LEN];
    uint8_t sides[MAX_LEN];
    make_line(sides, len, data, size);
    coin_game_status status = coin_game_review(coins, len, sides, len, losses);
    for (size_t n = len, start = 0; n > 0; n--) {
        wide best = margins[n][start];
        int64_t coin =
            sides[len - n] == COIN_GAME_SIDE_LEFT ? coins[start++] : coins[start + n - 1];
        wide loss = (best - (coin - margins[n - 1][start])) / 2;
        if (!fits(loss)) {
            CHECK(status == COIN_GAME_OVERFLOW);
            return;
        }
        CHECK(status != COIN_GAME_OK || losses[len - n] == loss);
    }
    CHECK(status == COIN_GAME_OK);
}

/* The circle is the row's last coins. The row becomes two of it, which replaces the table. */
static void check_circle(size_t row_len) {
    size_t len = row_len < 80 ? row_len : 80, best = 0, opening;
    memmove(coins, coins + row_len - len, len * sizeof *coins);
    memcpy(coins + len, coins, len * sizeof *coins);
    fill_table(2 * len);
    for (size_t i = 1; i < len; i++)
        if (coins[i] - margins[len - 1][i + 1] > coins[best] - margins[len - 1][best + 1]) best = i;
    wide first = (sums[len] + coins[best] - margins[len - 1][best + 1]) / 2,
         second = sums[len] - first;

    coin_game_scores scores;
    coin_game_status status = coin_game_solve_circle(coins, len, &scores, &opening);
    CHECK(status == (fits(first) && fits(second) ? COIN_GAME_OK : COIN_GAME_OVERFLOW));
    CHECK(status != COIN_GAME_OK ||
          (scores.first == first && scores.second == second && opening == best));
}

/* The vectors coast only on rows that are too long for the table. This build of the library checks
 * each of their runs itself, and a row's winner is also its mirror image's. */
static void check_long_row(size_t len) {
    static int64_t mirrored[STRETCH * MAX_LEN];
    for (size_t i = 0; i < len; i++) mirrored[i] = coins[len - 1 - i];
    int32_t player, same;
    CHECK(coin_game_winner(coins, len, &player) == COIN_GAME_OK);
    CHECK(coin_game_winner(mirrored, len, &same) == COIN_GAME_OK && player == same);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_long_row(make_row(data, size, STRETCH));
    size_t len = make_row(data, size, 1);
    fill_table(len);
    wide first = (sums[len] + margins[len][0]) / 2, second = sums[len] - first;
    for (size_t width = 1; width <= 30; width++) {
        check_batch(len, cut_row(len, width, 0));
        check_batch(len, cut_row(len, width, 1 + size % width));
    }
    check_game_batches(len, cut_row(len, 1 + size, size / 2), data, size);

    const size_t affordable[] = {MAX_LEN, 10, 70, 70};
    for (int32_t method = 0; method <= COIN_GAME_METHOD_TABLE; method++) {
        if (len > affordable[method]) continue;
        coin_game_scores scores;
        coin_game_status status = coin_game_solve_with(coins, len, method, &scores);
        CHECK(status == (fits(first) && fits(second) ? COIN_GAME_OK : COIN_GAME_OVERFLOW));
        CHECK(status != COIN_GAME_OK || (scores.first == first && scores.second == second));
    }
    wide larger = first > second ? first : second;
    CHECK(coin_game_max(coins, len) == (fits(first) ? first : INT64_MIN));
    CHECK(coin_game_winner_score(coins, len) == (fits(larger) ? larger : INT64_MIN));

    int32_t player, side;
    uint8_t sides[MAX_LEN];
    CHECK(coin_game_winner(coins, len, &player) == COIN_GAME_OK && player == (first < second));
    CHECK(coin_game_moves(coins, len, sides) == COIN_GAME_OK);
    CHECK(len == 0 || (coin_game_best_move(coins, len, &side) == COIN_GAME_OK && side == sides[0]));
    for (size_t n = len, start = 0; n > 0; n--) {
        wide before = margins[n][start];
        int64_t coin =
            sides[len - n] == COIN_GAME_SIDE_LEFT ? coins[start++] : coins[start + n - 1];
        CHECK(before == coin - margins[n - 1][start]);
    }
    check_review(len, data, size);
    if (len > 0) check_circle(len);
    return 0;
}
