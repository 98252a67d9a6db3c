/* Turns text into tokens, and refuses whatever is not clearly a whole number. */
#ifndef SCAN_H
#define SCAN_H

#include "digits.h"

typedef enum { VALUE, OPENING_BRACKET, CLOSING_BRACKET, END_OF_LINE, END_OF_INPUT } token;

/* What stood between a token and the one before it. */
typedef struct {
    char delimiter; /* the last ',' or ';', or 0 */
    bool empty_cell, tab, two_tabs, line_break;
    unsigned spaces;
} gap;

enum { BLOCK_BYTES = 1 << 16 };

typedef struct scanner scanner;

/* Stores up to `size` bytes, but waits for no more than the first. Returns 0 at the end. */
typedef size_t byte_source(scanner *text, char *bytes, size_t size);

struct scanner {
    byte_source *read;
    bool in_brackets; /* set by the caller: a line break is then only part of a gap */

    place at; /* these three are about the last token */
    gap gap;
    number number;

    char *next, *end; /* the unread bytes, with a '\0' after them */
    bool input_ended, line_is_blank, inside_word, has_seen_minus;
    uint64_t first_line; /* with a value, or 0 */
    char line_ending;    /* '\n' or '\r' if that was the last byte */
    char buffer[BLOCK_BYTES + CHUNK_BYTES];
};

void scan_start(scanner *text, byte_source *read, const char *name);

/* Looking for a sign delays every value, so that waits until there has been one. */
static inline char *read_plain(char *word, bool has_seen_minus, number *result) {
    if (!has_seen_minus) return plain_number(word, false, result);
    return plain_number(word, *word == '-', result);
}

static inline bool scan_plain_number(scanner *text, char *word) {
    char *end = read_plain(word, text->has_seen_minus, &text->number);
    if (end) text->next = end;
    return end;
}

/* After a value, stores up to `most` more that are plain and follow one space. Returns how many. */
static inline size_t scan_run(scanner *text, int64_t *values, size_t most) {
    const bool has_seen_minus = text->has_seen_minus;
    size_t count = 0;
    char *next = text->next, *end;
    number number;
    while (count < most && *next == ' ' && (end = read_plain(next + 1, has_seen_minus, &number))) {
        values[count++] = number.value;
        next = end;
    }
    text->next = next;
    return count;
}

token scan_any(scanner *text);

/* For text that is not numbers: the next byte, '\n' for any kind of line ending, or EOF. */
int scan_byte(scanner *text);

/* Never reads further than it must to know the token, so that a pipe is answered in time. */
static inline token scan(scanner *text) {
    if (text->first_line == 0) return scan_any(text);
    /* Most tokens are a line feed, or a plain number after that or after a short gap. */
    if (text->line_is_blank) { /* so the last token ended a line */
        if (!scan_plain_number(text, text->next)) return scan_any(text);
        text->at.line++;
        text->line_ending = 0;
        text->line_is_blank = false;
        text->gap = (gap){0};
        return VALUE;
    }
    if (*text->next == '\n' && !text->in_brackets) {
        text->line_ending = *text->next++;
        text->line_is_blank = true;
        return END_OF_LINE;
    }
    char *word = text->next;
    const char delimiter = *word == ',' || *word == ';' ? *word++ : 0;
    const char blank = *word == ' ' || *word == '\t' ? *word++ : 0;
    if (!scan_plain_number(text, word)) return scan_any(text);
    text->gap = (gap){.delimiter = delimiter, .tab = blank == '\t', .spaces = blank == ' '};
    return VALUE;
}

#endif
