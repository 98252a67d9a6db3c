/* Reads the file of --replay, which has a whole game on a line for each row. */
#ifndef REPLAY_H
#define REPLAY_H

#include "row.h"
#include "scan.h"

/* Stores a side for each coin of `row`, from the next line that is not blank. */
void read_game(scanner *games, const row *row, uint8_t *sides);

/* Refuses any further game. */
void expect_no_game(scanner *games);

#endif
