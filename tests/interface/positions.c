/* The results and errors of coin_game_review and coin_game_solve_circle. */
#include "../support/check.h"

enum { L = COIN_GAME_SIDE_LEFT, R = COIN_GAME_SIDE_RIGHT };

static const coin_game_status invalid = COIN_GAME_INVALID_ARGUMENT;

static void reviews(void) {
    int64_t losses[4];
    CHECK(coin_game_review((const int64_t[]){8, 15, 3, 7}, 4, (const uint8_t[]){L, L, R, R}, 4,
                           losses) == COIN_GAME_OK);
    CHECK(losses[0] == 7 && losses[1] == 0 && losses[2] == 0 && losses[3] == 0);
    for (uint8_t side = L; side <= R; side++) {
        losses[0] = losses[1] = UNTOUCHED;
        CHECK(coin_game_review((const int64_t[]){2, 2, 1, 2}, 4, &side, 1, losses) == COIN_GAME_OK);
        CHECK(losses[0] == 0 && losses[1] == UNTOUCHED);
    }
    CHECK(coin_game_review(losses, 4, NULL, 0, NULL) == COIN_GAME_OK);
    CHECK(coin_game_review(NULL, 0, NULL, 0, NULL) == COIN_GAME_OK);
}

/* Taking from the left all the way. The totals of the longer rows do not fit. */
static void only_a_loss_can_overflow(void) {
    for (size_t len = 2; len <= 42; len += 20) {
        for (int64_t low = 0; low >= -1; low--) {
            int64_t coins[42], losses[42];
            uint8_t sides[42] = {L};
            for (size_t i = 0; i < len; i++) coins[i] = i == len - 2 ? low : INT64_MAX;
            coin_game_status status = coin_game_review(coins, len, sides, len, losses);
            CHECK(status == (low ? COIN_GAME_OVERFLOW : COIN_GAME_OK));
            CHECK(low || losses[len - 2] == INT64_MAX);
        }
    }
}

static void bad_reviews(void) {
    int64_t memory[8] = {0, 0, INT64_MIN, INT64_MAX}, losses[3] = {UNTOUCHED, UNTOUCHED};
    const int64_t *coins = memory + 2;
    const uint8_t sides[] = {L, L, 2};
    CHECK(coin_game_review(coins, 1, sides, 2, losses) == invalid);
    CHECK(coin_game_review(coins, 2, sides + 1, 2, losses) == invalid); /* before the overflow */
    CHECK(coin_game_review(NULL, 2, sides, 2, losses) == invalid);
    CHECK(coin_game_review(MISALIGNED(coins), 2, sides, 2, losses) == invalid);
    CHECK(coin_game_review(coins, SIZE_MAX, sides, 2, losses) == invalid);
    CHECK(coin_game_review(coins, 2, NULL, 2, losses) == invalid);
    CHECK(coin_game_review(coins, 2, sides, 2, NULL) == invalid);
    CHECK(coin_game_review(coins, 2, sides, 2, MISALIGNED(losses)) == invalid);
    CHECK(losses[0] == UNTOUCHED && losses[1] == UNTOUCHED);

    /* The coins are memory[2] and memory[3], and the one side is in memory[5]. */
    for (size_t at = 0; at < COUNT(memory); at++)
        CHECK(coin_game_review(coins, 2, (uint8_t *)(memory + 5) + 7, 1, memory + at) ==
              (at == 2 || at == 3 || at == 5 ? invalid : COIN_GAME_OVERFLOW));
}

static void circles(void) {
    const int64_t pizza[] = {0, 0, 1, 0, 1, 0, 0, 1, 0, 2, 0, 0, 2, 0, 2};
    coin_game_scores scores;
    size_t opening;
    CHECK(coin_game_solve_circle(pizza, COUNT(pizza), &scores, &opening) == COIN_GAME_OK);
    CHECK(scores_are(scores, 4, 5) && opening == 2);
    CHECK(coin_game_solve_circle((const int64_t[]){1, 100, 1}, 3, &scores, NULL) == COIN_GAME_OK);
    CHECK(scores_are(scores, 101, 1));
    CHECK(coin_game_solve_circle((const int64_t[]){INT64_MIN, INT64_MAX}, 2, &scores, &opening) ==
          COIN_GAME_OK);
    CHECK(scores_are(scores, INT64_MAX, INT64_MIN) && opening == 1);
}

static void bad_circles(void) {
    const int64_t coins[] = {INT64_MAX, 1, 1, INT64_MIN, 0, INT64_MIN, 0};
    coin_game_scores scores[2] = {{UNTOUCHED, UNTOUCHED}};
    size_t opening[2] = {UNTOUCHED};
    CHECK(coin_game_solve_circle(coins, 3, scores, opening) == COIN_GAME_OVERFLOW);
    CHECK(coin_game_solve_circle(coins + 3, 4, scores, opening) == COIN_GAME_OVERFLOW);
    CHECK(coin_game_solve_circle(coins, 0, scores, opening) == invalid);
    CHECK(coin_game_solve_circle(NULL, 3, scores, opening) == invalid);
    CHECK(coin_game_solve_circle(coins, SIZE_MAX, scores, opening) == invalid);
    CHECK(coin_game_solve_circle(coins, 3, NULL, opening) == invalid);
    CHECK(coin_game_solve_circle(coins, 3, MISALIGNED(scores), opening) == invalid);
    CHECK(coin_game_solve_circle(coins, 3, scores, MISALIGNED(opening)) == invalid);
    CHECK(scores_are(*scores, UNTOUCHED, UNTOUCHED) && *opening == UNTOUCHED);
}

int main(void) {
    reviews();
    only_a_loss_can_overflow();
    bad_reviews();
    circles();
    bad_circles();
}
