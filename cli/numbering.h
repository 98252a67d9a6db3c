/* Refuses a list whose rows may start with their own numbers. coin-game.1 states these rules. */
#ifndef NUMBERING_H
#define NUMBERING_H

#include "row.h"
#include "scan.h"

/* Whether the lines so far are numbered from 0 or 1. Start with zeros. */
typedef struct {
    int64_t lines;
    bool starts_at_one, ruled_out;
} numbering;

/* Takes in a row that is not in brackets, at its end. */
void compare_with_numbering(numbering *numbers, const row *row);

/* At the end of input. */
void refuse_if_numbered(const numbering *numbers, const scanner *text);

/* Checks the second value of a line, just scanned, where the first ended in a point. */
void check_value_after_point(const scanner *text);

#endif
