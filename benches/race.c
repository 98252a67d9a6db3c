#include "race.h"

#include "peers.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define UNANSWERED INT64_MIN

int64_t *coins, offsets[MILLION + 1], losses[2 * MILLION];
size_t rows;
int quick;
uint8_t random_sides[2 * MILLION], sides[2 * MILLION];
coin_game_scores scores[MILLION];

static const char *shape_name, *direction;
static char lengths[50];

void require(int condition, const char *problem) {
    if (condition) return;
    fprintf(stderr, "bench: %s\n", problem);
    exit(1);
}

void make_rows(const shape *shape, size_t shortest, size_t longest, size_t total) {
    shape_name = shape->name, direction = "";
    snprintf(lengths, sizeof lengths, shortest == longest ? "%zu" : "%zu-%zu", shortest, longest);
    rows = 0;
    do {
        const int64_t start = offsets[rows],
                      len = (int64_t)(shortest + (size_t)random() % (longest - shortest + 1));
        for (int64_t i = 0; i < len; i++) coins[start + i] = shape->coin(i, len);
        offsets[++rows] = start + len;
    } while ((size_t)offsets[rows] < total);
}

void mirror_rows(void) {
    direction = "-mirrored";
    for (size_t r = 0; r < rows; r++) {
        for (int64_t left = offsets[r], right = offsets[r + 1] - 1; left < right; left++, right--) {
            const int64_t coin = coins[left];
            coins[left] = coins[right], coins[right] = coin;
        }
    }
}

/* The first player's total after these first turns of row r, and then perfect play. */
static int64_t total_after(size_t r, int64_t turns) {
    int64_t left = offsets[r], right = offsets[r + 1], total = 0;
    for (int64_t turn = 0; turn < turns; turn++) {
        const int64_t coin = coins[sides[offsets[r] + turn] ? --right : left++];
        if (turn % 2 == 0) total += coin;
    }
    const int64_t next = by_stack(coins + left, (size_t)(right - left));
    return total + (turns % 2 ? plain_sum(coins + left, (size_t)(right - left)) - next : next);
}

static int64_t answer(answers kind, size_t i) {
    if (kind == LOSSES) return losses[i];
    if (kind == TOTALS) return scores[i].first;
    return total_after(i, kind == LINES ? offsets[i + 1] - offsets[i] : 1);
}

static void check_answers(const contender *field) {
    static int64_t expected[2 * MILLION];
    const size_t count = field->gives == LOSSES ? (size_t)offsets[rows] : rows;
    for (const contender *who = field; who->run; who++) {
        if (who->gives == NOTHING) continue;
        for (size_t i = 0; i < 2 * MILLION; i++)
            losses[i] = scores[i / 2].first = UNANSWERED, sides[i] = 0;
        who->run();
        size_t compared = 0;
        for (size_t i = 0; i < count; i++) {
            const int64_t given = answer(who->gives, i);
            if (who == field) expected[i] = given;
            require(given == UNANSWERED || given == expected[i], "two contenders disagree");
            compared += given != UNANSWERED;
        }
        require(compared > 0, "a contender gave no answer");
    }
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

void race(const char *job, int rounds, int passes, const contender *field) {
    check_answers(field);
    if (quick) rounds = passes = 1;
    for (int round = 0; round < rounds; round++) {
        for (const contender *who = field; who->run; who++) {
            /* Passes follow each other, so that the later ones find the caches warm. */
            double best = 0;
            for (int pass = 0; pass < passes; pass++) {
                double start = nanoseconds(), done = (double)who->run();
                double took = (nanoseconds() - start) / done;
                if (pass == 0 || took < best) best = took;
            }
            printf("%s/%s%s %s %s %g\n", job, shape_name, direction, lengths, who->name, best);
        }
    }
}
