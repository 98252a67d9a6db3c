/* Reads a word as a value, or says why it is none. */
#ifndef WORD_H
#define WORD_H

#include "scan.h"

/* Three times the length of any int64_t. The limit is what ends an endless word. */
enum { LONGEST_WORD = 64 };

number parse_word(place at, const char *word);

_Noreturn void refuse_word(place at, const char *word, const char *cause);

#endif
