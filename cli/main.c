/* coin-game: joins the input to the answers. coin-game.1 is its manual. */
#include "options.h"
#include "reader.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static options chosen;
static reader in;
static bool input_may_wait;

static void answer(row *row) {
    game game = {*row, chosen.play, chosen.play_turns, 0};
    if (game.given_turns > row->len)
        fail(row->start, "--play has more moves than the row has coins: %zu and %zu",
             game.given_turns, row->len);
    if (chosen.circle) open_circle(&game);
    report(&game, chosen.output, chosen.method);
}

static size_t read_input(scanner *text, char *bytes, size_t size) {
    if (input_may_wait) {
        answer_if_due(&in);
        fflush(stdout);
        check_output();
    }
    ssize_t count = read(fileno(stdin), bytes, (unsigned)size);
    if (count < 0) fail(text->at, "cannot read: %s", strerror(errno));
    return (size_t)count;
}

static void solve_input(void) {
    bool named = strcmp(chosen.file, "-") != 0;
    if (named && !freopen(chosen.file, "rb", stdin)) {
        fprintf(stderr, "coin-game: %s: cannot open: %s\n", chosen.file, strerror(errno));
        exit(1);
    }
#ifdef _WIN32
    _setmode(fileno(stdin), _O_BINARY); /* or a Ctrl-Z would end the input in silence */
#endif
    struct stat about;
    input_may_wait = fstat(fileno(stdin), &about) != 0 || !S_ISREG(about.st_mode);

    in.layout = chosen.layout;
    in.answer = answer;
    scan_start(&in.text, read_input, named ? chosen.file : "standard input");
    read_rows(&in);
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
