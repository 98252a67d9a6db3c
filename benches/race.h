/* Times contenders on the same rows, in turns, once their answers agree. */
#ifndef RACE_H
#define RACE_H

#include "shapes.h"

#include <coin_game.h>

enum { MILLION = 1000000, LONGEST = 100 * MILLION };

/* The rows, and a random line for each. */
extern int64_t *coins, offsets[MILLION + 1];
extern size_t rows;
extern uint8_t random_sides[2 * MILLION];

/* Where contenders leave their answers. */
extern coin_game_scores scores[MILLION];
extern uint8_t sides[2 * MILLION];
extern int64_t losses[2 * MILLION];

/* TOTALS are in scores[r].first. LINES and FIRST_MOVES are in `sides`, and are judged by the total
 * that they lead to. */
typedef enum { NOTHING, TOTALS, LINES, FIRST_MOVES, LOSSES } answers;

typedef struct {
    const char *name;
    /* Works through the rows, or a sample, and returns how many coins that stands for. */
    int64_t (*run)(void);
    answers gives;
} contender;

/* Whether only to show that the benchmark runs, and that the answers agree. */
extern int quick;

void require(int condition, const char *problem);

/* Makes rows of `shortest` to `longest` coins, until they hold at least `total`. */
void make_rows(const shape *shape, size_t shortest, size_t longest, size_t total);
void mirror_rows(void);

/* Prints "job/shape length contender nanoseconds-per-coin" for each round. The field ends at an
 * entry with no function. Each is checked against the first. */
void race(const char *job, int rounds, int passes, const contender *field);

#endif
