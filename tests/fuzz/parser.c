/* coin-game's parser, in each layout. Whatever it accepts must be exactly the numbers that a naive
 * search of the text finds, in order: none skipped, invented or changed. */
#include "../../c_examples/coin-game/rows.h"
#include "../support/check.h"
#include <errno.h>
#include <setjmp.h>
#include <string.h>

static jmp_buf refused;
static char *unmatched;
static row buffer;
static layout current;
static int64_t rows_announced, rows_seen;

/* Takes the place of fail.c. */
void fail(place at, const char *format, ...) {
    CHECK(at.line >= 1 && *format);
    longjmp(refused, 1);
}

static void skip_filler(void) { unmatched += strspn(unmatched, " \t\r\n,;\"[]\xEF\xBB\xBF"); }

static int64_t next_number(void) {
    skip_filler();
    char *start = unmatched;
    errno = 0;
    int64_t number = strtoll(start, &unmatched, 10);
    CHECK(unmatched != start && errno == 0 && strchr(" \t\r\n,;\"[]", *unmatched));
    return number;
}

static void match_row(const row *row, void *context) {
    (void)context;
    if (rows_seen++ == 0 && current == LAYOUT_CASES) rows_announced = next_number();
    if (current != LAYOUT_LIST) CHECK(next_number() == (int64_t)row->len);
    for (size_t i = 0; i < row->len; i++) CHECK(next_number() == row->coins[i]);
}

static void parse(char *text, size_t size) {
    FILE *stream = fmemopen(text, size, "rb");
    CHECK(stream);
    unmatched = text;
    rows_seen = 0;
    if (setjmp(refused) == 0) {
        scanner input = scan_start(stream, "fuzz");
        read_rows(&input, current, &buffer, match_row, NULL);
        if (current == LAYOUT_CASES)
            CHECK(rows_seen == (rows_seen ? rows_announced : next_number()));
        if (current == LAYOUT_ROW) CHECK(rows_seen == 1);
        skip_filler();
        CHECK(unmatched == text + size);
    }
    fclose(stream);
    free(buffer.coins);
    buffer = (row){0};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    CHECK(text);
    memcpy(text, data, size);
    for (current = LAYOUT_CASES; current <= LAYOUT_LIST; current++) parse(text, size);
    free(text);
    return 0;
}
