#include "word.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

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
        {"\u00A0", "a no-break space (U+00A0)", "remove it, or type a space"},
        {"\u202F", "a narrow no-break space (U+202F)", "remove it, or type a space"},
        {"\u2009", "a thin space (U+2009)", "remove it, or type a space"},
        {"\u3000", "an ideographic space (U+3000)", "remove it, or type a space"},
        {"\u200B", "a zero-width space (U+200B)", "remove it"},
        {"\uFEFF", "a byte-order mark (U+FEFF)", "remove it"},
        {"\u201C", "a curly quote (U+201C)", "remove it"},
        {"\u2019", "a curly apostrophe (U+2019)", "remove it"},
    };
    for (size_t i = 0; i < sizeof lookalikes / sizeof *lookalikes; i++)
        if (strstr(word, lookalikes[i].bytes))
            fail(at, "there is %s; %s", lookalikes[i].name, lookalikes[i].advice);
}

static const char *why_not_a_value(const char *word) {
    const size_t len = strlen(word);
    const bool has_digit = strpbrk(word, DIGITS);
    if (strcmp(word, "...") == 0) return "stands for values that were left out; print them all";
    if (*word == '#') return "is not a whole number; a comment needs a line of its own";
    if (has_digit && strpbrk(word, ", '_") && strspn(word, DIGITS "\"+-., '_") == len)
        return "has a thousands separator or a decimal comma; write whole numbers in plain digits";
    if (has_digit && strpbrk(word, ".eE") && strspn(word, DIGITS "\"+-.eE") == len)
        return "has a decimal point or an exponent; values are whole numbers";
    return "is not a whole number";
}

number parse_word(place at, const char *word) {
    /* Spreadsheets may put each cell in quotes. */
    size_t len = strlen(word), quotes = len >= 2 && word[0] == '"' && word[len - 1] == '"';
    const char *start = word + quotes, *end = word + len - quotes;
    const char *digits = start + (*start == '+' || *start == '-');
    if (digits == end || digits + strspn(digits, DIGITS) != end) {
        refuse_lookalikes(at, word);
        refuse_word(at, word, why_not_a_value(word));
    }
    errno = 0;
    int64_t value = strtoll(start, NULL, 10);
    if (errno == ERANGE) refuse_word(at, word, "is outside the range of 64-bit values");
    return (number){value, (int)(end - digits), digits != start,
                    *digits == '0' && end - digits > 1};
}
