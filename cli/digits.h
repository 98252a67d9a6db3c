/* Reads the usual word at speed: plain digits, with or without a minus sign. */
#ifndef DIGITS_H
#define DIGITS_H

#include "word.h"

/* plain_number reads this many bytes at once, wherever the text ends among them. */
enum { CHUNK_BYTES = 8 };

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* The first byte is the lowest, on any CPU. Compilers make this one load. */
static inline uint64_t load_chunk(const char *text) {
    const unsigned char *b = (const unsigned char *)text;
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* Joins eight digits, one in each byte: into four pairs, then two fours, then one number. */
static inline uint64_t join_digits(uint64_t digits) {
    const uint64_t pairs = digits * (10 << 8 | 1) >> 8 & 0x00FF00FF00FF00FF;
    const uint64_t fours = pairs * (100 << 16 | 1) >> 16 & 0x0000FFFF0000FFFF;
    return fours * (UINT64_C(10000) << 32 | 1) >> 32;
}

/* Returns the end of the word, or NULL unless it is plain, fits, and is seen to end. */
static inline char *plain_number(char *word, bool negative, number *result) {
    char *const start = word + negative, *end;
    /* A byte that is no digit gets its top bit from one of these. Only later bytes see a carry. */
    const uint64_t bytes = load_chunk(start), chunk = bytes - EACH_BYTE('0');
    const uint64_t others = (chunk | (bytes + EACH_BYTE(127 - '9'))) & EACH_BYTE(128);
    uint64_t magnitude;
    if (others) {
        const size_t count = (unsigned)__builtin_ctzll(others) / 8;
        if (count == 0) return NULL;
        magnitude = join_digits(chunk << 8 * (CHUNK_BYTES - count));
        end = start + count;
    } else {
        magnitude = join_digits(chunk);
        for (end = start + CHUNK_BYTES; *end >= '0' && *end <= '9'; end++)
            magnitude = 10 * magnitude + (unsigned)(*end - '0');
        if (end - start > 19 || magnitude > INT64_MAX) return NULL;
    }
    if (!ends_word(*end)) return NULL;
    const int64_t value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    const int digits = (int)(end - start);
    *result = (number){value, digits, 0, negative, *start == '0' && digits > 1, false};
    return end;
}

#endif
