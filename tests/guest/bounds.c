/* Rows and outputs lie flush against unreadable pages, and rows are read-only, so any stray access
 * is a crash. */
#include "../support/check.h"
#include <sys/mman.h>
#include <unistd.h>

/* Long enough for the vector path to coast twice. */
enum { LONGEST = 2600, ARENA = 1 << 16, SHAPES = 7 };

/* `bytes` of memory between two unreadable pages. */
static void *fenced(size_t bytes) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *start = mmap(NULL, bytes + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(start != MAP_FAILED && mprotect(start + page, bytes, PROT_READ | PROT_WRITE) == 0);
    return start + page;
}

static void fill(int64_t *coins, size_t len, int shape) {
    CHECK(mprotect(coins, ARENA, PROT_READ | PROT_WRITE) == 0);
    fill_random(coins, len, 1);
    for (size_t i = 0; i < len; i++) {
        int64_t n = (int64_t)i;
        const int64_t by_shape[SHAPES] = {
            coins[i], /* the ends meet anywhere */
            n,        /* the left end skims all the way */
            -n,       /* the right end does */
            n % 2,    /* each strip lowers the fused coin */
            n == 1 || i == len - 2   ? 900000
            : n == 4 || i == len - 5 ? 500000
                                     : coins[i], /* it coasts */
            coins[i] << 40,                      /* a batch needs 64-bit lanes */
            0, /* with the extremes below, the sweep runs in 128 bits */
        };
        coins[i] = by_shape[shape];
    }
    if (shape == SHAPES - 1) {
        coins[0] = coins[len - 1] = INT64_MIN / 4 * 3;
        coins[1] = coins[len - 2] = INT64_MAX / 4 * 3;
    }
    CHECK(mprotect(coins, ARENA, PROT_READ) == 0);
}

static void every_length_and_alignment(void) {
    int64_t *coins = fenced(ARENA);
    uint8_t *sides = fenced(ARENA);
    const size_t room = ARENA / sizeof *coins;
    for (int shape = 0; shape < SHAPES; shape++) {
        fill(coins, room, shape);
        for (size_t len = 0; len <= LONGEST; len++) {
            check_all_calls(coins, len, sides);
            /* As the length grows, this start passes through every alignment. */
            check_all_calls(coins + room - len, len, sides + ARENA - len);
        }
        for (size_t len = 0; len <= 300; len++)
            for (size_t shift = 1; shift < 8; shift++) check_all_calls(coins + shift, len, sides);
    }
}

static void textbook_methods_and_batches(void) {
    int64_t *coins = fenced(ARENA), *offsets = fenced(ARENA);
    coin_game_scores *scores = fenced(ARENA);
    const size_t room = ARENA / sizeof *coins, score_room = ARENA / sizeof *scores;
    fill(coins, room, 0);
    for (size_t i = 0; i < room; i++) offsets[i] = (int64_t)i + 1;
    CHECK(mprotect(offsets, ARENA, PROT_READ) == 0);

    for (size_t len = 0; len <= 16; len++) {
        for (int at_end = 0; at_end < 2; at_end++) {
            const int64_t *row = at_end ? coins + room - len : coins;
            coin_game_scores *out = at_end ? scores + score_room - 1 : scores;
            for (int32_t method = 0; method <= COIN_GAME_METHOD_TABLE; method++) {
                CHECK(coin_game_solve_with(row, len, method, out) == COIN_GAME_OK);
                CHECK(out->first == coin_game_max(row, len));
            }
            CHECK(coin_game_solve_batch(coins, room, at_end ? offsets + room - len - 1 : offsets,
                                        len, at_end ? scores + score_room - len : scores,
                                        NULL) == COIN_GAME_OK);
        }
    }
}

/* Short rows go side by side, in lanes of each width, and a lane reads on past a shorter row. */
static void groups(void) {
    int64_t *coins = fenced(ARENA), offsets[18];
    coin_game_scores *scores = fenced(ARENA);
    const size_t room = ARENA / sizeof *coins;
    for (int shape = 0; shape < SHAPES; shape++) {
        fill(coins, room, shape);
        for (size_t len = 0; len <= 29; len++) {
            for (size_t rows = 7; rows < COUNT(offsets); rows++) {
                for (int at_end = 0; at_end < 2; at_end++) {
                    /* At the end, the last row is cut in half. */
                    const size_t total = rows * len - (at_end ? len / 2 : 0);
                    for (size_t r = 0; r < rows; r++) offsets[r] = (int64_t)(r * len);
                    offsets[rows] = (int64_t)total;
                    const int64_t *start = at_end ? coins + room - total : coins;
                    coin_game_scores *out =
                        at_end ? scores + ARENA / sizeof *scores - rows : scores;
                    CHECK(coin_game_solve_batch(start, total, offsets, rows, out, NULL) ==
                          COIN_GAME_OK);
                    for (size_t r = 0; r < rows; r++)
                        CHECK(out[r].first == coin_game_max(start + r * len,
                                                            (size_t)(offsets[r + 1] - offsets[r])));
                }
            }
        }
    }
}

static void reviews_and_circles(void) {
    int64_t *coins = fenced(ARENA), *losses = fenced(ARENA);
    uint8_t *sides = fenced(ARENA);
    const size_t room = ARENA / sizeof *coins;
    for (size_t i = 0; i < ARENA; i++) sides[i] = i * i % 7 < 2;
    CHECK(mprotect(sides, ARENA, PROT_READ) == 0);
    /* More turns than coins are refused before any side is read. */
    CHECK(coin_game_review(coins, 4, sides + ARENA - 4, 5, losses) == COIN_GAME_INVALID_ARGUMENT);
    for (int shape = 0; shape < SHAPES; shape++) {
        fill(coins, room, shape);
        for (size_t len = 1; len <= 82; len++) {
            for (int at_end = 0; at_end < 2; at_end++) {
                const size_t start = at_end ? room - len : 0;
                coin_game_scores scores;
                /* Only the last shape has coins large enough to overflow. */
                const coin_game_status statuses[] = {
                    coin_game_review(coins + start, len, at_end ? sides + ARENA - len : sides, len,
                                     losses + start),
                    coin_game_solve_circle(coins + start, len, &scores, NULL),
                };
                for (size_t i = 0; i < COUNT(statuses); i++)
                    CHECK(statuses[i] == COIN_GAME_OK ||
                          (statuses[i] == COIN_GAME_OVERFLOW && shape == SHAPES - 1));
            }
        }
    }
}

/* The rows fill a fenced block, and the arrays reach one entry into each fence. */
static void batches_keep_inside_their_rows(void) {
    enum { ROOM = ARENA / sizeof(int64_t) };
    int64_t *coins = fenced(ARENA), *losses = fenced(ARENA);
    uint8_t *sides = fenced(ARENA);
    static int64_t offsets[ROOM + 1];
    size_t rows = 0;
    for (offsets[0] = 1; offsets[rows] <= ROOM; rows++)
        offsets[rows + 1] = offsets[rows] + (int64_t)rows;
    offsets[rows] = ROOM + 1;
    for (int shape = 0; shape < SHAPES - 1; shape++) {
        fill(coins, ROOM, shape);
        for (int at_end = 0; at_end < 2; at_end++) {
            uint8_t *line = (at_end ? sides + ARENA - ROOM : sides) - 1;
            CHECK(coin_game_moves_batch(coins - 1, ROOM + 2, offsets, rows, line, NULL) ==
                  COIN_GAME_OK);
            losses[0] = losses[ROOM - 1] = UNTOUCHED;
            CHECK(coin_game_review_batch(coins - 1, ROOM + 2, offsets, rows, line, losses - 1,
                                         NULL) == COIN_GAME_OK);
            for (size_t i = 0; i < ROOM; i++) CHECK(losses[i] == 0);
        }
    }
}

/* The middle of these rows is unreadable, and their first move does not depend on it. */
static void best_move_stops_early(void) {
    const size_t part = ARENA / sizeof(int64_t), len = 3 * part;
    int64_t *coins = fenced(3 * ARENA);
    CHECK(mprotect(coins + part, ARENA, PROT_NONE) == 0);
    /* One end offers `decoy` at first, then less with each pair, for ever. The other offers 0. */
    for (int64_t decoy = -1; decoy <= 3000; decoy += 3001) {
        for (int32_t best = COIN_GAME_SIDE_LEFT; best <= COIN_GAME_SIDE_RIGHT; best++) {
            for (size_t i = 0; i < part; i++) {
                size_t near = best == COIN_GAME_SIDE_LEFT ? i : len - 1 - i;
                coins[near] = -(int64_t)i;
                coins[len - 1 - near] = decoy + (int64_t)i % 2;
            }
            int32_t side;
            CHECK(coin_game_best_move(coins, len, &side) == COIN_GAME_OK && side == best);
        }
    }
}

int main(void) {
    every_length_and_alignment();
    textbook_methods_and_batches();
    groups();
    reviews_and_circles();
    batches_keep_inside_their_rows();
    best_move_stops_early();
}
