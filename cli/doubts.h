/* Refuses text that may not mean what it is read as. coin-game.1 states these rules. */
#ifndef DOUBTS_H
#define DOUBTS_H

#include "row.h"
#include "scan.h"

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

/* The value just scanned, where a count is due. */
uint64_t as_count(const style *style, const scanner *text);

/* Takes in a counted row, at its end. Refuses the count before it, if that took this row's count
 * for a coin. `suspect_line` starts as 0, and is kept from row to row. */
void check_overrun(uint64_t *suspect_line, bool count_is_alone, const style *style, const row *row);

/* Whether some lines take turns at being a count and that many values. */
typedef struct {
    uint64_t counts, values_due;
    bool ruled_out, closed, has_long_row;
} turns;

/* Which other layout the lines so far may be in. Start with zeros. */
typedef struct {
    turns rows, cases; /* of all the lines, and of those after the first */
    uint64_t first_count;
} likeness;

/* Takes in a line of this many values, at its end. */
void compare_with_layouts(likeness *like, uint64_t values, const scanner *text);

/* Ends a message about counts that do not fit. It names the layout that does, or else each. */
const char *layout_hint(const likeness *like);

/* At the end of input. `otherwise` says how to write it for the layout that was chosen. */
void refuse_if_like_another(const likeness *like, const scanner *text, const char *otherwise);

#endif
