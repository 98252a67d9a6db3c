/* Groups values into rows, by one of the layouts. */
#ifndef READER_H
#define READER_H

#include "doubts.h"
#include "layout.h"
#include "numbering.h"
#include "row.h"

/* Set `layout` and `answer`, and start `text`. The rest is zeros. Free `row.coins` at the end. */
typedef struct {
    layout layout;
    void (*answer)(row *row);
    scanner text;
    row row;
    size_t capacity;
    bool answer_due;
    style style;
    uint64_t suspect_line;
    likeness likeness;
    numbering numbering;
} reader;

/* Reads all of the text, and has each row answered once it is whole. */
void read_rows(reader *in);

/* The last row that was announced is held back, in case values left over show it to be misread.
 * Call this before waiting for input, since whoever writes it may be waiting too. */
void answer_if_due(reader *in);

#endif
