/* A mapped row of more than 2^32 coins, nearly all zero, solved with no heap. Untouched pages cost
 * no memory; the moves need 4 GiB. */
#include "../support/check.h"
#include "../support/heap.h"
#include <sys/mman.h>

enum { ISLANDS = 4, ISLAND = 6, GAP = 3 };

static void *map(size_t bytes) {
    void *start = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    CHECK(start != MAP_FAILED);
    madvise(start, bytes, MADV_HUGEPAGE); /* only for speed */
    return start;
}

int main(void) {
    const size_t past_32_bits = ((size_t)1 << 32) + ISLAND + GAP - 1;
    const size_t starts[ISLANDS] = {0, ((size_t)1 << 31) + 1, past_32_bits, past_32_bits + 100001};
    const size_t len = starts[ISLANDS - 1] + ISLAND;
    int64_t *coins = map(len * sizeof *coins);

    /* Three zeros fuse into one, so any odd gap plays like a gap of three. */
    int64_t compact[ISLANDS * (ISLAND + GAP) - GAP] = {0};
    for (size_t k = 0; k < ISLANDS; k++) {
        CHECK(k == 0 || (starts[k] - starts[k - 1] - ISLAND) % 2 == 1);
        fill_random(coins + starts[k], ISLAND, k);
        fill_random(compact + k * (ISLAND + GAP), ISLAND, k);
    }

    coin_game_scores scores = check_all_calls(coins, len, map(len)), small;
    CHECK(allocations == 0);
    CHECK(coin_game_solve_with(compact, COUNT(compact), COIN_GAME_METHOD_TABLE, &small) ==
          COIN_GAME_OK);
    CHECK(scores_are(scores, small.first, small.second));
}
