#include "scan.h"
#include "comment.h"

#include <string.h>

/* Adds to the unread bytes. Returns false at the end of input. */
static bool read_more(scanner *text) {
    size_t kept = (size_t)(text->end - text->next);
    text->next = memmove(text->buffer, text->next, kept);
    size_t added = text->input_ended ? 0 : text->read(text, text->next + kept, BLOCK_BYTES - kept);
    text->end = text->next + kept + added;
    *text->end = '\0';
    text->input_ended = added == 0;
    return added > 0;
}

static _Noreturn void refuse_encoding(const scanner *text) {
    fail(text->at, "this is UTF-16 or binary data; save it as plain text (UTF-8)");
}

void scan_start(scanner *text, byte_source *read, const char *name) {
    *text = (scanner){.read = read, .at = {name, 1}, .line_is_blank = true};
    text->next = text->end = text->buffer;
    read_more(text);
    if (*text->next == '\xFF' || *text->next == '\xFE') refuse_encoding(text);
    while (*text->next == '\xEF' && text->end - text->next < 3 && read_more(text)) continue;
    if (strncmp(text->next, "\xEF\xBB\xBF", 3) == 0) text->next += 3;
}

static bool ends_line(char c) { return c == '\n' || c == '\r'; }

static bool has_byte(scanner *text) { return text->next < text->end || read_more(text); }

/* A line is counted late, so that its ending is still on it, and no byte after that is awaited. */
static void start_line(scanner *text) {
    if (text->line_ending == '\r' && has_byte(text) && *text->next == '\n') text->next++;
    text->line_ending = 0;
    text->at.line++;
}

int scan_byte(scanner *text) {
    if (text->line_ending) start_line(text);
    if (!has_byte(text)) return EOF;
    const char c = *text->next++;
    if (c == '\0') refuse_encoding(text);
    if (!ends_line(c)) return (unsigned char)c;
    text->line_ending = c;
    return '\n';
}

/* Any word at all: it runs up to a separator that is outside quotes. Returns false for an empty
 * cell. */
static bool scan_word(scanner *text) {
    char word[LONGEST_WORD + 1];
    size_t len = 0;
    bool quoted = false;
    text->inside_word = true;
    while (len < LONGEST_WORD && has_byte(text) && !(quoted ? ends_line : ends_word)(*text->next)) {
        if (*text->next == '\0') refuse_encoding(text);
        quoted ^= *text->next == '"';
        word[len++] = *text->next++;
    }
    word[len] = '\0';
    if (has_byte(text) && !ends_word(*text->next))
        refuse_word(text->at, word, "(and more) is too long for a 64-bit value");
    text->inside_word = false;
    if (strcmp(word, "\"\"") == 0) return false;
    text->number = parse_word(text->at, word);
    return true;
}

static void skip_comment(scanner *text) {
    char start[LONGEST_WORD + 1] = "";
    for (size_t len = 0; has_byte(text) && !ends_line(*text->next); text->next++)
        if (len < LONGEST_WORD) start[len++] = *text->next;
    check_comment(text->at, start);
}

token scan_any(scanner *text) {
    text->gap = (gap){0};
    while (has_byte(text)) {
        if (text->line_ending) {
            start_line(text);
            continue;
        }
        const char c = *text->next;
        if (!ends_word(c)) {
            if (c == '#' && text->line_is_blank) {
                skip_comment(text);
                continue;
            }
            text->line_is_blank = false;
            if (text->first_line == 0) text->first_line = text->at.line;
            text->has_seen_minus |= c == '-';
            if (scan_plain_number(text, text->next) || scan_word(text)) return VALUE;
            text->gap.empty_cell = true;
            continue;
        }

        text->next++;
        if (c == ' ') {
            text->gap.spaces++;
        } else if (c == '\t') {
            text->gap.two_tabs = text->gap.tab;
            text->gap.tab = true;
        } else if (ends_line(c)) {
            text->line_ending = c;
            text->line_is_blank = true;
            if (!text->in_brackets) return END_OF_LINE;
            text->gap.line_break = true;
        } else {
            text->line_is_blank = false;
            if (c == '[' || c == '{') return OPENING_BRACKET;
            if (c == ']' || c == '}') return CLOSING_BRACKET;
            text->gap.empty_cell |= text->gap.delimiter != 0;
            text->gap.delimiter = c;
        }
    }
    return END_OF_INPUT;
}
