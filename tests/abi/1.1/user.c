/* A program written against release 1.1: all that the one for 1.0 depends on, and what was added.
 * Never edit this file. */
#define main main_of_1_0
#include "../1.0/user.c"
#undef main

SAME_VALUE(COIN_GAME_VERSION_MAJOR * 1000 + COIN_GAME_VERSION_MINOR >= 1001, 1);
SAME_TYPE(&coin_game_review, int32_t (*)(row, size_t, const uint8_t *, size_t, int64_t *));
SAME_TYPE(&coin_game_solve_circle, int32_t (*)(row, size_t, scores *, size_t *));

int main(void) {
    const int64_t coins[] = {1, 100, 1};
    const uint8_t left = COIN_GAME_SIDE_LEFT;
    int64_t loss;
    scores out;
    size_t opening;
    int works = main_of_1_0() == 0 && coin_game_review(coins, 2, &left, 1, &loss) == 0 &&
                loss == 99 && coin_game_solve_circle(coins, 3, &out, &opening) == 0 &&
                out.first == 101 && out.second == 1 && opening == 1;
    return !works;
}
