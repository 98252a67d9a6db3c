/* A row of coins, and where it was read. */
#ifndef ROW_H
#define ROW_H

#include "fail.h"

typedef struct {
    int64_t *coins;
    size_t len;
    place start;
} row;

#endif
