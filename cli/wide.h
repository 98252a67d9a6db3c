/* Sums that may pass 64 bits: margins, and the running totals of a game. */
#ifndef WIDE_H
#define WIDE_H

#include <stdbool.h>
#include <stdint.h>

/* high * 2^64 + low. A 32-bit compiler has no integer that wide. */
typedef struct {
    int64_t high;
    uint64_t low;
} wide;

typedef struct {
    char text[48];
} wide_digits;

static inline wide wide_from(int64_t value) { return (wide){-(value < 0), (uint64_t)value}; }

static inline wide wide_plus(wide a, wide b) {
    return (wide){a.high + b.high + (a.low + b.low < a.low), a.low + b.low};
}

static inline wide wide_minus(wide a, wide b) {
    return (wide){a.high - b.high - (a.low < b.low), a.low - b.low};
}

static inline bool wide_less(wide a, wide b) { return wide_minus(a, b).high < 0; }
static inline bool wide_fits_64_bits(wide a) { return a.high == -(a.low > INT64_MAX); }

wide_digits wide_format(wide a);

/* Writes it to standard output, and then `ending`. */
void wide_print(wide a, char ending);

#endif
