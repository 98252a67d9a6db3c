/* Groups values into rows, by one of the layouts. */
#ifndef ROWS_H
#define ROWS_H

#include "doubts.h"

typedef enum { LAYOUT_CASES, LAYOUT_ROW, LAYOUT_ROWS, LAYOUT_LIST } layout;

typedef struct {
    int64_t *coins;
    size_t len, capacity;
    place start;
} row;

/* Set `layout` and `answer`, and start `text`. The rest is zeros. Free `row.coins` at the end. */
typedef struct {
    layout layout;
    void (*answer)(row *row);
    scanner text;
    row row;
    bool answer_due;
    style style;
    rows_likeness likeness;
} reader;

/* Reads all of the text, and has each row answered once it is whole. */
void read_rows(reader *in);

/* The last row that was announced is held back, in case values left over show it to be misread.
 * Call this before waiting for input, since whoever writes it may be waiting too. */
void answer_if_due(reader *in);

#endif
