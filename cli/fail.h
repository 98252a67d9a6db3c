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

/* Advice on a sheet names all that is no coin, since any number that stays is played. It says
 * neither "column" nor "line", because totals may be either. */
#define NOT_COINS                                                                                  \
    "any heading, names, ids, row numbers and totals, and with --layout list any counts"

typedef struct {
    const char *file;
    uint64_t line;
} place;

/* Prints the place and the cause on standard error, and exits with status 1. */
_Noreturn void fail(place at, const char *format, ...) LIKE_PRINTF;

/* Exits with status 1 if a write to standard output has just failed. */
void check_output(void);

#endif
