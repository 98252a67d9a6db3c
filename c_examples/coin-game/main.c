/* coin-game: the command line. coin-game.1 is its manual. */
#include "report.h"

#include <coin_game.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

static const char help[] =
    "usage: coin-game [--layout LAYOUT] [--print WHAT] [--method METHOD] [FILE]\n"
    "\n"
    "Two perfect players alternately take a coin from either end of a row. Reads rows\n"
    "of whole numbers from FILE, or standard input, and prints a line for each.\n"
    "\n"
    "--layout LAYOUT\n"
    "  cases         the number of rows, then each row's length and values (default)\n"
    "                  printf '2\\n3\\n10 20 30\\n1\\n100\\n' | coin-game\n"
    "  row           a length, then that many values\n"
    "                  printf '4\\n4 5 1 3\\n' | coin-game --layout row\n"
    "  list          a row on each line, with no counts\n"
    "                  printf '10 20 30\\n[1, 5, 2]\\n' | coin-game --layout list\n"
    "\n"
    "--print WHAT\n"
    "  first         the first player's total (default)\n"
    "  both          both totals\n"
    "  margin        the first total minus the second\n"
    "  winner-score  the larger total\n"
    "  winner        first or second; a draw goes to first\n"
    "  moves         an optimal line of play, L or R for each turn\n"
    "  game          that line as a table, turn by turn\n"
    "\n"
    "--method METHOD\n"
    "  sweep         one pass, any length (default)\n"
    "  recursion     textbook: plain recursion, for short rows\n"
    "  memo          textbook: memoised recursion\n"
    "  table         textbook: a bottom-up table\n"
    "\n"
    "--help          show this text\n"
    "--version       show the library's version\n";

/* Each in the order of its constants. */
static const char *const layouts[] = {"cases", "row", "list", NULL};
static const char *const methods[] = {"sweep", "recursion", "memo", "table", NULL};
static const char *const outputs[] = {"first",  "both",  "margin", "winner-score",
                                      "winner", "moves", "game",   NULL};

typedef struct {
    layout layout;
    output output;
    int32_t method;
    const char *file;
} options;

static _Noreturn void refuse_command_line(void) {
    fputs("Try 'coin-game --help'.\n", stderr);
    exit(2);
}

static int choose(const char *option, const char *const names[]) {
    for (int i = 0; names[i]; i++)
        if (strcmp(optarg, names[i]) == 0) return i;
    fprintf(stderr, "coin-game: %s cannot be '%s'; the choices are", option, optarg);
    for (int i = 0; names[i]; i++) fprintf(stderr, " %s%s", names[i], names[i + 1] ? "," : ".\n");
    refuse_command_line();
}

/* Output is buffered, so a write may fail as late as this. */
static _Noreturn void finish(void) {
    if (!ferror(stdout) && fclose(stdout) == 0) exit(0);
    fprintf(stderr, "coin-game: cannot write to standard output: %s\n", strerror(errno));
    exit(1);
}

static options parse_options(int argc, char **argv) {
    static const struct option known[] = {
        {"layout", required_argument, NULL, 'l'}, {"print", required_argument, NULL, 'p'},
        {"method", required_argument, NULL, 'm'}, {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},      {NULL, 0, NULL, 0},
    };
    options chosen = {LAYOUT_CASES, PRINT_FIRST, COIN_GAME_METHOD_SWEEP, "-"};
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        switch (option) {
        case 'l': chosen.layout = (layout)choose("--layout", layouts); break;
        case 'p': chosen.output = (output)choose("--print", outputs); break;
        case 'm': chosen.method = choose("--method", methods); break;
        case 'h': fputs(help, stdout); finish();
        case 'v': printf("coin-game %s\n", coin_game_version()); finish();
        default: refuse_command_line();
        }
    }
    if (optind < argc) chosen.file = argv[optind++];
    if (optind < argc) {
        fputs("coin-game: give one FILE at most; the coins go in it, or on standard input.\n",
              stderr);
        refuse_command_line();
    }
    return chosen;
}

static void handle_row(const row *row, void *context) {
    const options *chosen = context;
    report(row, chosen->output, chosen->method);
    if (ferror(stdout)) fail(row->start, "cannot write to standard output: %s", strerror(errno));
}

int main(int argc, char **argv) {
    options chosen = parse_options(argc, argv);
#ifdef _WIN32
    _setmode(0, _O_BINARY); /* or a Ctrl-Z would end the input in silence */
#endif
    bool named = strcmp(chosen.file, "-") != 0;
    if (named && !freopen(chosen.file, "rb", stdin)) {
        fprintf(stderr, "coin-game: %s: cannot open: %s\n", chosen.file, strerror(errno));
        return 1;
    }
    scanner text = scan_start(stdin, named ? chosen.file : "standard input");
    row buffer = {0};
    read_rows(&text, chosen.layout, &buffer, handle_row, &chosen);
    free(buffer.coins);
    finish();
}
