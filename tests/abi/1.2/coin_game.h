/* The interface of release 1.2, without its comments. Never edit this file. */
#ifndef COIN_GAME_H
#define COIN_GAME_H
#include <stddef.h>
#include <stdint.h>
#ifdef __cplusplus
extern "C" {
#endif
int64_t coin_game_max(const int64_t *coins, size_t len);
#define COIN_GAME_OK 0
#define COIN_GAME_INVALID_ARGUMENT 1
#define COIN_GAME_OVERFLOW 2
#define COIN_GAME_TOO_LARGE 3
#define COIN_GAME_OUT_OF_MEMORY 4
typedef int32_t coin_game_status;
const char *coin_game_status_message(coin_game_status status);
#define COIN_GAME_PLAYER_FIRST 0
#define COIN_GAME_PLAYER_SECOND 1
typedef struct coin_game_scores {
    int64_t first;
    int64_t second;
} coin_game_scores;
coin_game_status coin_game_solve(const int64_t *coins, size_t len, struct coin_game_scores *scores);
coin_game_status coin_game_winner(const int64_t *coins, size_t len, int32_t *player);
int64_t coin_game_winner_score(const int64_t *coins, size_t len);
#define COIN_GAME_SIDE_LEFT 0
#define COIN_GAME_SIDE_RIGHT 1
coin_game_status coin_game_moves(const int64_t *coins, size_t len, uint8_t *sides);
coin_game_status coin_game_best_move(const int64_t *coins, size_t len, int32_t *side);
coin_game_status coin_game_solve_batch(const int64_t *coins,
                                       size_t len,
                                       const int64_t *offsets,
                                       size_t rows,
                                       coin_game_scores *scores,
                                       size_t *failed_row);
coin_game_status coin_game_moves_batch(const int64_t *coins,
                                       size_t len,
                                       const int64_t *offsets,
                                       size_t rows,
                                       uint8_t *sides,
                                       size_t *failed_row);
coin_game_status coin_game_review_batch(const int64_t *coins,
                                        size_t len,
                                        const int64_t *offsets,
                                        size_t rows,
                                        const uint8_t *sides,
                                        int64_t *losses,
                                        size_t *failed_row);
coin_game_status coin_game_review(const int64_t *coins,
                                  size_t len,
                                  const uint8_t *sides,
                                  size_t turns,
                                  int64_t *losses);
coin_game_status coin_game_solve_circle(const int64_t *coins,
                                        size_t len,
                                        coin_game_scores *scores,
                                        size_t *opening);
#define COIN_GAME_METHOD_SWEEP 0
#define COIN_GAME_METHOD_RECURSION 1
#define COIN_GAME_METHOD_MEMO 2
#define COIN_GAME_METHOD_TABLE 3
coin_game_status coin_game_solve_with(const int64_t *coins,
                                      size_t len,
                                      int32_t method,
                                      coin_game_scores *scores);
size_t coin_game_method_max_len(int32_t method);
const char *coin_game_version(void);
#define COIN_GAME_VERSION_MAJOR 1
#define COIN_GAME_VERSION_MINOR 2
#define COIN_GAME_VERSION_PATCH 0
#ifdef __cplusplus
}
#endif
#endif
