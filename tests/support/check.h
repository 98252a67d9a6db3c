/* What the C tests share. */
#ifndef CHECK_H
#define CHECK_H

#include <coin_game.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define MISALIGNED(pointer) ((void *)((char *)(pointer) + 1))

/* What an output holds before a call that must not write it. */
enum { UNTOUCHED = 77 };

/* Unlike assert, this stays in release builds. */
#define CHECK(condition)                                                                           \
    ((condition)                                                                                   \
         ? (void)0                                                                                 \
         : (fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition), abort()))

/* The same coins on every run, from 0 to 999. */
static inline void fill_random(int64_t *coins, size_t len, uint64_t seed) {
    for (size_t i = 0; i < len; i++) {
        seed = seed * 6364136223846793005u + 1442695040888963407u;
        coins[i] = (int64_t)(seed >> 33) % 1000;
    }
}

static inline int scores_are(coin_game_scores scores, int64_t first, int64_t second) {
    return scores.first == first && scores.second == second;
}

/* What a line of moves gives each player. The totals must fit, though they may wrap on the way. */
static inline coin_game_scores replay(const int64_t *coins, size_t len, const uint8_t *sides) {
    uint64_t totals[2] = {0, 0};
    for (size_t turn = 0, left = 0, right = len; turn < len; turn++) {
        CHECK(sides[turn] == COIN_GAME_SIDE_LEFT || sides[turn] == COIN_GAME_SIDE_RIGHT);
        totals[turn % 2] += (uint64_t)coins[sides[turn] == COIN_GAME_SIDE_LEFT ? left++ : --right];
    }
    return (coin_game_scores){(int64_t)totals[0], (int64_t)totals[1]};
}

/* Every function that takes a row must agree with the others. Returns the scores. */
static inline coin_game_scores check_all_calls(const int64_t *coins, size_t len, uint8_t *sides) {
    coin_game_scores scores, batch;
    int32_t player, side;
    CHECK(coin_game_solve(coins, len, &scores) == COIN_GAME_OK);
    int first_wins = scores.first >= scores.second;
    CHECK(coin_game_max(coins, len) == scores.first);
    CHECK(coin_game_winner_score(coins, len) == (first_wins ? scores.first : scores.second));
    CHECK(coin_game_winner(coins, len, &player) == COIN_GAME_OK);
    CHECK(player == (first_wins ? COIN_GAME_PLAYER_FIRST : COIN_GAME_PLAYER_SECOND));
    CHECK(coin_game_moves(coins, len, sides) == COIN_GAME_OK);
    CHECK(scores_are(replay(coins, len, sides), scores.first, scores.second));
    if (len > 0) {
        CHECK(coin_game_best_move(coins, len, &side) == COIN_GAME_OK && side == sides[0]);
        CHECK(sides[len - 1] == COIN_GAME_SIDE_LEFT);
    }
    const int64_t offsets[] = {0, (int64_t)len};
    CHECK(coin_game_solve_batch(coins, len, offsets, 1, &batch, NULL) == COIN_GAME_OK);
    CHECK(scores_are(batch, scores.first, scores.second));
    for (size_t turn = 0; turn < len; turn++) sides[turn] = UNTOUCHED;
    CHECK(coin_game_moves_batch(coins, len, offsets, 1, sides, NULL) == COIN_GAME_OK);
    CHECK(scores_are(replay(coins, len, sides), scores.first, scores.second));
    return scores;
}

#endif
