#include "wide.h"

enum { BASE_DIGITS = 18 };
static const int64_t BASE = 1000000000000000000;

static wide carried(int64_t high, int64_t low) {
    if (low >= 0 && low < BASE) return (wide){high, low};
    int64_t carry = low / BASE - (low % BASE < 0);
    return (wide){high + carry, low % BASE + (low % BASE < 0 ? BASE : 0)};
}

wide wide_from(int64_t value) { return carried(0, value); }
wide wide_plus(wide a, wide b) { return carried(a.high + b.high, a.low + b.low); }
wide wide_minus(wide a, wide b) { return carried(a.high - b.high, a.low - b.low); }
bool wide_less(wide a, wide b) { return wide_minus(a, b).high < 0; }

bool wide_fits_64_bits(wide a) {
    return !wide_less(a, wide_from(INT64_MIN)) && !wide_less(wide_from(INT64_MAX), a);
}

/* By hand, since printf would take longer than reading and solving a short row. */
wide_digits wide_format(wide a) {
    wide_digits digits;
    char backwards[sizeof digits.text], *last = backwards, *end = digits.text;
    if (a.high < 0) {
        *end++ = '-';
        a = wide_minus(wide_from(0), a);
    }
    for (uint64_t low = (uint64_t)a.low;
         last == backwards || low > 0 || (a.high > 0 && last < backwards + BASE_DIGITS); low /= 10)
        *last++ = (char)('0' + low % 10);
    for (; a.high > 0; a.high /= 10) *last++ = (char)('0' + a.high % 10);
    while (last > backwards) *end++ = *--last;
    *end = '\0';
    return digits;
}
