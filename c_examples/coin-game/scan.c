#include "scan.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Three times the length of any int64_t. The limit is what ends an endless token. */
enum { LONGEST_WORD = 64 };

static const char DIGITS[] = "0123456789";

static int take(scanner *text) {
    int taken = text->next;
    text->next = getc(text->stream);
    if (text->next == EOF && ferror(text->stream))
        fail(text->at, "cannot read: %s", strerror(errno));
    return taken;
}

static _Noreturn void refuse_encoding(const scanner *text) {
    fail(text->at, "this is UTF-16 or binary data; save it as plain text (UTF-8)");
}

scanner scan_start(FILE *stream, const char *name) {
    scanner text = {.stream = stream, .at = {name, 1}};
    take(&text);
    if (text.next == 0xFF || text.next == 0xFE) refuse_encoding(&text);
    if (text.next == 0xEF && (take(&text) != 0xEF || take(&text) != 0xBB || take(&text) != 0xBF))
        fail(text.at, "the first character is not part of a whole number");
    return text;
}

static bool is_blank(int c) { return c == ' ' || c == '\t'; }
static bool is_delimiter(int c) { return c == ',' || c == ';'; }
static bool ends_line(int c) { return c == '\n' || c == '\r' || c == EOF; }

static bool ends_word(int c) {
    return is_blank(c) || is_delimiter(c) || ends_line(c) || c == '[' || c == ']';
}

/* Shows odd bytes as escapes, so that a file cannot send commands to the terminal. */
static _Noreturn void refuse_word(const scanner *text, const char *word, const char *cause) {
    char shown[4 * LONGEST_WORD + 1], *end = shown;
    *end = '\0';
    for (const unsigned char *c = (const unsigned char *)word; *c; c++)
        end += snprintf(end, 5, *c >= ' ' && *c <= '~' ? "%c" : "\\x%02X", *c);
    fail(text->at, "'%s' %s", shown, cause);
}

/* Reads up to a separator that is outside quotes. */
static size_t read_word(scanner *text, char word[static LONGEST_WORD + 1]) {
    size_t len = 0;
    bool quoted = false;
    while (len < LONGEST_WORD && !(quoted ? ends_line(text->next) : ends_word(text->next))) {
        if (text->next == '\0') refuse_encoding(text);
        quoted ^= text->next == '"';
        word[len++] = (char)take(text);
    }
    word[len] = '\0';
    if (!ends_word(text->next))
        refuse_word(text, word, "(and more) is too long for a 64-bit value");
    return len;
}

static int64_t parse_value(const scanner *text, const char *word, size_t len) {
    /* Spreadsheets may put each cell in quotes. */
    size_t quotes = len >= 2 && word[0] == '"' && word[len - 1] == '"';
    const char *number = word + quotes, *end = word + len - quotes;
    const char *digits = number + (*number == '+' || *number == '-');
    if (digits == end || digits + strspn(digits, DIGITS) != end) {
        bool numeric = strpbrk(word, DIGITS) && strpbrk(word, ".eE") &&
                       number + strspn(number, "0123456789+-.eE") == end;
        refuse_word(text, word,
                    numeric ? "has a decimal point or an exponent; values are whole numbers"
                            : "is not a whole number");
    }
    errno = 0;
    int64_t value = strtoll(number, NULL, 10);
    if (errno == ERANGE) refuse_word(text, word, "is outside the range of 64-bit values");
    return value;
}

static const char *separator_name(char separator) {
    return separator == ',' ? "commas" : separator == ';' ? "semicolons" : "spaces";
}

static void check_separator(scanner *text, char separator, bool repeated) {
    line_style *style = &text->style;
    if (!style->has_value) return;
    if (repeated) fail(text->at, "there is an empty cell between two values");
    if (style->separator && style->separator != separator)
        fail(text->at,
             "the line mixes separators (%s and %s); use one kind, and none inside a value",
             separator_name(style->separator), separator_name(separator));
    style->separator = separator;
}

static void note_grouping(line_style *style, const char *word, bool after_comma, bool after_blank) {
    const char *digits = word + (*word == '+' || *word == '-');
    size_t len = strspn(digits, DIGITS);
    bool bare_comma = style->has_value && after_comma && !after_blank;
    bool group = bare_comma && style->may_be_grouped && digits == word && len == 3;
    style->has_grouping |= group;
    style->has_bare_comma |= bare_comma && !group;
    style->hints_grouping |=
        group ? *digits == '0' : style->has_value && after_comma && after_blank;
    style->may_be_grouped = group || (len >= 1 && len <= 3 && *digits != '0');
}

bool scan_suspects_thousands(const scanner *text) {
    return text->style.has_grouping && text->style.hints_grouping && !text->style.has_bare_comma;
}

token scan(scanner *text) {
    if (text->line_ended) {
        if (take(text) == '\r' && text->next == '\n') take(text);
        text->at.line++;
        text->line_ended = false;
        text->style = (line_style){0};
    }

    char separator = ' ';
    bool repeated = false, after_blank = false;
    while (is_blank(text->next) || is_delimiter(text->next)) {
        if (is_delimiter(text->next)) {
            repeated = separator != ' ';
            separator = (char)text->next;
        }
        after_blank |= is_blank(take(text));
    }

    if (text->next == EOF) return END_OF_INPUT;
    if ((text->line_ended = ends_line(text->next))) return END_OF_LINE;
    if (ends_word(text->next)) return take(text) == '[' ? OPENING_BRACKET : CLOSING_BRACKET;

    char word[LONGEST_WORD + 1];
    size_t len = read_word(text, word);
    text->value = parse_value(text, word, len);
    check_separator(text, separator, repeated);
    note_grouping(&text->style, word, separator == ',', after_blank);
    text->style.has_value = true;
    return VALUE;
}
