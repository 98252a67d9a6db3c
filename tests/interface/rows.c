/* The results and errors of the functions that take one row. */
#include "../support/check.h"
#include <errno.h>
#include <string.h>

#define MIN INT64_MIN
#define MAX INT64_MAX

/* The library sets the errno of MSVC's release DLL runtime. Its other runtimes have their own. */
#if defined _MSC_VER && (defined _DEBUG || !defined _DLL)
#define ERRNO_BECAME(code) (errno != (code))
#else
#define ERRNO_BECAME(code) (errno == (code))
#endif

/* A line of known.tsv has both totals, and then the coins. */
static void known_row(char *line) {
    enum { MOST = 64 };
    int64_t numbers[MOST] = {0}, *coins = numbers + 2;
    uint8_t sides[MOST];
    size_t count = 0;
    errno = 0;
    for (char *word = strtok(line, " \t\r\n"); word; word = strtok(NULL, " \t\r\n")) {
        CHECK(count < MOST);
        numbers[count++] = strtoll(word, NULL, 10);
    }
    CHECK(count >= 2);
    const int fits = errno != ERANGE;
    if (fits) CHECK(scores_are(check_all_calls(coins, count - 2, sides), numbers[0], numbers[1]));
    for (int32_t method = COIN_GAME_METHOD_SWEEP; method <= COIN_GAME_METHOD_TABLE; method++) {
        coin_game_scores scores;
        CHECK(coin_game_solve_with(coins, count - 2, method, &scores) ==
              (fits ? COIN_GAME_OK : COIN_GAME_OVERFLOW));
        CHECK(!fits || scores_are(scores, numbers[0], numbers[1]));
    }
}

static void known_rows(void) {
    char path[1000], line[1000];
    const char *source_dir = getenv("SOURCE_DIR");
    snprintf(path, sizeof path, "%s/tests/support/known.tsv", source_dir ? source_dir : ".");
    FILE *file = fopen(path, "r");
    CHECK(file != NULL);
    while (fgets(line, sizeof line, file))
        if (*line != '#') known_row(line);
    CHECK(feof(file) && fclose(file) == 0);
    CHECK(scores_are(check_all_calls(NULL, 0, NULL), 0, 0));
}

static void errno_is_set_only_on_failure(void) {
    const int64_t first_overflows[] = {MIN, MIN, MIN}, second_overflows[] = {0, MIN, 0, MIN};
    const int64_t too_high[] = {MAX, 0, 1};
    errno = EDOM;
    CHECK(coin_game_max(first_overflows, 1) == MIN && errno == EDOM);
    CHECK(coin_game_winner_score(first_overflows, 3) == MIN && errno == EDOM);
    CHECK(coin_game_max(second_overflows, 4) == 0 && errno == EDOM);
    CHECK(coin_game_winner_score(second_overflows, 4) == 0 && errno == EDOM);
    CHECK(coin_game_max(too_high, 3) == MAX && errno == EDOM);
    CHECK(coin_game_max(first_overflows, 3) == MIN && ERRNO_BECAME(ERANGE));
    errno = 0;
    CHECK(coin_game_winner_score((const int64_t[]){MAX, 1, 1}, 3) == MIN && ERRNO_BECAME(ERANGE));
}

static void either_total_overflows_the_scores(void) {
    const int64_t coins[] = {MIN, MIN, MIN, 0, MIN, 0, MIN};
    const struct {
        size_t start, len;
        int32_t winner;
    } rows[] = {{0, 3, COIN_GAME_PLAYER_SECOND}, {3, 4, COIN_GAME_PLAYER_FIRST}};
    for (size_t r = 0; r < COUNT(rows); r++) {
        const int64_t *row = coins + rows[r].start;
        size_t len = rows[r].len;
        coin_game_scores scores = {UNTOUCHED, UNTOUCHED};
        CHECK(coin_game_solve(row, len, &scores) == COIN_GAME_OVERFLOW);
        for (int32_t method = COIN_GAME_METHOD_SWEEP; method <= COIN_GAME_METHOD_TABLE; method++)
            CHECK(coin_game_solve_with(row, len, method, &scores) == COIN_GAME_OVERFLOW);
        CHECK(scores_are(scores, UNTOUCHED, UNTOUCHED));

        int32_t player, side;
        uint8_t sides[4];
        CHECK(coin_game_winner(row, len, &player) == COIN_GAME_OK && player == rows[r].winner);
        CHECK(coin_game_moves(row, len, sides) == COIN_GAME_OK);
        CHECK(coin_game_best_move(row, len, &side) == COIN_GAME_OK && side == sides[0]);
    }
}

static void check_row_is_refused(const int64_t *coins, size_t len) {
    coin_game_scores scores = {UNTOUCHED, UNTOUCHED};
    int32_t number = UNTOUCHED;
    uint8_t sides[2] = {UNTOUCHED, UNTOUCHED};
    errno = 0;
    CHECK(coin_game_max(coins, len) == MIN && ERRNO_BECAME(EINVAL));
    errno = 0;
    CHECK(coin_game_winner_score(coins, len) == MIN && ERRNO_BECAME(EINVAL));
    CHECK(coin_game_solve(coins, len, &scores) == COIN_GAME_INVALID_ARGUMENT);
    for (int32_t method = COIN_GAME_METHOD_SWEEP; method <= COIN_GAME_METHOD_TABLE; method++)
        CHECK(coin_game_solve_with(coins, len, method, &scores) == COIN_GAME_INVALID_ARGUMENT);
    CHECK(coin_game_winner(coins, len, &number) == COIN_GAME_INVALID_ARGUMENT);
    CHECK(coin_game_best_move(coins, len, &number) == COIN_GAME_INVALID_ARGUMENT);
    CHECK(coin_game_moves(coins, len, sides) == COIN_GAME_INVALID_ARGUMENT);
    CHECK(scores_are(scores, UNTOUCHED, UNTOUCHED) && number == UNTOUCHED && sides[0] == UNTOUCHED);
}

static void bad_arguments(void) {
    int64_t coins[26] = {MAX, MAX, MAX, MAX}, room[4];
    check_row_is_refused(NULL, 2);
    check_row_is_refused(MISALIGNED(coins), 2);
    check_row_is_refused(coins, PTRDIFF_MAX / sizeof *coins + 1);
    check_row_is_refused(coins, SIZE_MAX);
    CHECK(coin_game_max(MISALIGNED(coins), 0) == 0);

    /* This row overflows, and is too long for the recursion: a bad argument comes before both. */
    void *outputs[] = {NULL, MISALIGNED(room)};
    for (size_t i = 0; i < COUNT(outputs); i++) {
        CHECK(coin_game_solve(coins, 26, outputs[i]) == COIN_GAME_INVALID_ARGUMENT);
        CHECK(coin_game_solve(NULL, 0, outputs[i]) == COIN_GAME_INVALID_ARGUMENT);
        CHECK(coin_game_solve_with(coins, 26, COIN_GAME_METHOD_RECURSION, outputs[i]) ==
              COIN_GAME_INVALID_ARGUMENT);
        CHECK(coin_game_winner(coins, 26, outputs[i]) == COIN_GAME_INVALID_ARGUMENT);
        CHECK(coin_game_best_move(coins, 26, outputs[i]) == COIN_GAME_INVALID_ARGUMENT);
    }
    CHECK(coin_game_moves(coins, 26, NULL) == COIN_GAME_INVALID_ARGUMENT);

    coin_game_scores scores = {UNTOUCHED, UNTOUCHED};
    CHECK(coin_game_solve_with(coins, 26, COIN_GAME_METHOD_RECURSION, &scores) ==
          COIN_GAME_TOO_LARGE);
    const int32_t unknown[] = {-1, 4, INT32_MIN, INT32_MAX};
    for (size_t i = 0; i < COUNT(unknown); i++) {
        CHECK(coin_game_solve_with(coins, 26, unknown[i], &scores) == COIN_GAME_INVALID_ARGUMENT);
        CHECK(coin_game_method_max_len(unknown[i]) == 0);
    }
    int32_t side = UNTOUCHED;
    CHECK(coin_game_best_move(coins, 0, &side) == COIN_GAME_INVALID_ARGUMENT);
    CHECK(scores_are(scores, UNTOUCHED, UNTOUCHED) && side == UNTOUCHED);
}

static void sides_may_touch_the_row_but_not_overlap_it(void) {
    int64_t memory[5] = {0, 1, 5, 2, 0};
    const int64_t *row = memory + 1;
    uint8_t *bytes = (uint8_t *)memory;
    for (size_t at = 8 - 2; at < 32; at++)
        CHECK(coin_game_moves(row, 3, bytes + at) == COIN_GAME_INVALID_ARGUMENT);
    CHECK(coin_game_moves(row, 3, bytes + 8 - 3) == COIN_GAME_OK);
    CHECK(coin_game_moves(row, 3, bytes + 32) == COIN_GAME_OK);
    CHECK(coin_game_moves(row, 0, bytes + 8) == COIN_GAME_OK);
    CHECK(row[0] == 1 && row[1] == 5 && row[2] == 2);
}

static void limits_and_texts(void) {
    CHECK(coin_game_method_max_len(COIN_GAME_METHOD_SWEEP) == PTRDIFF_MAX / sizeof(int64_t));
    CHECK(coin_game_method_max_len(COIN_GAME_METHOD_RECURSION) == 25);
    CHECK(coin_game_method_max_len(COIN_GAME_METHOD_MEMO) == 5000);
    CHECK(coin_game_method_max_len(COIN_GAME_METHOD_TABLE) == 20000);

    const char *const words[] = {"success", "invalid", "overflow", "too long", "memory", "unknown"};
    for (size_t status = 0; status < COUNT(words); status++)
        CHECK(strstr(coin_game_status_message((coin_game_status)status), words[status]));
    CHECK(strstr(coin_game_status_message(INT32_MIN), "unknown"));

    char version[40];
    snprintf(version, sizeof version, "%d.%d.%d", COIN_GAME_VERSION_MAJOR, COIN_GAME_VERSION_MINOR,
             COIN_GAME_VERSION_PATCH);
    CHECK(strcmp(coin_game_version(), version) == 0);
}

int main(void) {
    known_rows();
    errno_is_set_only_on_failure();
    either_total_overflows_the_scores();
    bad_arguments();
    sides_may_touch_the_row_but_not_overlap_it();
    limits_and_texts();
}
