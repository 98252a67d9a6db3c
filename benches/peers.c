#include "peers.h"

#include <string.h>

int64_t *workspace;

int64_t plain_sum(const int64_t *coins, size_t len) {
    int64_t total = 0;
    for (size_t i = 0; i < len; i++) total += coins[i];
    return total;
}

/* Sets `margin` to the first player's lead, in that type, and `total` to the sum modulo 2^64. */
#define PLAY_ON_A_STACK(type)                                                                      \
    type *restrict valley = (type *)workspace, margin = 0;                                         \
    uint64_t total = 0;                                                                            \
    size_t right = 0;                                                                              \
    for (size_t i = 0; i < len; i++) {                                                             \
        type coin = coins[i];                                                                      \
        total += (uint64_t)coin;                                                                   \
        for (; right > 1 && coin <= valley[right - 1] && valley[right - 2] <= valley[right - 1];   \
             right -= 2)                                                                           \
            coin -= valley[right - 1] - valley[right - 2];                                         \
        valley[right++] = coin;                                                                    \
    }                                                                                              \
    /* Each play negates what came before, which leaves the margin of whoever moved last. */       \
    for (size_t left = 0; left < right;)                                                           \
        margin = (valley[left] < valley[right - 1] ? valley[--right] : valley[left++]) - margin;   \
    margin = len % 2 ? margin : -margin

int64_t by_stack(const int64_t *coins, size_t len) {
    PLAY_ON_A_STACK(int64_t);
    return ((int64_t)total + margin) / 2;
}

int winner_by_stack(const int64_t *coins, size_t len) {
    PLAY_ON_A_STACK(int64_t);
    (void)total;
    return margin < 0;
}

int winner_by_wide_stack(const int64_t *coins, size_t len) {
    __extension__ typedef __int128 wide;
    PLAY_ON_A_STACK(wide);
    (void)total;
    return margin < 0;
}

/* The margins of the first `starts` sub-rows grow from those of `width` coins to one coin more. */
static void grow(int64_t *restrict margins, const int64_t *coins, size_t width, size_t starts) {
    for (size_t i = 0; i < starts; i++) {
        int64_t by_left = coins[i] - margins[i + 1], by_right = coins[i + width] - margins[i];
        margins[i] = by_left < by_right ? by_right : by_left;
    }
}

static int64_t *empty_margins(size_t len) {
    return memset(workspace, 0, (len + 1) * sizeof *workspace);
}

int64_t by_table(const int64_t *coins, size_t len) {
    int64_t *margins = empty_margins(len);
    for (size_t width = 0; width < len; width++) grow(margins, coins, width, len - width);
    return (plain_sum(coins, len) + margins[0]) / 2;
}

/* The table grows from the end of the game, so the moves are taken back one by one. */
void review_by_table(const int64_t *coins, size_t len, const uint8_t *sides, int64_t *losses) {
    int64_t *margins = empty_margins(len);
    size_t start = 0;
    for (size_t turn = 0; turn < len; turn++) start += !sides[turn];
    for (size_t width = 0, turn = len; turn-- > 0; width++) {
        const int64_t after = margins[start];
        start -= !sides[turn];
        grow(margins, coins, width, len - width);
        losses[turn] = (margins[start] - coins[start + sides[turn] * width] + after) / 2;
    }
}

int64_t circle_by_table(const int64_t *coins, size_t len) {
    int64_t *margins = empty_margins(len), *unrolled = margins + len + 1, best = INT64_MIN;
    for (size_t lap = 0; lap < 2; lap++) memcpy(unrolled + lap * len, coins, len * sizeof *coins);
    for (size_t width = 0; width < len - 1; width++) {
        grow(margins, unrolled, width, len);
        margins[len] = margins[0];
    }
    for (size_t i = 0; i < len; i++)
        if (coins[i] - margins[i + 1] > best) best = coins[i] - margins[i + 1];
    return (plain_sum(coins, len) + best) / 2;
}
