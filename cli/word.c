#include "word.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define FOR_A_SPACE "remove it inside a value, but type a space between two values"

/* Shows odd bytes as escapes, so that a file cannot send commands to the terminal. */
void refuse_word(place at, const char *word, const char *cause) {
    char shown[4 * LONGEST_WORD + 1], *end = shown;
    *end = '\0';
    for (const unsigned char *c = (const unsigned char *)word; *c; c++)
        end += snprintf(end, 5, *c >= ' ' && *c <= '~' ? "%c" : "\\x%02X", *c);
    fail(at, "'%s' %s", shown, cause);
}

/* What word processors and web pages put into numbers, where it cannot be told by eye. */
static void refuse_lookalikes(place at, const char *word) {
    static const struct {
        const char *bytes, *name, *advice;
    } lookalikes[] = {
        {"\u2212", "a Unicode minus sign (U+2212)", "type - instead"},
        {"\u2010", "a Unicode hyphen (U+2010)", "type - instead"},
        {"\u2011", "a no-break hyphen (U+2011)", "type - instead"},
        {"\u2013", "an en dash (U+2013)", "type - instead"},
        {"\u2014", "an em dash (U+2014)", "type - instead"},
        {"\u00A0", "a no-break space (U+00A0)", FOR_A_SPACE},
        {"\u202F", "a narrow no-break space (U+202F)", FOR_A_SPACE},
        {"\u2009", "a thin space (U+2009)", FOR_A_SPACE},
        {"\u3000", "an ideographic space (U+3000)", FOR_A_SPACE},
        {"\u200B", "a zero-width space (U+200B)", "remove it"},
        {"\uFEFF", "a byte-order mark (U+FEFF)", "remove it"},
        {"\u201C", "a curly quote (U+201C)", "type \" for each curly quote"},
        {"\u2019", "a curly apostrophe (U+2019)", "remove it"},
    };
    for (size_t i = 0; i < sizeof lookalikes / sizeof *lookalikes; i++)
        if (strstr(word, lookalikes[i].bytes))
            fail(at, "there is %s; %s", lookalikes[i].name, lookalikes[i].advice);
}

static const char *why_not_a_value(const char *word) {
    if (strcmp(word, "...") == 0) return "stands for values that were left out; print them all";
    if (*word == '#')
        return "is not a whole number; mend a spreadsheet's error, or give a comment a line of its "
               "own";
    if (strpbrk(word, DIGITS) && strpbrk(word, "., '_") &&
        strspn(word, DIGITS "\"+-., '_") == strlen(word))
        return "has a thousands separator or a decimal mark; write whole numbers in plain digits";
    return "is not a whole number; if it is a typo, mend it; otherwise " KEEP_ONLY_COINS;
}

/* A word of the form [sign] digits [. digits] [e [sign] digits]. */
typedef struct {
    char digits[LONGEST_WORD + 1]; /* those of both sides of the point, joined */
    int whole_digits, decimals;
    long exponent;
    bool has_exponent;
} decimal;

/* Takes apart the text from `next` to `end`, which has no sign. Returns false if it has another
 * form. */
static bool split_decimal(const char *next, const char *end, decimal *parts) {
    const size_t whole_digits = strspn(next, DIGITS);
    const char *fraction = next + whole_digits + (next[whole_digits] == '.');
    const size_t decimals = strspn(fraction, DIGITS);
    *parts = (decimal){.whole_digits = (int)whole_digits, .decimals = (int)decimals};
    memcpy(parts->digits, next, whole_digits);
    memcpy(parts->digits + whole_digits, fraction, decimals);
    next = fraction + decimals;
    if (*next == 'e' || *next == 'E') {
        const char *power = next + 1 + (next[1] == '+' || next[1] == '-');
        if (!isdigit((unsigned char)*power)) return false;
        parts->exponent = strtol(next + 1, NULL, 10);
        parts->has_exponent = true;
        next = power + strspn(power, DIGITS);
    }
    return whole_digits > 0 && next == end;
}

bool is_number(const char *start, const char *end) {
    const bool has_sign = *start == '-' || *start == '+';
    decimal parts;
    return split_decimal(start + has_sign, end, &parts);
}

/* Cuts a float's digits down to its whole part, or says why that may not be what was meant. */
static const char *drop_fraction(decimal *parts) {
    if (!parts->has_exponent && parts->decimals == 3 && parts->whole_digits <= 3 &&
        *parts->digits != '0')
        return "has a decimal point that may be a thousands separator; write it in plain digits";
    if (parts->exponent > parts->decimals)
        return "has an exponent that hides its last digits, which may have been rounded; get all "
               "its digits from its source";
    char *fraction = parts->digits;
    if (parts->exponent > -parts->whole_digits) fraction += parts->whole_digits + parts->exponent;
    if (fraction[strspn(fraction, "0")] != '\0')
        return "has a decimal point or an exponent, and is not a whole number";
    *fraction = '\0';
    return NULL;
}

number parse_word(place at, const char *word) {
    /* Spreadsheets may put each cell in quotes. */
    const size_t len = strlen(word), quotes = len >= 2 && word[0] == '"' && word[len - 1] == '"';
    const char *start = word + quotes, *end = word + len - quotes;
    const bool negative = *start == '-', has_sign = negative || *start == '+';
    decimal parts;
    if (!split_decimal(start + has_sign, end, &parts)) {
        refuse_lookalikes(at, word);
        refuse_word(at, word, why_not_a_value(word));
    }
    const bool is_float = start + has_sign + parts.whole_digits != end;
    const char *doubt = is_float ? drop_fraction(&parts) : NULL;
    if (doubt) refuse_word(at, word, doubt);

    errno = 0;
    int64_t value = strtoll(is_float ? parts.digits : start, NULL, 10);
    if (is_float && value >= INT64_C(1) << 53)
        refuse_word(at, word,
                    "is a float of 2^53 or more, which may have been rounded; get it from its "
                    "source as an integer");
    if (errno == ERANGE) refuse_word(at, word, "is outside the range of 64-bit values");
    if (is_float && negative) value = -value;
    const bool has_leading_zero = start[has_sign] == '0' && parts.whole_digits > 1;
    const bool ends_in_point = end[-1] == '.';
    return (number){value,    parts.whole_digits, parts.decimals,
                    has_sign, has_leading_zero,   ends_in_point};
}
