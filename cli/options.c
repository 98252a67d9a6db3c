#include "options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

const char help[] =
    "usage: coin-game [OPTION]... [FILE]\n"
    "Solves the coin game for each row in FILE, or standard input. The default\n"
    "layout is cases; for plain rows use --layout list. `man coin-game` says more.\n"
    "\n"
    "--layout cases         printf '2\\n3\\n10 20 30\\n1\\n100\\n' | coin-game\n"
    "         row           printf '4\\n4 5 1 3\\n' | coin-game --layout row\n"
    "         rows          printf '2 3 8\\n3 1 5 2\\n0\\n' | coin-game --layout rows\n"
    "         list          printf '10 20 30\\n[1, 5, 2]\\n' | coin-game --layout list\n"
    "--print  first         the first player's total (the default)\n"
    "         both          both totals\n"
    "         margin        the first total minus the second\n"
    "         winner-score  the larger total\n"
    "         winner        first or second; a draw goes to first\n"
    "         moves         the line of play, L or R for each turn\n"
    "         game          that line as a table, turn by turn\n"
    "         losses        what each move of --play or --replay lost\n"
    "         table         the textbook table of a short row\n"
    "--method NAME          sweep (the default), or recursion, memo or table\n"
    "--play   LINE          make these first moves, such as LLR, then play perfectly\n"
    "--replay GAMES         play each row as its own line of the file GAMES says\n"
    "--circle               treat each row as a circle, where any coin may open\n"
    "--help                 show this text\n"
    "--version              show the library's version\n";

/* Each in the order of its constants. */
static const char *const layouts[] = {"cases", "row", "rows", "list", NULL};
static const char *const methods[] = {"sweep", "recursion", "memo", "table", NULL};
static const char *const outputs[] = {"first", "both", "margin", "winner-score", "winner",
                                      "moves", "game", "losses", "table",        NULL};

static _Noreturn void refuse_command_line(void) {
    fputs("Try 'coin-game --help'.\n", stderr);
    exit(2);
}

static void refuse_if(bool mistaken, const char *cause) {
    if (!mistaken) return;
    fprintf(stderr, "coin-game: %s.\n", cause);
    refuse_command_line();
}

static int choose(const char *option, const char *const names[]) {
    for (int i = 0; names[i]; i++)
        if (strcmp(optarg, names[i]) == 0) return i;
    fprintf(stderr, "coin-game: %s cannot be '%s'; the choices are", option, optarg);
    for (int i = 0; names[i]; i++) fprintf(stderr, " %s%s", names[i], names[i + 1] ? "," : ".\n");
    refuse_command_line();
}

/* Turns the letters into sides where they stand. */
static void choose_line(options *chosen) {
    uint8_t *sides = (uint8_t *)optarg;
    chosen->play = sides;
    chosen->play_turns = strlen(optarg);
    refuse_if(strspn(optarg, "LRlr") != chosen->play_turns,
              "--play takes only the letters L and R");
    for (size_t turn = 0; turn < chosen->play_turns; turn++)
        sides[turn] = strchr("Ll", optarg[turn]) ? COIN_GAME_SIDE_LEFT : COIN_GAME_SIDE_RIGHT;
}

options parse_options(int argc, char **argv) {
    static const struct option known[] = {
        {"layout", required_argument, NULL, 'l'},
        {"print", required_argument, NULL, 'p'},
        {"method", required_argument, NULL, 'm'},
        {"play", required_argument, NULL, 'y'},
        {"replay", required_argument, NULL, 'r'},
        {"circle", no_argument, NULL, 'c'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {NULL, 0, NULL, 0},
    };
    options chosen = {.layout = LAYOUT_CASES,
                      .output = PRINT_FIRST,
                      .method = COIN_GAME_METHOD_SWEEP,
                      .file = "-"};
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        switch (option) {
        case 'l': chosen.layout = (layout)choose("--layout", layouts); break;
        case 'p': chosen.output = (output)choose("--print", outputs); break;
        case 'm': chosen.method = choose("--method", methods); break;
        case 'y': choose_line(&chosen); break;
        case 'r': chosen.replay = optarg; break;
        case 'c': chosen.circle = true; break;
        case 'h': return (options){.job = SHOW_HELP};
        case 'v': return (options){.job = SHOW_VERSION};
        default: refuse_command_line();
        }
    }
    if (optind < argc) chosen.file = argv[optind++];
    refuse_if(optind < argc, "give one FILE at most; the coins go in it, or on standard input");
    const bool has_moves = chosen.play || chosen.replay;
    refuse_if(chosen.play && chosen.replay, "give the moves by --play or by --replay, not both");
    refuse_if(chosen.replay && strcmp(chosen.replay, "-") == 0 && strcmp(chosen.file, "-") == 0,
              "with --replay -, the rows must come from a FILE");
    refuse_if(chosen.output == PRINT_LOSSES && !has_moves,
              "--print losses needs --play or --replay");
    refuse_if(chosen.output == PRINT_TABLE && (has_moves || chosen.circle),
              "--print table is of the plain row, without --play, --replay or --circle");
    refuse_if(chosen.circle && has_moves,
              "--play and --replay cannot say which coin opens a --circle");
    refuse_if(chosen.circle && chosen.method != COIN_GAME_METHOD_SWEEP,
              "the textbook methods do not solve a --circle");
    return chosen;
}
