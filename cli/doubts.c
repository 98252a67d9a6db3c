#include "doubts.h"
#include "layout.h"

#include <inttypes.h>

static const char *separator_name(char separator) {
    return separator == ',' ? "commas" : separator == ';' ? "semicolons" : "spaces";
}

void check_separator(style *style, const scanner *text) {
    if (style->values++ == 0) return;
    const char separator = text->gap.delimiter ? text->gap.delimiter : ' ';
    if (text->gap.empty_cell) fail(text->at, "there is an empty cell between two values");
    if (style->separator && style->separator != separator)
        fail(text->at,
             "the row mixes separators (%s and %s); use one kind, and write each coin in plain "
             "digits",
             separator_name(style->separator), separator_name(separator));
    style->separator = separator;
}

/* Each rule below is about the value just scanned, and coin-game.1 has an example of it. */

static bool follows_wide_gap(const scanner *text) {
    return text->gap.tab || (text->gap.delimiter && text->gap.spaces);
}

/* Whether it may be the rest of the value before it, as the 500 in 1,500 may. */
static bool may_be_group(const style *style, const scanner *text) {
    return text->number.digits == 3 && !text->number.has_sign && style->previous_digits <= 3 &&
           style->previous_decimals == 0 && !follows_wide_gap(text) && text->gap.delimiter != ';';
}

static bool has_stray_zero(const style *style, const scanner *text) {
    const number *number = &text->number;
    if (!number->has_leading_zero || number->has_sign || style->zero_padded || text->gap.tab ||
        text->gap.delimiter == ';')
        return false;
    return number->digits > style->previous_digits ||
           (may_be_group(style, text) && (number->value == 0 || text->gap.delimiter));
}

static void check_for_split_number(style *style, const scanner *text) {
    const bool group = may_be_group(style, text);
    if (follows_wide_gap(text)) style->has_wide_gap = true; /* faster than |= */
    if (group) style->has_narrow_group = true;
    /* Money has two decimals. pandas writes a whole float with one, as in 382,181.0. */
    if (has_stray_zero(style, text) || (group && text->number.decimals > 1) ||
        (style->has_wide_gap && style->has_narrow_group && style->ragged))
        fail(text->at,
             "a gap in this row may be a thousands separator or a decimal comma; write each coin "
             "in plain digits with no leading zero, and put a comma and a space between coins");
}

static _Noreturn void refuse_empty_first_cell(const scanner *text) {
    fail(text->at,
         "the row starts with an empty cell, as a heading or a line of totals may; "
         "put in its coin if one is missing; otherwise delete the cell, " KEEP_ONLY_COINS);
}

void check_listed_value(style *style, const scanner *text) {
    const gap *gap = &text->gap;
    check_separator(style, text);
    const unsigned width = gap->spaces + text->number.has_sign + (unsigned)text->number.digits;
    if (style->values == 1) {
        if (gap->delimiter || gap->empty_cell) refuse_empty_first_cell(text);
        style->width = width;
        style->zero_padded = text->number.has_leading_zero;
        style->tab_first = gap->tab && !text->in_brackets;
    } else if (gap->tab && style->tab_first && !gap->delimiter) {
        /* Where tabs set the values apart, a first one is no indent. */
        refuse_empty_first_cell(text);
    } else if (!gap->line_break) {
        /* NumPy pads its values to one width, which explains gaps of two sizes. */
        style->ragged |= gap->tab | (width != style->width);
        if (gap->two_tabs && !gap->delimiter)
            fail(text->at, "two tabs may hold an empty cell; fill it, or delete a tab");
        check_for_split_number(style, text);
    }
    style->previous_digits = text->number.digits;
    style->previous_decimals = text->number.decimals;
}

/* list comes first, since it is the likeliest. */
static const char any_layout[] =
    "; for a row on each line, keep only the coins and use --layout list; or check the counts, and "
    "use --layout rows if each row starts with its length, or --layout cases if the number of rows "
    "comes first too";

uint64_t as_count(const style *style, const scanner *text) {
    const int64_t count = text->number.value;
    if (count < 0) fail(text->at, "the count %" PRId64 " is negative%s", count, any_layout);
    if (style->values > 1)
        fail(text->at, "a count is due at %" PRId64 ", but a count must start its line%s", count,
             any_layout);
    return (uint64_t)count;
}

void check_overrun(uint64_t *suspect_line, bool count_is_alone, const style *style,
                   const row *row) {
    if (*suspect_line && !count_is_alone)
        fail((place){row->start.file, *suspect_line},
             "this count may be one too high, since its last coin stands alone as a count does; "
             "mend it, or if it is right, give each count a line of its own");
    const bool last_coin_is_alone = row->len > 1 && style->values == 1;
    *suspect_line = count_is_alone && last_coin_is_alone ? row->start.line : 0;
}

static void take_turn(turns *turns, uint64_t values, int64_t last) {
    if (turns->values_due > 0) {
        turns->ruled_out |= values != turns->values_due;
        turns->has_long_row |= values > 1;
        turns->values_due = 0;
    } else {
        turns->ruled_out |= values != 1;
        turns->closed = last == 0;
        turns->values_due = (uint64_t)last;
        turns->counts++;
    }
}

void compare_with_layouts(likeness *like, uint64_t values, const scanner *text) {
    if (like->rows.counts > 0)
        take_turn(&like->cases, values, text->number.value);
    else if (values == 1)
        like->first_count = (uint64_t)text->number.value;
    like->rows.ruled_out |= like->rows.closed; /* in cases, a 0 is only an empty row */
    take_turn(&like->rows, values, text->number.value);
}

static bool fits(const turns *turns) {
    return !turns->ruled_out && turns->has_long_row && turns->values_due == 0;
}

/* The layout with counts that the lines fit, or else list, which any lines fit. */
static layout fitting_layout(const likeness *like) {
    if (fits(&like->cases) && like->cases.counts == like->first_count) return LAYOUT_CASES;
    if (!fits(&like->rows)) return LAYOUT_LIST;
    return like->rows.counts == 1 ? LAYOUT_ROW : LAYOUT_ROWS;
}

const char *layout_hint(const likeness *like) {
    static const char *const hints[] = {
        [LAYOUT_CASES] = "; use --layout cases if the file starts with its number of rows",
        [LAYOUT_ROW] = "; use --layout row if the file starts with its row's length",
        [LAYOUT_ROWS] = "; use --layout rows if the file starts with a row's length",
        [LAYOUT_LIST] = any_layout,
    };
    return hints[fitting_layout(like)];
}

void refuse_if_like_another(const likeness *like, const scanner *text, const char *otherwise) {
    if (fitting_layout(like) != LAYOUT_LIST)
        fail((place){text->at.file, text->first_line},
             "the lines take turns at being a count and that many values%s, and if not, %s",
             layout_hint(like), otherwise);
}
