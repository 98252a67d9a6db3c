#include "fail.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void fail(place at, const char *format, ...) {
    fflush(stdout); /* so that the message follows the rows already solved */
    check_output();
    fprintf(stderr, "coin-game: %s: line %" PRIu64 ": ", at.file, at.line);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(1);
}

void check_output(void) {
    if (!ferror(stdout)) return;
    fprintf(stderr, "coin-game: cannot write to standard output: %s\n", strerror(errno));
    exit(1);
}
