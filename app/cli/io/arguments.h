/* Options and operands. Each function here ends the program with a message on bad usage. */
#ifndef YUT_CLI_IO_ARGUMENTS_H
#define YUT_CLI_IO_ARGUMENTS_H

#include "cli/io/output.h"

/* An option of one command. A flag sets `*flag`; any other option sets `*value`. */
typedef struct {
    const char *name;
    const char **value;
    bool *flag;
    char letter; /* its short form, if it has one */
} option_spec;

typedef struct {
    char **operands; /* ends with NULL */
    int operand_count;
    int before_dashes;   /* how many of them came before a "--"; all, if there was none */
    yut_options options; /* from --threads and --vectors, with the progress bar */
} arguments;

/* Sets `language` before anything can fail: from --lang wherever it stands, or the environment,
 * or the system. */
void choose_language(int argc, char **argv);

/* argv[0] is the command. `specs` ends with an empty entry. Handles --help and the common options.
 */
arguments parse_arguments(int argc, char **argv, const option_spec *specs);

#define FAIL_USAGE(...) fail_usage(PHRASE(__VA_ARGS__))
_Noreturn void fail_usage(phrase words);
void refuse_together(bool both, const char *first, const char *second);
void limit_operands(const arguments *given, int most);

/* `option` names the option in the message, with its dashes. */
uint64_t whole_option(const char *option, const char *text, uint64_t least, uint64_t most);
double decimal_option(const char *option, const char *text, double above, double below);

/* The value of --seed, or else a short one that differs from run to run. */
uint64_t seed_option(const char *text);

/* The value of --teams, or else two. */
int teams_option(const char *text);

/* For a command that is for two teams, and says so when it is given more. */
void require_two_teams(bool are_more);

/* One of the players from `first` on. */
yut_player player_option(const char *option, const char *text, yut_player first);

/* Bytes, from a number with K, M, G or T after it, each 1024 of the last. */
uint64_t size_option(const char *option, const char *text);

/* Sets `language` from the value of --lang. */
void language_option(const char *text);

/* The index of `text` in `choices`, which ends with NULL. Letter case is ignored. */
int choice_option(const char *option, const char *text, const char *const *choices);

#endif
