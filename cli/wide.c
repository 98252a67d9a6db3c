#include "wide.h"

#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#define putchar_unlocked putchar
#endif

/* Writes the text so that it stops at `end`, and returns its start. printf would take longer than
 * reading and solving a short row. */
static inline char *write_backwards(wide a, char *end) {
    const bool negative = a.high < 0;
    if (negative) a = wide_minus(wide_from(0), a);
    while (a.high > 0) { /* long division by ten, 32 bits at a time */
        const uint64_t upper = (uint64_t)(a.high % 10) << 32 | a.low >> 32;
        const uint64_t lower = upper % 10 << 32 | (a.low & UINT32_MAX);
        *--end = (char)('0' + lower % 10);
        a = (wide){a.high / 10, upper / 10 << 32 | lower / 10};
    }
    do *--end = (char)('0' + a.low % 10);
    while (a.low /= 10);
    if (negative) *--end = '-';
    return end;
}

wide_digits wide_format(wide a) {
    wide_digits room = {""}, digits;
    strcpy(digits.text, write_backwards(a, room.text + sizeof room.text - 1));
    return digits;
}

void wide_print(wide a, char ending) {
    wide_digits room;
    char *const end = room.text + sizeof room.text;
    for (const char *c = write_backwards(a, end); c < end; c++) putchar_unlocked(*c);
    putchar_unlocked(ending);
}
