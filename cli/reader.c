#include "reader.h"

#include <inttypes.h>
#include <stdlib.h>

/* Grows with the values really read, never with the count announced. */
static inline void append(reader *in) {
    row *row = &in->row;
    if (row->len == in->capacity) {
        size_t capacity = in->capacity + in->capacity / 2 + 64;
        int64_t *coins = capacity <= SIZE_MAX / sizeof *coins
                             ? realloc(row->coins, capacity * sizeof *coins)
                             : NULL;
        if (!coins) fail(in->text.at, "out of memory after %zu values", row->len);
        row->coins = coins;
        in->capacity = capacity;
    }
    row->coins[row->len++] = in->text.number.value;
}

static void start_row(reader *in) {
    in->row.start = (place){in->text.at.file, in->text.at.line}; /* a whole copy would stall */
    in->row.len = 0;
}

static _Noreturn void refuse_empty(const reader *in) {
    fail((place){in->text.at.file, 1}, "the input is empty");
}

void answer_if_due(reader *in) {
    if (!in->answer_due || in->text.inside_word) return; /* a value left over has begun */
    in->answer_due = false;
    in->answer(&in->row);
}

/* Asking this first saves a call on most lines. */
static bool may_fit_another(const likeness *like) {
    return !like->rows.ruled_out || !like->cases.ruled_out;
}

/* In the layouts with counts, a line break ends no row. Returns false at the end of input. */
static inline bool next_value(reader *in) {
    for (token next; (next = scan(&in->text)) != VALUE;) {
        if (next == OPENING_BRACKET || next == CLOSING_BRACKET)
            fail(in->text.at, in->text.first_line == 0
                                  ? "brackets need --layout list"
                                  : "brackets cannot follow a count; delete them, and start each "
                                    "row with its length");
        if (in->style.values > 0 && may_fit_another(&in->likeness))
            compare_with_layouts(&in->likeness, in->style.values, &in->text);
        in->style = (style){0};
        if (next == END_OF_INPUT) return false;
    }
    check_separator(&in->style, &in->text);
    return true;
}

/* Most of a row comes this way, with no token for each value. */
static void append_run(reader *in, uint64_t row_len) {
    if (in->style.separator && in->style.separator != ' ') return;
    const size_t limit = row_len < in->capacity ? (size_t)row_len : in->capacity;
    const size_t added = scan_run(&in->text, in->row.coins + in->row.len, limit - in->row.len);
    if (added > 0) in->style.separator = ' ';
    in->style.values += added;
    in->row.len += added;
}

/* Reads the values that the count just scanned announces. */
static void read_counted_row(reader *in) {
    const uint64_t count = as_count(&in->style, &in->text);
    bool count_is_alone = true;
    for (start_row(in); in->row.len < count; append_run(in, count)) {
        if (!next_value(in))
            fail(in->row.start, "fewer values than announced: %zu of %" PRIu64 "%s", in->row.len,
                 count, layout_hint(&in->likeness));
        if (in->row.len == 0) count_is_alone = in->style.values == 1;
        append(in);
    }
    check_overrun(&in->suspect_line, count_is_alone, &in->style, &in->row);
    in->answer_due = true;
}

static void read_counted(reader *in) {
    /* Of the layouts with counts, only these two can pass for each other. */
    in->likeness.rows.ruled_out = in->layout != LAYOUT_CASES;
    in->likeness.cases.ruled_out = in->layout != LAYOUT_ROWS;
    if (!next_value(in)) refuse_empty(in);
    const place first_count = in->text.at;
    if (in->layout == LAYOUT_ROWS) {
        while (as_count(&in->style, &in->text) > 0) {
            read_counted_row(in);
            answer_if_due(in);
            if (!next_value(in)) break;
        }
    } else if (in->layout == LAYOUT_ROW) {
        read_counted_row(in);
    } else {
        for (uint64_t done = 0, rows = as_count(&in->style, &in->text); done < rows; done++) {
            answer_if_due(in);
            if (!next_value(in))
                fail(first_count, "fewer rows than announced: %" PRIu64 " of %" PRIu64 "%s", done,
                     rows, layout_hint(&in->likeness));
            read_counted_row(in);
        }
    }
    const char *cause =
        in->layout == LAYOUT_ROWS ? "values follow the closing 0" : "more values than announced";
    if (next_value(in))
        fail(in->text.at, "%s, from %" PRId64 " on%s", cause, in->text.number.value,
             layout_hint(&in->likeness));
    answer_if_due(in);
    refuse_if_like_another(&in->likeness, &in->text,
                           "give each count and each row a line of its own");
}

/* Adds the value just scanned to a row with no count, and returns the next token. */
static inline token take_listed_value(reader *in) {
    check_listed_value(&in->style, &in->text);
    append(in);
    return scan(&in->text);
}

/* Reads a row from the token `next` on, and returns the token that ends it. */
static token read_listed_row(reader *in, token next) {
    in->style = (style){0};
    start_row(in);
    /* Apart from the loop, so that the usual row pays for this once and not for each value. */
    if (next == VALUE && in->text.number.ends_in_point && !in->text.in_brackets) {
        next = take_listed_value(in);
        if (next == VALUE) check_value_after_point(&in->text);
    }
    while (next == VALUE) next = take_listed_value(in);
    return next;
}

static void expect_closing(const reader *in, token next, place opening) {
    if (next == END_OF_INPUT) fail(opening, "these brackets are never closed");
    if (next != CLOSING_BRACKET)
        fail(in->text.at, "brackets hold either values or rows of values, and nest only once");
}

/* Reads what follows an opening bracket: a row, or a list of rows. */
static void read_brackets(reader *in) {
    const place opening = in->text.at;
    in->text.in_brackets = true;
    in->likeness.rows.ruled_out = in->likeness.cases.ruled_out = in->numbering.ruled_out = true;
    token next = scan(&in->text);
    if (next != OPENING_BRACKET) {
        expect_closing(in, read_listed_row(in, next), opening);
        in->answer(&in->row);
    } else {
        for (; next == OPENING_BRACKET; next = scan(&in->text)) {
            const place inner = in->text.at;
            expect_closing(in, read_listed_row(in, scan(&in->text)), inner);
            in->answer(&in->row);
        }
        expect_closing(in, next, opening);
    }
    in->text.in_brackets = false;
}

static void read_list(reader *in) {
    bool empty = true, line_has_brackets = false;
    for (token next; (next = scan(&in->text)) != END_OF_INPUT;) {
        empty &= next == END_OF_LINE;
        if (next == OPENING_BRACKET) {
            read_brackets(in);
        } else if (next != END_OF_LINE) {
            const token end =
                next == VALUE && !line_has_brackets ? read_listed_row(in, next) : next;
            if (end != END_OF_LINE && end != END_OF_INPUT)
                fail(in->text.at, "brackets must come in pairs, around whole rows");
            if (may_fit_another(&in->likeness))
                compare_with_layouts(&in->likeness, in->row.len, &in->text);
            if (!in->numbering.ruled_out) compare_with_numbering(&in->numbering, &in->row);
            in->answer(&in->row);
        }
        line_has_brackets = next == OPENING_BRACKET;
    }
    if (empty) refuse_empty(in);
    refuse_if_like_another(&in->likeness, &in->text, "put each row in brackets");
    refuse_if_numbered(&in->numbering, &in->text);
}

void read_rows(reader *in) { (in->layout == LAYOUT_LIST ? read_list : read_counted)(in); }
