#include "shapes.h"

#include <stdlib.h>

static int64_t below(int64_t bound) { return ((int64_t)random() << 31 | random()) % bound; }

static int64_t from_middle(int64_t i, int64_t len) { return llabs(len - 2 * i); }

#define SHAPE(name, formula)                                                                       \
    static int64_t name(int64_t i, int64_t len) { return (void)i, (void)len, (formula); }

SHAPE(small, 1 + below(100))
SHAPE(positive, 1 + below(10000000))
SHAPE(either_sign, below(2000000001) - 1000000000)
SHAPE(contest, 1 + below(1000000000))
SHAPE(large, 1 + below(1000000000000000))
SHAPE(full_range, (int64_t)((uint64_t)below(INT64_MAX) << 2))
SHAPE(huge, i ? below(INT64_MAX / len * 2) - INT64_MAX / len : INT64_MAX / len + 1)
SHAPE(far_apart, i == 0 ? INT64_C(1) << 62 : i == 2 ? INT64_MIN / 2 : large(i, len))
SHAPE(ascending, i + 1)
SHAPE(descending, len - i)
SHAPE(equal, 7)
SHAPE(mountain, len - from_middle(i, len))
SHAPE(jackpot, i ? i : 2 * len)
SHAPE(sawtooth, i % 37 * 1000 + below(10))
SHAPE(periodic, i % 2)
SHAPE(heavy_tailed, 1000000000 / (1 + below(1000000)))
SHAPE(two_valued, below(2))
SHAPE(one_huge_coin, i == len / 3 ? INT64_C(1) << 61 : below(1000))
SHAPE(noisy_valley, from_middle(i, len) + below(16))
SHAPE(rippled_valley, 2 * from_middle(i, len) + i % 3 * 8)
SHAPE(terraced_valley, from_middle(i, len) / 6)
SHAPE(wide_terraces, from_middle(i, len) / 70)
SHAPE(lopsided_valley, i < len / 10 ? 20 * (len / 10 - i) : i - len / 10)
SHAPE(rough_valley, 8 * from_middle(i, len) + below(15))
SHAPE(pitted_valley, i % 37 ? 4 * len : from_middle(i, len))

/* A valley aimed at the branch predictor. Its terraces are one or three coins wide in a long
 * cycle, and its steps are of random height, so the two ends take turns at random. */
static int64_t uneven_terraces(int64_t i, int64_t len) {
    static const char widths[] = "11131133313313111333113131333111311331313311";
    static int64_t height, coins_left;
    static size_t terrace;
    if (i == 0) height = 1000000000;
    if (i == 0 || i == len / 2) terrace = 0, coins_left = 0;
    if (coins_left == 0) {
        coins_left = widths[terrace++ % (sizeof widths - 1)] - '0';
        height += (i < len / 2 ? -1 : 1) * (1 + below(256));
    }
    coins_left--;
    return height;
}

/* Four huge coins in the middle overflow the totals, but only once the whole row has been read. */
static int64_t second_pass(int64_t i, int64_t len) {
    const int64_t coin = uneven_terraces(i, len);
    return i >= len / 2 - 2 && i < len / 2 + 2 ? INT64_C(1) << 62 : coin;
}

const shape random_coins = {"random", positive}, contest_coins = {"contest", contest},
            signed_coins = {"signed", either_sign}, large_coins = {"large", large},
            small_coins = {"small", small}, huge_coins = {"huge", huge},
            far_apart_coins = {"far-apart", far_apart},
            full_range_coins = {"full-range", full_range},
            second_pass_coins = {"second-pass", second_pass};

const shape shapes[] = {
    {"heavy-tailed", heavy_tailed},
    {"two-valued", two_valued},
    {"one-huge-coin", one_huge_coin},
    {"ascending", ascending},
    {"descending", descending},
    {"equal", equal},
    {"mountain", mountain},
    {"jackpot", jackpot},
    {"sawtooth", sawtooth},
    {"periodic", periodic},
    {"valley", from_middle},
    {"noisy-valley", noisy_valley},
    {"rippled-valley", rippled_valley},
    {"terraced-valley", terraced_valley},
    {"wide-terraces", wide_terraces},
    {"lopsided-valley", lopsided_valley},
    {"pitted-valley", pitted_valley},
    {"rough-valley", rough_valley},
    {"uneven-terraces", uneven_terraces},
    {NULL, NULL},
};
