/* A program written against release 1.2: what it added to 1.1, whose own program checks the rest.
 * Never edit this file. */
#define main main_of_1_0
#include "../1.0/user.c"
#undef main

SAME_VALUE(COIN_GAME_VERSION_MAJOR * 1000 + COIN_GAME_VERSION_MINOR >= 1002, 1);
SAME_TYPE(&coin_game_moves_batch, int32_t (*)(row, size_t, row, size_t, uint8_t *, size_t *));
SAME_TYPE(&coin_game_review_batch,
          int32_t (*)(row, size_t, row, size_t, const uint8_t *, int64_t *, size_t *));

int main(void) {
    const int64_t coins[] = {1, 5, 5, 1}, offsets[] = {0, 2, 4};
    const uint8_t played[] = {0, 0, 1, 1};
    uint8_t sides[4];
    int64_t losses[4];
    size_t moved, reviewed;
    int works = main_of_1_0() == 0 &&
                coin_game_moves_batch(coins, 4, offsets, 2, sides, &moved) == 0 && moved == 2 &&
                sides[0] == 1 && sides[2] == 0 &&
                coin_game_review_batch(coins, 4, offsets, 2, played, losses, &reviewed) == 0 &&
                reviewed == 2 && losses[0] == 4 && losses[1] == 0 && losses[2] == 4;
    return !works;
}
