/* The peer for coin-game: a contestant's reader for the `cases` layout, over the same library. It
 * trusts its input, apart from overflow. */
#include <coin_game.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static char block[1 << 16], *cursor, *limit;

static inline int get(void) {
    if (cursor == limit) limit = (cursor = block) + fread(block, 1, sizeof block, stdin);
    return cursor < limit ? *cursor++ : EOF;
}

static int64_t get_number(void) {
    int byte = get(), sign = 1;
    while (byte == ' ' || byte == '\n') byte = get();
    if (byte == '-') sign = -1, byte = get();
    int64_t number = 0;
    for (; (unsigned)(byte - '0') < 10; byte = get())
        if (__builtin_mul_overflow(number, 10, &number) ||
            __builtin_add_overflow(number, byte - '0', &number))
            abort();
    return sign * number;
}

int main(void) {
    int64_t *coins = NULL, longest = 0;
    for (int64_t cases = get_number(); cases > 0; cases--) {
        int64_t len = get_number();
        if (len > longest) coins = realloc(coins, (size_t)(longest = len) * sizeof *coins);
        if (!coins) abort();
        for (int64_t i = 0; i < len; i++) coins[i] = get_number();
        printf("%" PRId64 "\n", coin_game_max(coins, (size_t)len));
    }
}
