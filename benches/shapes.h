/* The kinds of row that the benchmark uses. */
#include <stddef.h>
#include <stdint.h>

enum { SHAPES = 21, RANDOM = 0, SIGNED = 1, LARGE = 2 };

extern const char *const shape_names[SHAPES];

/* Coin `i` of a row of `len`. */
int64_t coin_of(size_t shape, int64_t i, int64_t len);
