/* The command line. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "layout.h"
#include "report.h"

#include <stdbool.h>

typedef struct {
    enum { SOLVE, SHOW_HELP, SHOW_VERSION } job;
    layout layout;
    output output;
    int32_t method;
    const uint8_t *play; /* as sides, or NULL */
    size_t play_turns;
    const char *replay; /* a file of games, or NULL */
    bool circle;
    const char *file;
} options;

extern const char help[];

/* Exits with status 2 on a mistake. */
options parse_options(int argc, char **argv);

#endif
