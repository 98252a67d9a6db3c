/* A 128 KiB stack is enough. Each method works at its limit, and refuses the next length unread. */
#include "../support/check.h"
#include <pthread.h>
#include <sys/mman.h>

static int64_t coins[20000];

static void *at_the_limits(void *unreadable) {
    for (int32_t method = COIN_GAME_METHOD_RECURSION; method <= COIN_GAME_METHOD_TABLE; method++) {
        size_t limit = coin_game_method_max_len(method);
        coin_game_scores scores;
        CHECK(limit <= COUNT(coins));
        CHECK(coin_game_solve_with(coins, limit, method, &scores) == COIN_GAME_OK);
        CHECK(scores.first == coin_game_max(coins, limit));
        CHECK(coin_game_solve_with(unreadable, limit + 1, method, &scores) == COIN_GAME_TOO_LARGE);
    }
    coin_game_scores scores;
    static int64_t losses[COUNT(coins)];
    static const uint8_t sides[COUNT(coins)];
    CHECK(coin_game_review(coins, COUNT(coins), sides, COUNT(coins), losses) == COIN_GAME_OK);
    CHECK(coin_game_solve_circle(coins, COUNT(coins), &scores, NULL) == COIN_GAME_OK);
    return NULL;
}

int main(void) {
    fill_random(coins, COUNT(coins), 1);
    void *unreadable = mmap(NULL, 2 * sizeof coins, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    pthread_attr_t small;
    pthread_t thread;
    CHECK(unreadable != MAP_FAILED && pthread_attr_init(&small) == 0);
    CHECK(pthread_attr_setstacksize(&small, 128 * 1024) == 0);
    CHECK(pthread_create(&thread, &small, at_the_limits, unreadable) == 0);
    CHECK(pthread_join(thread, NULL) == 0 && pthread_attr_destroy(&small) == 0);
}
