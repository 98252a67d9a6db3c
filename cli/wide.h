/* Sums that may pass 64 bits: margins, and the running totals of a game. */
#ifndef WIDE_H
#define WIDE_H

#include <stdbool.h>
#include <stdint.h>

/* high * 10^18 + low, with 0 <= low < 10^18. A decimal base makes it easy to print. */
typedef struct {
    int64_t high, low;
} wide;

typedef struct {
    char text[48];
} wide_digits;

wide wide_from(int64_t value);
wide wide_plus(wide a, wide b);
wide wide_minus(wide a, wide b);
bool wide_less(wide a, wide b);
bool wide_fits_64_bits(wide a);
wide_digits wide_format(wide a);

#endif
