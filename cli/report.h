/* Prints what was asked for about a game. */
#ifndef REPORT_H
#define REPORT_H

#include "game.h"

typedef enum {
    PRINT_FIRST,
    PRINT_BOTH,
    PRINT_MARGIN,
    PRINT_WINNER_SCORE,
    PRINT_WINNER,
    PRINT_MOVES,
    PRINT_GAME,
    PRINT_LOSSES,
    PRINT_TABLE,
} output;

void report(const game *game, output output, int32_t method);

#endif
