/* Play against the library in a terminal: `play` deals a row, `play 3 7 2 3` uses yours. */
#include <coin_game.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Within these limits no total overflows, so only the review can fail, for want of memory. */
enum { MAX_COINS = 100, MAX_VALUE = 1000000000, DEALT_COINS = 8, NO_ANSWER = -1 };

static const char *const side_names[] = {"left", "right"};

static int32_t best_move(const int64_t *row, size_t len) {
    int32_t side = COIN_GAME_SIDE_LEFT;
    coin_game_best_move(row, len, &side);
    return side;
}

/* Reads a line, in lower case and without its spaces. Returns 0 at the end of input. */
static int read_answer(char *answer, size_t size) {
    size_t len = 0;
    int c;
    while ((c = getchar()) != EOF && c != '\n')
        if (!isspace(c) && len + 1 < size) answer[len++] = (char)tolower(c);
    answer[len] = '\0';
    return c != EOF || len > 0;
}

static int means(const char *answer, const char *word) {
    return *answer && strncmp(answer, word, strlen(answer)) == 0;
}

static int32_t ask(const int64_t *row, size_t len) {
    for (;;) {
        char answer[16];
        printf("Your move (L, R, H for a hint, Q to quit): ");
        fflush(stdout);
        if (!read_answer(answer, sizeof answer) || means(answer, "quit")) return NO_ANSWER;
        if (means(answer, "left")) return COIN_GAME_SIDE_LEFT;
        if (means(answer, "right")) return COIN_GAME_SIDE_RIGHT;
        if (means(answer, "hint") || means(answer, "?"))
            printf("Hint: take the %s coin.\n", side_names[best_move(row, len)]);
        else
            puts("Please type L for the left coin or R for the right one.");
    }
}

/* Stores the moves in `sides`, and returns how many were made. */
static size_t play(const int64_t *row, size_t len, uint8_t *sides) {
    int64_t yours = 0, mine = 0;
    size_t turns = 0;
    for (int your_turn = 1; len > 0; your_turn = !your_turn, len--) {
        if (your_turn) {
            printf("\nYou have %" PRId64 ", I have %" PRId64 ". The row:", yours, mine);
            for (size_t i = 0; i < len; i++) printf(" %" PRId64, row[i]);
            putchar('\n');
        }
        int32_t side = your_turn ? ask(row, len) : best_move(row, len);
        if (side == NO_ANSWER) {
            puts("\nThe game ends unfinished.");
            return turns;
        }
        sides[turns++] = (uint8_t)side;
        int64_t coin = side == COIN_GAME_SIDE_LEFT ? *row++ : row[len - 1];
        *(your_turn ? &yours : &mine) += coin;
        printf("%s take %" PRId64 " from the %s.\n", your_turn ? "You" : "I", coin,
               side_names[side]);
    }
    printf("\nYou have %" PRId64 ", I have %" PRId64 ". %s\n", yours, mine,
           yours > mine   ? "You win!"
           : yours < mine ? "I win."
                          : "A draw goes to you.");
    return turns;
}

static void review(const int64_t *row, size_t len, const uint8_t *sides, size_t turns) {
    int64_t losses[MAX_COINS];
    coin_game_status status = coin_game_review(row, len, sides, turns, losses);
    if (status != COIN_GAME_OK) {
        fprintf(stderr, "play: %s\n", coin_game_status_message(status));
        exit(1);
    }
    int flawless = turns > 0;
    for (size_t turn = 0; turn < turns; turn += 2) {
        if (losses[turn] == 0) continue;
        flawless = 0;
        printf("Your move %zu, from the %s, lost %" PRId64 ".\n", turn / 2 + 1,
               side_names[sides[turn]], losses[turn]);
    }
    if (flawless) puts("None of your moves lost anything.");
}

int main(int argc, char **argv) {
    int64_t row[MAX_COINS];
    size_t len = 0;
    for (int arg = 1; arg < argc; arg++) {
        char *end;
        long long value = strtoll(argv[arg], &end, 10);
        if (len == MAX_COINS || end == argv[arg] || *end || value < -MAX_VALUE ||
            value > MAX_VALUE) {
            fprintf(stderr, "usage: play [COIN]...\nUp to %d whole numbers, from -%d to %d.\n",
                    MAX_COINS, MAX_VALUE, MAX_VALUE);
            return 2;
        }
        row[len++] = value;
    }
    if (len == 0) {
        srand((unsigned)time(NULL));
        while (len < DEALT_COINS) row[len++] = 1 + rand() % 20;
    }

    puts("We take turns to take a coin from either end. The larger total wins. You start.");
    uint8_t sides[MAX_COINS];
    size_t turns = play(row, len, sides);
    printf("Perfect play would have scored you %" PRId64 ".\n", coin_game_max(row, len));
    review(row, len, sides, turns);
    return 0;
}
