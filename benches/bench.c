/* bench LAST_RELEASE: races the library against its peers, and against that other build of it.
 * report.py makes the tables. */
#include "peers.h"
#include "race.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define RACE(job, rounds, passes, ...)                                                             \
    race(job, rounds, passes, (const contender[]){__VA_ARGS__, {NULL, NULL, NOTHING}})

enum { SAMPLES = 25, LONGEST_TABLE = 5000 };

static void *last_release;
static size_t opening, turns;

/* The last release's function of this name. */
#define LAST(function) (__extension__(__typeof__(function) *) dlsym(last_release, #function))

static void check(coin_game_status status) { require(status == COIN_GAME_OK, "a call failed"); }

/* A contender that does `work` on each of the first `count` rows, where `call` is `function`. */
#define FOR_ROWS(name, count, function, work)                                                      \
    static int64_t name(void) {                                                                    \
        __typeof__(*(function)) *const call = (function);                                          \
        const size_t taken = (count);                                                              \
        for (size_t r = 0; r < taken; r++) {                                                       \
            const size_t at = (size_t)offsets[r], len = (size_t)offsets[r + 1] - at;               \
            work;                                                                                  \
        }                                                                                          \
        return offsets[taken];                                                                     \
    }
/* Two of them: one for this release, and one for the last. */
#define BOTH_RELEASES(name, function, work)                                                        \
    FOR_ROWS(name, rows, function, work)                                                           \
    FOR_ROWS(last_##name, rows, LAST(function), work)

BOTH_RELEASES(max, coin_game_max, scores[r].first = call(coins + at, len))
BOTH_RELEASES(winner, coin_game_winner, int32_t player; check(call(coins + at, len, &player));
              scores[r].first = player)
BOTH_RELEASES(moves, coin_game_moves, check(call(coins + at, len, sides + at)))
BOTH_RELEASES(best_move, coin_game_best_move, int32_t side; check(call(coins + at, len, &side));
              sides[at] = (uint8_t)side)
BOTH_RELEASES(review, coin_game_review,
              check(call(coins + at, len, random_sides + at, len, losses + at)))
BOTH_RELEASES(partial_review, coin_game_review,
              check(call(coins + at, len, random_sides + at, turns, losses + at)))
BOTH_RELEASES(circle, coin_game_solve_circle, check(call(coins + at, len, scores + r, &opening)))
FOR_ROWS(solve, rows, coin_game_solve, check(call(coins + at, len, scores + r)))

FOR_ROWS(sum, rows, plain_sum, scores[r].second = call(coins + at, len))
FOR_ROWS(stack, rows, by_stack, scores[r].first = call(coins + at, len))
FOR_ROWS(winner_stack, rows, winner_by_stack, scores[r].first = call(coins + at, len))
FOR_ROWS(wide_stack, rows, winner_by_wide_stack, scores[r].first = call(coins + at, len))
FOR_ROWS(table, rows / 50, by_table, scores[r].first = call(coins + at, len))
FOR_ROWS(review_table, rows, review_by_table, call(coins + at, len, random_sides + at, losses + at))
FOR_ROWS(circle_table, rows, circle_by_table, scores[r].first = call(coins + at, len))
/* The table takes as long on any coins. Where the real ones would overflow it, it gets these. */
static const int64_t zeros[LONGEST_TABLE];
FOR_ROWS(review_zeros, rows, review_by_table, call(zeros, len, random_sides + at, losses + at))
FOR_ROWS(circle_zeros, rows, circle_by_table, scores[r].first = call(zeros, len))

#define BATCH(name, function, ...)                                                                 \
    static int64_t name(void) {                                                                    \
        check(function(coins, (size_t)offsets[rows], offsets, rows, __VA_ARGS__, NULL));           \
        return offsets[rows];                                                                      \
    }
#define BOTH_BATCHES(name, function, ...)                                                          \
    BATCH(name, function, __VA_ARGS__)                                                             \
    BATCH(last_##name, LAST(function), __VA_ARGS__)

BOTH_BATCHES(batch, coin_game_solve_batch, scores)
BOTH_BATCHES(moves_batch, coin_game_moves_batch, sides)
BOTH_BATCHES(review_batch, coin_game_review_batch, random_sides, losses)

/* The peer for one long row: a sweep for each position, timed on an even sample of the turns. */
static int64_t review_by_sweeps(void) {
    const size_t len = (size_t)offsets[1];
    for (size_t k = 0; k < SAMPLES; k++) {
        const size_t turn = (2 * k + 1) * len / (2 * SAMPLES), rest = len - turn;
        static size_t rights[SAMPLES], counted_len[SAMPLES];
        if (counted_len[k] != len) {
            counted_len[k] = len, rights[k] = 0;
            for (size_t i = 0; i < turn; i++) rights[k] += random_sides[i];
        }
        const int64_t *position = coins + turn - rights[k];
        coin_game_scores before, after;
        check(coin_game_solve(position, rest, &before));
        check(coin_game_solve(position + !random_sides[turn], rest - 1, &after));
        losses[turn] = after.first - before.second;
    }
    return 2 * SAMPLES;
}

/* Likewise for a circle. The sample starts at the library's opening, and no other may beat that. */
static int64_t circle_by_sweeps(void) {
    const size_t len = (size_t)offsets[1];
    int64_t best = INT64_MIN;
    for (size_t k = 0; k < SAMPLES; k++) {
        const size_t taken = (opening + k * len / SAMPLES) % len;
        coin_game_scores rest;
        check(coin_game_solve(coins + taken + 1, len - 1, &rest));
        if (coins[taken] + rest.second > best) best = coins[taken] + rest.second;
    }
    scores[0].first = best;
    return SAMPLES;
}

#define RELEASES(run, gives)                                                                       \
    {"ours", run, gives}, { "last", last_##run, gives }
static const contender STACK = {"stack", stack, TOTALS}, SUM = {"sum", sum, NOTHING};

/* Short rows come by the million coins, so that no branch predictor learns them by heart. */
static void one_row(const shape *shape, size_t len) {
    make_rows(shape, len, len, MILLION);
    if (len > MILLION) {
        RACE("max", 7, len < LONGEST ? 2 : 1, RELEASES(max, TOTALS), STACK, SUM);
        mirror_rows();
        RACE("max", 7, len < LONGEST ? 2 : 1, RELEASES(max, TOTALS), STACK, SUM);
    } else {
        RACE("max", 11, 4, RELEASES(max, TOTALS), STACK, SUM);
    }
}

static void totals(void) {
    const size_t lengths[] = {1, 2, 3, 4, 10, 100, 1000, MILLION, 10 * MILLION, LONGEST};
    const size_t usual[] = {10, 100, 1000, MILLION};
    for (size_t i = 0; i < COUNT(lengths); i++) one_row(&random_coins, lengths[i]);
    for (size_t i = 4; i < COUNT(lengths); i++) one_row(&signed_coins, lengths[i]);
    for (size_t i = 0; i < COUNT(usual); i++) {
        for (const shape *shape = shapes; shape->name; shape++) one_row(shape, usual[i]);
        make_rows(&full_range_coins, usual[i], usual[i], MILLION);
        RACE("max", 11, 4, RELEASES(winner, TOTALS), {"stack", wide_stack, TOTALS}, SUM);
        make_rows(&second_pass_coins, usual[i], usual[i], MILLION);
        RACE("max", 11, 4, RELEASES(winner, TOTALS), {"stack", winner_stack, TOTALS}, SUM);
        make_rows(&random_coins, usual[i], usual[i], MILLION);
        /* These are so quick that four passes end before the caches recover from the stack. */
        RACE("moves", 11, 16, RELEASES(moves, LINES), STACK);
        RACE("best_move", 11, 16, RELEASES(best_move, FIRST_MOVES), STACK);
    }
    make_rows(&random_coins, 1000, 1000, MILLION);
    /* Four passes end before the caches recover from the table. */
    RACE("textbook", 11, 16, {"ours", max, TOTALS}, {"table", table, TOTALS});
}

static void batches(void) {
    const size_t lengths[][2] = {{1, 1}, {2, 2}, {4, 4}, {10, 10}, {20, 20}, {1, 16}, {1, 100}};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        make_rows(&large_coins, lengths[i][0], lengths[i][1], MILLION);
        RACE("batch", 11, 4, RELEASES(batch, TOTALS), STACK, {"loop", solve, TOTALS});
        make_rows(&random_coins, lengths[i][0], lengths[i][1], MILLION);
        RACE("batch", 11, 4, RELEASES(batch, TOTALS), STACK, {"loop", solve, TOTALS});
        RACE("moves_batch", 11, 3, RELEASES(moves_batch, LINES), {"loop", moves, LINES});
        RACE("review_batch", 11, 3, RELEASES(review_batch, LOSSES), {"loop", review, LOSSES});
    }
}

/* The pairs of lengths lie on both sides of a change of method. */
static void short_positions(const shape *shape, size_t shortest) {
    const size_t lengths[] = {1,   4,    10,   17,   24,   25,   64,   65,
                              100, 200,  350,  351,  400,  401,  500,  800,
                              801, 1000, 1001, 1350, 1351, 1950, 1951, LONGEST_TABLE};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        if (lengths[i] < shortest) continue;
        make_rows(shape, lengths[i], lengths[i], lengths[i] <= 200 ? 100000 : 20000);
        if (shape == &far_apart_coins) {
            RACE("review", 7, 2, RELEASES(review, LOSSES), {"table", review_zeros, NOTHING});
            RACE("circle", 7, 2, RELEASES(circle, TOTALS), {"table", circle_zeros, NOTHING});
        } else {
            RACE("review", 7, 2, RELEASES(review, LOSSES), {"table", review_table, LOSSES});
            RACE("circle", 7, 2, RELEASES(circle, TOTALS), {"table", circle_table, TOTALS});
        }
    }
}

/* A review of some first turns, on the longest row that gets the table and on one coin more. */
static void partial_review_limit(const shape *shape, size_t first_turns, size_t longest) {
    char job[50];
    turns = first_turns;
    snprintf(job, sizeof job, "review_%zu_turns", turns);
    for (size_t len = longest; len <= longest + 1; len++) {
        make_rows(shape, len, len, 20000);
        RACE(job, 7, 2, RELEASES(partial_review, LOSSES));
    }
}

static void partial_reviews(void) {
    partial_review_limit(&contest_coins, 16, 64);
    partial_review_limit(&contest_coins, 17, 272);
    partial_review_limit(&contest_coins, 100, 1025);
    partial_review_limit(&large_coins, 16, 64);
    partial_review_limit(&large_coins, 17, 181);
    partial_review_limit(&large_coins, 100, 550);
    partial_review_limit(&huge_coins, 16, 32);
    partial_review_limit(&huge_coins, 300, 350);
}

static void long_positions(const shape *shape) {
    for (size_t len = MILLION / 10; len <= MILLION; len *= 10) {
        make_rows(shape, len, len, len);
        memcpy(coins + len, coins, len * sizeof *coins); /* for the rows that a circle leaves */
        RACE("long_review", 1, 1, RELEASES(review, LOSSES), {"sweeps", review_by_sweeps, LOSSES});
        RACE("long_circle", 1, 1, RELEASES(circle, TOTALS), {"sweeps", circle_by_sweeps, TOTALS});
    }
}

int main(int argc, char **argv) {
    require(argc == 2, "usage: bench LAST_RELEASE");
    last_release = dlopen(argv[1], RTLD_NOW);
    require(last_release != NULL, dlerror());
    quick = getenv("BENCH_QUICK") != NULL;
    coins = malloc(LONGEST * sizeof *coins);
    workspace = malloc(LONGEST * sizeof *workspace);
    require(coins && workspace, "out of memory");
    for (size_t turn = 0; turn < COUNT(random_sides); turn++)
        random_sides[turn] = random() >> 8 & 1;

    totals();
    batches();
    short_positions(&small_coins, 1);
    short_positions(&random_coins, 1);
    short_positions(&contest_coins, 1);
    short_positions(&large_coins, 1);
    short_positions(&huge_coins, 4);
    short_positions(&far_apart_coins, 4);
    partial_reviews();
    long_positions(&random_coins);
    for (const shape *shape = shapes; shape->name && !quick; shape++) long_positions(shape);
}
