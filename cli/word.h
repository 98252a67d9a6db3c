/* Reads a word as a value, or says why it is none. */
#ifndef WORD_H
#define WORD_H

#include "fail.h"

#include <stdbool.h>

/* Three times the length of any int64_t. The limit is what ends an endless word. */
enum { LONGEST_WORD = 64 };

/* A value as it was written. */
typedef struct {
    int64_t value;
    int digits, decimals; /* before any decimal point, and after it */
    bool has_sign, has_leading_zero, ends_in_point;
} number;

static inline bool ends_word(char c) {
    static const bool ends[256] = {[' '] = 1, ['\t'] = 1, ['\n'] = 1, ['\r'] = 1, [','] = 1,
                                   [';'] = 1, ['['] = 1,  [']'] = 1,  ['{'] = 1,  ['}'] = 1};
    return ends[(unsigned char)c];
}

/* Whether the text from `start` to `end` is written as a number, whole or not. It may have up to
 * LONGEST_WORD bytes. */
bool is_number(const char *start, const char *end);

number parse_word(place at, const char *word);

_Noreturn void refuse_word(place at, const char *word, const char *cause);

#endif
