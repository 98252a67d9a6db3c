/* coin-game: joins the input to the answers. coin-game.1 is its manual. */
#include "options.h"
#include "reader.h"
#include "replay.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    FILE *file;
    const char *name;
    bool may_wait;
} input;

static options chosen;
static input rows_input, games_input;
static reader in;
static scanner games;

static void answer(row *row) {
    /* Field by field: one wide load of what was only just stored would stall the CPU. */
    game game = {{row->coins, row->len, row->start}, chosen.play, chosen.play_turns, 0};
    if (game.given_turns > row->len)
        fail(row->start, "--play has more moves than the row has coins: %zu and %zu",
             game.given_turns, row->len);
    uint8_t *replayed = NULL;
    if (chosen.replay) {
        replayed = allocate(&game, row->len);
        game.given = replayed;
        game.given_turns = row->len;
        read_game(&games, row, replayed);
    }
    if (chosen.circle) open_circle(&game);
    report(&game, chosen.output, chosen.method);
    free(replayed);
}

static size_t read_input(scanner *text, char *bytes, size_t size) {
    const input *from = text == &games ? &games_input : &rows_input;
    if (from->may_wait) {
        answer_if_due(&in);
        fflush(stdout);
        check_output();
    }
    ssize_t count = read(fileno(from->file), bytes, (unsigned)size);
    if (count < 0) fail(text->at, "cannot read: %s", strerror(errno));
    return (size_t)count;
}

static input open_input(const char *path) {
    const bool named = strcmp(path, "-") != 0;
    FILE *file = named ? fopen(path, "rb") : stdin;
    if (!file) {
        fprintf(stderr, "coin-game: %s: cannot open: %s\n", path, strerror(errno));
        exit(1);
    }
#ifdef _WIN32
    _setmode(fileno(file), _O_BINARY); /* or a Ctrl-Z would end the input in silence */
#endif
    struct stat about;
    const bool may_wait = fstat(fileno(file), &about) != 0 || !S_ISREG(about.st_mode);
    return (input){file, named ? path : "standard input", may_wait};
}

static void solve_input(void) {
    rows_input = open_input(chosen.file);
    if (chosen.replay) {
        games_input = open_input(chosen.replay);
        scan_start(&games, read_input, games_input.name);
    }
    in.layout = chosen.layout;
    in.answer = answer;
    scan_start(&in.text, read_input, rows_input.name);
    read_rows(&in);
    if (chosen.replay) expect_no_game(&games);
    free(in.row.coins);
}

int main(int argc, char **argv) {
    chosen = parse_options(argc, argv);
    switch (chosen.job) {
    case SOLVE: solve_input(); break;
    case SHOW_HELP: fputs(help, stdout); break;
    case SHOW_VERSION: printf("coin-game %s\n", coin_game_version()); break;
    }
    fflush(stdout);
    check_output();
}
