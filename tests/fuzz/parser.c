/* coin-game's parser, in each layout. Whatever it accepts must be exactly the numbers that a naive
 * search of the text finds, in order: none skipped, invented or changed. Its fast paths must end as
 * its general one does. And the reader of --replay, which must accept just the texts whose lines
 * fit their rows. */
#include "../../cli/reader.h"
#include "../../cli/replay.h"
#include "../support/check.h"
#include <errno.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

static jmp_buf refused;
static char *text_start, *unmatched, *unread, *text_end;
static reader in;
static int64_t rows_announced, rows_seen;

/* A refusal and its line, or else a digest of the lines where the rows start. */
typedef struct {
    char message[1024];
    uint64_t lines;
} outcome;

static outcome result;
static size_t most_per_read;

/* This takes the place of fail.c. */
void fail(place at, const char *format, ...) {
    CHECK(at.line >= 1 && *format);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.message, sizeof result.message, format, arguments);
    va_end(arguments);
    result.lines = at.line;
    longjmp(refused, 1);
}

/* As a pipe would, it gives only some of what is left. */
static size_t read_some(scanner *text, char *bytes, size_t size) {
    const size_t left = (size_t)(text_end - unread);
    const size_t count = left < most_per_read ? left : most_per_read;
    /* A word can start just after the last byte. */
    CHECK(count <= size && bytes + size + CHUNK_BYTES <= text->buffer + sizeof text->buffer);
    answer_if_due(&in);
    memcpy(bytes, unread, count);
    unread += count;
    return count;
}

static void skip_filler(void) {
    while (*(unmatched += strspn(unmatched, " \t\r\n,;\"[]{}\xEF\xBB\xBF")) == '#') {
        const char *before = unmatched;
        while (before > text_start && strchr(" \t", before[-1])) before--;
        CHECK(before == text_start || strchr("\r\n\xBF", before[-1]));
        while (unmatched < text_end && *unmatched != '\r' && *unmatched != '\n') unmatched++;
    }
}

static int64_t next_number(void) {
    skip_filler();
    char *start = unmatched;
    errno = 0;
    int64_t number = strtoll(start, &unmatched, 10);
    if (*unmatched && strchr(".eE", *unmatched)) {
        const double written = strtod(start, &unmatched);
        CHECK(written > -0x1p53 && written < 0x1p53 && written == (double)(int64_t)written);
        number = (int64_t)written, errno = 0;
    }
    CHECK(unmatched != start && errno == 0 && strchr(" \t\r\n,;\"[]{}", *unmatched));
    return number;
}

static void match_row(row *row) {
    result.lines = 31 * result.lines + row->start.line;
    if (rows_seen++ == 0 && in.layout == LAYOUT_CASES) rows_announced = next_number();
    if (in.layout != LAYOUT_LIST) CHECK(next_number() == (int64_t)row->len);
    for (size_t i = 0; i < row->len; i++) CHECK(next_number() == row->coins[i]);
}

static outcome parse(layout layout, size_t bytes_per_read) {
    most_per_read = bytes_per_read;
    result = (outcome){0};
    in = (reader){.layout = layout, .answer = match_row};
    unmatched = unread = text_start;
    rows_seen = 0;
    if (setjmp(refused) == 0) {
        scan_start(&in.text, read_some, "fuzz");
        read_rows(&in);
        if (in.layout == LAYOUT_CASES)
            CHECK(rows_seen == (rows_seen ? rows_announced : next_number()));
        if (in.layout == LAYOUT_ROW) CHECK(rows_seen == 1);
        skip_filler();
        if (in.layout == LAYOUT_ROWS && unmatched < text_end) CHECK(next_number() == 0);
        skip_filler();
        CHECK(unmatched == text_end);
    }
    free(in.row.coins);
    return result;
}

/* Read a byte at a time, no word is ever whole in the buffer, so each takes the general path. */
static void parse_in_pieces(layout layout, size_t size) {
    const outcome general = parse(layout, 1);
    const size_t pieces[] = {2 + size % 23, size};
    for (size_t i = 0; i < 2; i++) {
        const outcome fast = parse(layout, pieces[i]);
        CHECK(fast.lines == general.lines && strcmp(fast.message, general.message) == 0);
    }
}

/* The rows are as long as the text's lines, apart from the `odd` one, which has `extra` coins. */
static void read_games(size_t odd, int extra) {
    static uint8_t expected[1 << 16], sides[sizeof expected];
    static volatile bool fits;
    const char *line = text_start + (strncmp(text_start, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    in = (reader){0};
    unread = text_start;
    fits = line + strspn(line, "LRlr \t\r\n") == text_end;
    if (setjmp(refused) != 0) {
        CHECK(!fits);
        return;
    }
    scan_start(&in.text, read_some, "fuzz");
    for (size_t number = 0; line <= text_end; line++, number++) {
        size_t turns = 0;
        for (; line < text_end && *line != '\r' && *line != '\n'; line++)
            if (!strchr(" \t", *line)) expected[turns++] = *line == 'R' || *line == 'r';
        const size_t len = number == odd && turns > 1 ? turns + (size_t)extra : turns;
        fits &= len == turns;
        read_game(&in.text, &(row){.len = len}, sides);
        CHECK(!fits || memcmp(sides, expected, len) == 0);
    }
    expect_no_game(&in.text);
    CHECK(fits);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    text_start = calloc(size + 1, 1);
    CHECK(text_start);
    text_end = (char *)memcpy(text_start, data, size) + size;
    for (layout layout = LAYOUT_CASES; layout <= LAYOUT_LIST; layout++)
        parse_in_pieces(layout, size);
    most_per_read = size % 2 ? size : 1 + size % 7;
    for (int extra = -1; extra <= 1; extra++) read_games(size % 3, extra);
    free(text_start);
    return 0;
}
