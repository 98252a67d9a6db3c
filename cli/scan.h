/* Turns text into tokens, and refuses whatever is not clearly a whole number. */
#ifndef SCAN_H
#define SCAN_H

#include "word.h"

typedef enum { VALUE, OPENING_BRACKET, CLOSING_BRACKET, END_OF_LINE, END_OF_INPUT } token;

/* What stood between a token and the one before it. */
typedef struct {
    char delimiter; /* the last ',' or ';', or 0 */
    bool empty_cell, tab, two_tabs, line_break;
    unsigned spaces;
} gap;

typedef struct scanner scanner;

/* Stores up to `size` bytes, but waits for no more than the first. Returns 0 at the end. */
typedef size_t byte_source(scanner *text, char *bytes, size_t size);

struct scanner {
    byte_source *read;
    bool in_brackets; /* set by the caller: a line break is then only part of a gap */
    bool all_counted; /* likewise: a count would show it if a row were taken for a comment */

    place at; /* these three are about the last token */
    gap gap;
    number number;

    char *next, *end; /* the unread bytes, with a '\0' after them */
    bool input_ended, line_is_blank, inside_word;
    uint64_t first_line; /* with a value, or 0 */
    char line_ending;    /* '\n' or '\r' if that was the last byte */
    char buffer[(1 << 16) + 1];
};

void scan_start(scanner *text, byte_source *read, const char *name);

static inline bool ends_word(char c) {
    static const bool ends[256] = {[' '] = 1, ['\t'] = 1, ['\n'] = 1, ['\r'] = 1,
                                   [','] = 1, [';'] = 1,  ['['] = 1,  [']'] = 1};
    return ends[(unsigned char)c];
}

/* The usual word, at speed: plain digits that are all in the buffer, and that fit. */
static inline bool scan_plain_number(scanner *text, char *word) {
    bool negative = *word == '-';
    char *start = word + negative, *end = start;
    uint64_t magnitude = 0;
    for (unsigned digit; (digit = (unsigned)(*end - '0')) < 10; end++)
        magnitude = 10 * magnitude + digit;
    int digits = (int)(end - start);
    if (digits == 0 || digits > 19 || magnitude > INT64_MAX || !ends_word(*end)) return false;
    int64_t value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    text->number = (number){value, digits, 0, negative, *start == '0' && digits > 1};
    text->next = end;
    return true;
}

token scan_any(scanner *text);

/* For text that is not numbers: the next byte, '\n' for any kind of line ending, or EOF. */
int scan_byte(scanner *text);

/* Never reads further than it must to know the token, so that a pipe is answered in time. */
static inline token scan(scanner *text) {
    /* Most tokens are a plain number after one space, on a line that has begun. */
    if (*text->next == ' ' && !text->line_is_blank && scan_plain_number(text, text->next + 1)) {
        text->gap = (gap){.spaces = 1};
        return VALUE;
    }
    return scan_any(text);
}

#endif
