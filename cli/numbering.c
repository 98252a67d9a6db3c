#include "numbering.h"

void compare_with_numbering(numbering *numbers, const row *row) {
    if (numbers->lines == 0) {
        numbers->starts_at_one = row->coins[0] == 1;
        numbers->ruled_out |= row->len < 2; /* a later line may be a row that is not yet filled */
    }
    const int64_t expected = numbers->lines + numbers->starts_at_one;
    numbers->ruled_out |= row->coins[0] != expected;
    numbers->lines++;
}

void refuse_if_numbered(const numbering *numbers, const scanner *text) {
    if (!numbers->ruled_out && numbers->lines >= 3)
        fail((place){text->at.file, text->first_line},
             "the lines' first values count up by one, as row numbers do; delete the numbers and "
             "any totals, or if they are coins, put each row in brackets");
}

void check_value_after_point(const scanner *text) {
    if (!text->number.ends_in_point) /* NumPy ends every value so */
        fail(text->at, "the line's first value ends in a point, as a row number does; delete the "
                       "number and its point, or if it is a coin, write it with no point");
}
