#include "doubts.h"

static const char *separator_name(char separator) {
    return separator == ',' ? "commas" : separator == ';' ? "semicolons" : "spaces";
}

void refuse_separators(place at, char one, char other) {
    fail(at, "the row mixes separators (%s and %s); use one kind, and none inside a value",
         separator_name(one), separator_name(other));
}

/* The value may be the rest of the one before it. */
static void check_for_split_number(style *style, const scanner *text) {
    const gap gap = text->gap;
    const number number = text->number;
    const bool may_be_group = !number.has_sign && number.digits == 3;
    const bool wide = gap.tab || (gap.delimiter && gap.space);
    const bool bare_comma = gap.delimiter == ',' && !wide;

    if (number.has_leading_zero && !number.has_sign && !style->padded && !gap.tab &&
        gap.delimiter != ';' &&
        (number.digits > style->last_digits || (may_be_group && (number.value == 0 || bare_comma))))
        warn(text->at, "a value with a leading zero may follow a thousands separator or a decimal "
                       "comma; it is read as a coin of its own");

    style->wide_gap |= wide;
    style->narrow_gap_before_group |=
        !wide && may_be_group && style->last_digits <= 3 && gap.delimiter != ';';
    if (style->wide_gap && style->narrow_gap_before_group)
        warn(text->at, "the narrower gaps in this row may be thousands separators; each is read as "
                       "a gap between coins");
}

void check_listed_value(style *style, const scanner *text) {
    const gap gap = text->gap;
    check_separator(style, text);
    if (style->values == 1) {
        style->padded = text->number.has_leading_zero;
        style->tab_first = gap.tab && !text->in_brackets;
    }
    /* A tab before the first value is only an indent, unless tabs also set the values apart. */
    if (style->values == 1 ? gap.delimiter != 0 : style->tab_first && gap.tab && !gap.delimiter)
        warn(text->at, "the row starts with an empty cell, as a header above an index column does; "
                       "its values are read as coins");
    if (style->values > 1 && !gap.line_break) {
        if (gap.two_tabs && !gap.delimiter)
            warn(text->at, "two tabs may hold an empty cell; it is left out of the row");
        check_for_split_number(style, text);
    }
    style->last_digits = text->number.digits;
}

void compare_with_rows(rows_likeness *likeness, uint64_t values, int64_t last) {
    if (likeness->values_due > 0) {
        likeness->ruled_out |= values != likeness->values_due;
        likeness->has_long_row |= values > 1;
        likeness->values_due = 0;
    } else {
        likeness->ruled_out |= values != 1 || last < 0 || likeness->closed;
        likeness->closed = last == 0;
        likeness->values_due = (uint64_t)last;
    }
}

void warn_if_like_rows(const rows_likeness *likeness, place at) {
    if (!likeness->ruled_out && likeness->has_long_row && likeness->values_due == 0)
        warn(
            at,
            "the lines look like --layout rows, but the first value is read as the number of rows");
}
