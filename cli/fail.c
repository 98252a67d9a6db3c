#include "fail.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static void start_message(place at) {
    fflush(stdout); /* so that the message follows the rows already solved */
    check_output();
    fprintf(stderr, "coin-game: %s: line %" PRIu64 ": ", at.file, at.line);
}

void fail(place at, const char *format, ...) {
    va_list arguments;
    start_message(at);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(1);
}

void warn(place at, const char *cause) {
    start_message(at);
    fprintf(stderr, "warning: %s\n", cause);
}

void warn_once(place at, const char *cause) {
    static bool warned;
    if (!warned) warn(at, cause);
    warned = true;
}

void check_output(void) {
    if (!ferror(stdout)) return;
    fprintf(stderr, "coin-game: cannot write to standard output: %s\n", strerror(errno));
    exit(1);
}
