/* Refuses a line that starts with # but may be no comment. coin-game.1 states these rules. */
#ifndef COMMENT_H
#define COMMENT_H

#include "fail.h"

/* `line` is the start of the line, from its # on: at most LONGEST_WORD bytes. */
void check_comment(place at, const char *line);

#endif
