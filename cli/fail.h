/* Messages about the input and the output. */
#ifndef FAIL_H
#define FAIL_H

#include <stdint.h>
#include <stdio.h>

/* MinGW has two kinds of printf, and says which is in use. */
#ifdef __MINGW_PRINTF_FORMAT
#define LIKE_PRINTF __attribute__((format(__MINGW_PRINTF_FORMAT, 2, 3)))
#else
#define LIKE_PRINTF __attribute__((format(printf, 2, 3)))
#endif

/* Advice on a sheet describes the finished file. Any number that stays is played, and a list of
 * what to delete could never be whole. */
#define KEEP_ONLY_COINS                                                                            \
    "keep only the coins (no headings, ids, counts, totals or other numbers), give each game its " \
    "own line, and use --layout list"

typedef struct {
    const char *file;
    uint64_t line;
} place;

/* Prints the place and the cause on standard error, and exits with status 1. */
_Noreturn void fail(place at, const char *format, ...) LIKE_PRINTF;

/* Exits with status 1 if a write to standard output has just failed. */
void check_output(void);

#endif
