/* The kinds of row that the benchmark uses. */
#ifndef SHAPES_H
#define SHAPES_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name;
    /* Coin `i` of a row of `len`. A row's coins are asked for in order. */
    int64_t (*coin)(int64_t i, int64_t len);
} shape;

/* Coins to 100; to 10^7; to 10^9; from -10^9 to 10^9; and to 10^15. */
extern const shape small_coins, random_coins, contest_coins, signed_coins, large_coins;

/* For reviews and circles of four coins or more. The first has coins of either sign that are too
 * large for a table of totals, though their sums fit. The second has two that are 2^63 apart. */
extern const shape huge_coins, far_apart_coins;

/* Rows whose totals overflow 64 bits: at once, and as late as can be. */
extern const shape full_range_coins, second_pass_coins;

/* The other shapes, whose sums fit 64 bits. The list ends with an empty entry. */
extern const shape shapes[];

#endif
