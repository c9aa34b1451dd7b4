/* The yut program: it chooses the language, and runs one command. */
#include "cli/commands/commands.h"
#include "cli/games/offer.h"
#include "cli/io/arguments.h"
#include "system/startup.h"

#include <string.h>

static const struct {
    const char *name;
    command_fn *run;
} COMMANDS[] = {
    {"check", check_command},   {"dice", dice_command},   {"board", board_command},
    {"odds", odds_command},     {"solve", solve_command}, {"play", play_command},
    {"review", review_command}, {"match", match_command}, {"judge", judge_command},
    {"gen", gen_command},       {"rules", rules_command},
};

static int run_command(int argc, char **argv) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (strcmp(argv[0], COMMANDS[i].name) == 0) return COMMANDS[i].run(argc, argv);
    FAIL_USAGE("usage.command", argv[0]);
}

/* --lang may come before the command. */
static int first_after_language(int argc, char **argv) {
    if (argc > 2 && strcmp(argv[1], "--lang") == 0) {
        language_option(argv[2]);
        return 3;
    }
    if (argc > 1 && strncmp(argv[1], "--lang=", strlen("--lang=")) == 0) {
        language_option(argv[1] + strlen("--lang="));
        return 2;
    }
    return 1;
}

static int dispatch(int argc, char **argv) {
    if (argc <= 0 && has_own_window()) return offer_games();
    if (argc <= 0) {
        print_phrase(stderr, PHRASE("help.yut"), "\n");
        return EXIT_BAD_INPUT;
    }
    bool is_help = strcmp(argv[0], "help") == 0;
    if (is_help && argc > 1 && argv[1][0] != '-')
        return run_command(2, (char *[]){argv[1], (char[]){"--help"}, NULL});
    if (is_help || strcmp(argv[0], "--help") == 0 || strcmp(argv[0], "-h") == 0)
        SAY("help.yut");
    else if (strcmp(argv[0], "--version") == 0)
        printf("yut %s\n", yut_version());
    else
        return run_command(argc, argv);
    return EXIT_ANSWERED;
}

int main(int argc, char **argv) {
    start_up(&argc, &argv);
    choose_language(argc, argv);
    int first = first_after_language(argc, argv);
    int status = dispatch(argc - first, argv + first);
    flush_output();
    return status;
}
