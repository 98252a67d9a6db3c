/* Works a game out. This is where the library is called. */
#ifndef GAME_H
#define GAME_H

#include "row.h"
#include "wide.h"

#include <coin_game.h>

/* Arrays of two are indexed by player. */
enum { FIRST = COIN_GAME_PLAYER_FIRST, SECOND = COIN_GAME_PLAYER_SECOND };

/* A row whose first turns are given, and are followed by perfect play. */
typedef struct {
    row row;
    const uint8_t *given;
    size_t given_turns;
    size_t opening; /* in a circle, which coin opens, counting from 1; otherwise 0 */
} game;

/* Exits if there is no such room. The caller frees it. */
void *allocate(const game *game, size_t bytes);

/* Turns the circle so that its best opening is the left coin, and gives that as the first move. */
void open_circle(game *game);

/* Takes the coin at `side` off the row. */
int64_t take(row *row, uint8_t side);

/* A side for each turn. The caller frees it. */
uint8_t *whole_line(const game *game);

/* A loss for each given turn. The caller frees it. */
int64_t *given_losses(const game *game);

void solve(const game *game, int32_t method, wide totals[2]);

#endif
