#include "comment.h"
#include "word.h"

#include <ctype.h>
#include <string.h>

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

static const char *end_of_word(const char *word) {
    while (*word && !ends_word(*word)) word++;
    return word;
}

/* They may come after more columns of ####. */
static bool two_numbers_follow(const char *text) {
    const char *first = text + strspn(text, " \t#"), *gap = end_of_word(first);
    const char *second = gap + strspn(gap, " \t");
    return is_number(first, gap) && is_number(second, end_of_word(second));
}

static bool may_start_with_error(const char *line) {
    /* An error is in capitals, in any language, as #REF! and #NV are. Or it is a column's ####. */
    const char *rest = line + strcspn(line, " \t,;" SMALL_LETTERS);
    const bool starts_like_error =
        isupper((unsigned char)line[1]) || line[1] & 0x80 || line[1] == '#';
    if (!starts_like_error || rest - line < 3 || isdigit((unsigned char)rest[-1])) return false;

    char word[6];
    sscanf(line, "%5s", word);
    const bool is_known = !strcmp(word, "#N/A") || !strcmp(word, "#NV") || !strcmp(word, "#YOK");
    const bool ends_cell = strspn(rest, "\t,;") > 0;
    const bool has_errors_mark = strpbrk(line, "/!?") && !strpbrk(line, SMALL_LETTERS);
    return is_known || ends_cell || two_numbers_follow(rest) || has_errors_mark;
}

/* As in #,Coin 1,Coin 2. One tab alone may only set a comment's words apart. */
static bool has_hash_as_first_cell(const char *line) {
    const char separator = line[1];
    return (separator == ',' || separator == ';' || separator == '\t') &&
           strchr(line + 2, separator);
}

void check_comment(place at, const char *line) {
    if (has_hash_as_first_cell(line))
        fail(at, "this may be a heading above row numbers; " KEEP_ONLY_COINS
                 "; if it is a comment, put a space after the #");
    if (may_start_with_error(line))
        fail(at,
             "this may be a row that starts with a spreadsheet's error; mend that cell, or put a "
             "space after a comment's first #; otherwise " KEEP_ONLY_COINS);
}
