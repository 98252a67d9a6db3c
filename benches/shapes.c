#include "shapes.h"

#include <stdlib.h>

const char *const shape_names[SHAPES] = {
    "random",          "signed",        "large",           "ascending",     "descending",
    "equal",           "mountain",      "valley",          "noisy-valley",  "rippled-valley",
    "terraced-valley", "wide-terraces", "lopsided-valley", "jackpot",       "sawtooth",
    "periodic",        "heavy-tailed",  "two-valued",      "one-huge-coin", "rough-valley",
    "pitted-valley"};

int64_t coin_of(size_t shape, int64_t i, int64_t len) {
    int64_t noise = random(), from_middle = llabs(len - 2 * i);
    const int64_t by_shape[SHAPES] = {
        noise % 10000000 + 1,
        noise % 2000000001 - 1000000000,
        shape == LARGE ? (noise << 31 | random()) % 1000000000000000 + 1 : 0,
        i + 1,
        len - i,
        7,
        len - from_middle,
        from_middle,
        from_middle + noise % 16,
        2 * from_middle + i % 3 * 8,
        from_middle / 6,
        from_middle / 70,
        i < len / 10 ? 20 * (len / 10 - i) : i - len / 10,
        i ? i : 2 * len,
        i % 37 * 1000 + noise % 10,
        i % 2,
        1000000000 / (noise % 1000000 + 1),
        noise >> 8 & 1,
        i == len / 3 ? INT64_C(1) << 61 : noise % 1000,
        8 * from_middle + noise % 15,
        i % 37 ? 4 * len : from_middle,
    };
    return by_shape[shape];
}
