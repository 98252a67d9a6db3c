/* Refuses text that may not mean what it is read as. coin-game.1 states these rules. */
#ifndef DOUBTS_H
#define DOUBTS_H

#include "scan.h"

/* Refuses a line that starts with # if it may be a row that starts with a spreadsheet's error. */
void check_comment(place at, const char *line);

/* How the values so far of one line, or one pair of brackets, are written. Start with all zeros. */
typedef struct {
    uint64_t values;
    char separator; /* ' ', ',' or ';'; 0 before the second value */
    int previous_digits, previous_decimals;
    unsigned width; /* of the first value, with the spaces before it */
    bool zero_padded, tab_first, ragged, has_wide_gap, has_narrow_group;
} style;

/* Takes in the value just scanned. Refuses an empty cell or a second kind of separator. */
void check_separator(style *style, const scanner *text);

/* Does that too, and refuses what only a count could have settled. */
void check_listed_value(style *style, const scanner *text);

/* Whether the lines so far take turns at being a count and that many values. Start with zeros. */
typedef struct {
    uint64_t values_due;
    bool ruled_out, closed, has_long_row;
} rows_likeness;

/* Takes in a line of this many values, at its end. */
void compare_with_rows(rows_likeness *likeness, uint64_t values, const scanner *text);

/* At the end of input. `otherwise` says how to write it for the layout that was chosen. */
void refuse_if_like_rows(const rows_likeness *likeness, const scanner *text, const char *otherwise);

#endif
