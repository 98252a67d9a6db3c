/* The tables compare totals as floats. That must raise no flag, and give the same answers whatever
 * floating-point mode the host has set. */
#include "../support/check.h"
#include <string.h>

#ifdef __x86_64__
#include <xmmintrin.h>
/* In MXCSR. A trap is on while its mask is clear. FLUSH is flush-to-zero and denormals-are-zero. */
enum { FLAGS = 0x3F, TRAPS = 0x1F80, FLUSH = 0x8040 };
static void start_mode(unsigned mode) { _mm_setcsr(mode ^ TRAPS); }
static unsigned raised_flags(void) { return _mm_getcsr() & FLAGS; }
#else
/* In aarch64's FPSR and FPCR. */
enum { FLAGS = 0x9F, TRAPS = 0x9F00, FLUSH = 1 << 24 };
static void start_mode(uint64_t mode) {
    __asm__ volatile("msr fpcr, %0; msr fpsr, xzr" : : "r"(mode) : "memory");
}
static uint64_t raised_flags(void) {
    uint64_t status;
    __asm__ volatile("mrs %0, fpsr" : "=r"(status) : : "memory");
    return status & FLAGS;
}
#endif

enum { LONGEST = 999 };

typedef struct {
    int64_t losses[LONGEST];
    coin_game_scores scores;
    size_t opening;
} answers;

static void check_row(const int64_t *coins, size_t len) {
    static const unsigned modes[] = {0, FLUSH, TRAPS, TRAPS | FLUSH};
    uint8_t sides[LONGEST];
    for (size_t turn = 0; turn < len; turn++) sides[turn] = turn * turn % 7 < 2;
    answers given[COUNT(modes)];
    memset(given, 0, sizeof given);
    for (size_t i = 0; i < COUNT(modes); i++) {
        answers *these = &given[i];
        start_mode(modes[i]);
        CHECK(coin_game_review(coins, len, sides, len, these->losses) == COIN_GAME_OK);
        CHECK(coin_game_solve_circle(coins, len, &these->scores, &these->opening) == COIN_GAME_OK);
        CHECK(raised_flags() == 0);
        start_mode(0);
        CHECK(memcmp(these, &given[0], sizeof *these) == 0);
    }
}

static void check_rows(size_t len, int64_t coin) {
    int64_t equal[LONGEST], alternating[LONGEST], random[LONGEST];
    fill_random(random, len, len);
    for (size_t i = 0; i < len; i++) {
        equal[i] = coin;
        alternating[i] = i % 2 ? 0 : coin;
        random[i] = coin / 500 * (random[i] - 500);
    }
    check_row(equal, len);
    check_row(alternating, len);
    check_row(random, len);
}

static void check_length(int64_t len) {
    /* With no offset, the totals of 2^30 would be denormal. Then come the largest coin that gets
     * totals, and one whose totals would be no normal floats. */
    const int64_t coins[] = {1, 1 << 30, INT64_MAX / len, INT64_MAX / len / 2 * 3};
    for (size_t i = 0; i < COUNT(coins); i++) {
        check_rows((size_t)len, coins[i]);
        check_rows((size_t)len, -coins[i]);
    }
}

int main(void) {
    for (int64_t len = 4; len <= 130; len++) check_length(len);
    /* The longest odd circle and review that get 64-bit totals come nearest to the bounds. */
    check_length(799);
    check_length(LONGEST);
}
