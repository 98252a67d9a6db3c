/* Times the library and its peers on the same rows, in turns. For each round it prints
 * "shape length contender nanoseconds-per-coin". report.py makes the tables. */
#include "peers.h"
#include "shapes.h"

#include <coin_game.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define RACE(shape, len, rounds, passes, ...)                                                      \
    race(shape, len, rounds, passes, (const contender[]){__VA_ARGS__, {NULL, NULL, 0}})

/* Short rows come by the million coins, so that no branch predictor learns them by heart. A length
 * of MIXED stands for any from 1 to 100. */
enum { MILLION = 1000000, LONGEST = 100 * MILLION, MIXED = 0, SAMPLES = 50 };

static int64_t *coins, offsets[MILLION + 1], losses[MILLION];
static size_t rows;
static uint8_t sides[MILLION], random_sides[MILLION];
static coin_game_scores scores[MILLION];

static void require(int condition, const char *problem) {
    if (condition) return;
    fprintf(stderr, "bench: %s\n", problem);
    exit(1);
}

static void check(coin_game_status status) { require(status == COIN_GAME_OK, "a call failed"); }

/* A contender works through the rows, and returns how many coins that stands for. One that gives
 * totals stores them in `scores`. */
typedef struct {
    const char *name;
    int64_t (*run)(void);
    int gives_totals;
} contender;

#define FOR_ROWS(name, count, work)                                                                \
    static int64_t name(void) {                                                                    \
        const size_t rows_taken = count;                                                           \
        for (size_t r = 0; r < rows_taken; r++) {                                                  \
            const int64_t *row = coins + offsets[r];                                               \
            size_t len = (size_t)(offsets[r + 1] - offsets[r]);                                    \
            work;                                                                                  \
        }                                                                                          \
        return offsets[rows_taken];                                                                \
    }

FOR_ROWS(max, rows, scores[r].first = coin_game_max(row, len))
FOR_ROWS(sum, rows, scores[r].second = plain_sum(row, len))
FOR_ROWS(stack, rows, scores[r].first = by_stack(row, len))
FOR_ROWS(table, rows / 50, scores[r].first = by_table(row, len))
FOR_ROWS(solve, rows, check(coin_game_solve(row, len, scores + r)))
FOR_ROWS(moves, rows, check(coin_game_moves(row, len, sides)))
FOR_ROWS(best_move, rows, check(coin_game_best_move(row, len, &(int32_t){0})))
FOR_ROWS(review, 1, check(coin_game_review(row, len, random_sides, len, losses)))
FOR_ROWS(circle, 1, check(coin_game_solve_circle(row, len, scores, NULL)))

static int64_t batch(void) {
    check(coin_game_solve_batch(coins, (size_t)offsets[rows], offsets, rows, scores, NULL));
    return offsets[rows];
}

/* A sweep for each position, timed on an even sample of them. */
static int64_t review_by_sweeps(void) {
    for (size_t k = 0; k < SAMPLES; k++) {
        size_t turn = (2 * k + 1) * MILLION / (2 * SAMPLES);
        check(coin_game_solve(coins + turn / 2, MILLION - turn, scores));
    }
    return SAMPLES;
}

static int64_t circle_by_sweeps(void) {
    for (size_t k = 0; k < SAMPLES; k++)
        check(coin_game_solve(coins + k * MILLION / SAMPLES + 1, MILLION - 1, scores));
    return SAMPLES;
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

static void make_rows(size_t shape, size_t len) {
    rows = 0;
    do {
        int64_t start = offsets[rows], row_len = len == MIXED ? 1 + random() % 100 : (int64_t)len;
        for (int64_t i = 0; i < row_len; i++) coins[start + i] = coin_of(shape, i, row_len);
        offsets[++rows] = start + row_len;
    } while (offsets[rows] < MILLION);
    /* A second copy holds the rows that a circle leaves. */
    if (len == MILLION)
        for (size_t i = 0; i < len; i++) coins[len + i] = coins[i];
}

static void check_totals(const contender *who) {
    for (size_t r = 0; r < rows; r++) scores[r].first = INT64_MIN;
    for (int64_t r = 0, done = who->run(); offsets[r] < done; r++)
        require(scores[r].first ==
                    coin_game_max(coins + offsets[r], (size_t)(offsets[r + 1] - offsets[r])),
                "a contender disagrees");
}

static void race(size_t shape, size_t len, int rounds, int passes, const contender *field) {
    make_rows(shape, len);
    for (const contender *who = field; who->name; who++)
        if (who->gives_totals) check_totals(who);
    for (int round = 0; round < rounds; round++) {
        for (const contender *who = field; who->name; who++) {
            /* Passes follow each other, so that the later ones find the caches warm. */
            double best = 0;
            for (int pass = 0; pass < passes; pass++) {
                double start = nanoseconds(), done = (double)who->run();
                double took = (nanoseconds() - start) / done;
                if (pass == 0 || took < best) best = took;
            }
            printf("%s %zu %s %g\n", shape_names[shape], len, who->name, best);
        }
    }
}

#define TOTALS(run) {#run, run, 1}
#define OTHER(run) {#run, run, 0}

int main(void) {
    coins = malloc(LONGEST * sizeof *coins);
    workspace = malloc(LONGEST * sizeof *workspace);
    require(coins && workspace, "out of memory");
    for (size_t turn = 0; turn < MILLION; turn++) random_sides[turn] = random() >> 8 & 1;

    const size_t lengths[] = {10, 100, 128, 200, 1000, 10000, MILLION};
    for (size_t shape = 0; shape < SHAPES; shape++) {
        if (shape == LARGE) continue; /* its long rows overflow, which the peers would not notice */
        for (size_t i = 0; i < COUNT(lengths); i++) {
            if (shape <= SIGNED && lengths[i] == 10)
                RACE(shape, 10, 25, 6, TOTALS(max), TOTALS(stack), TOTALS(batch), TOTALS(solve));
            else if (shape <= SIGNED && lengths[i] == 1000)
                RACE(shape, 1000, 25, 6, TOTALS(max), TOTALS(stack), TOTALS(table));
            else if (shape <= SIGNED && lengths[i] == MILLION)
                RACE(shape, MILLION, 25, 6, TOTALS(max), OTHER(sum), TOTALS(stack), TOTALS(solve),
                     OTHER(moves), OTHER(best_move));
            else
                RACE(shape, lengths[i], 9, 6, TOTALS(max), TOTALS(stack), OTHER(sum));
        }
        for (int round = 0; round < 3; round++) {
            RACE(shape, MILLION / 10, 1, 2, OTHER(review), OTHER(circle));
            RACE(shape, MILLION, 1, 1, OTHER(review), OTHER(circle), OTHER(review_by_sweeps),
                 OTHER(circle_by_sweeps));
        }
    }
    RACE(LARGE, 10, 25, 6, TOTALS(batch), TOTALS(stack));
    RACE(RANDOM, MIXED, 101, 4, TOTALS(batch), TOTALS(solve));
    for (size_t shape = RANDOM; shape <= SIGNED; shape++)
        RACE(shape, LONGEST, 7, 1, TOTALS(max), OTHER(sum), TOTALS(stack));
}
