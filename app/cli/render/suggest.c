/* Builds the commands that messages suggest. */
#include "cli/render/suggest.h"

#include "system/shell.h"

#include <stdlib.h>

static void add_word(char **command, const char *text) {
    char *word = require_memory(shell_word(text));
    char *longer = formatted("%s %s", *command, word);
    free(word);
    free(*command);
    *command = longer;
}

static void add_option(char **command, const char *option, const char *value) {
    add_word(command, option);
    add_word(command, value);
}

static void add_game(char **command, const yut_rules *rules, double flat) {
    add_option(command, "--rules", YUT_RULES_NAME(rules));
    if (flat != YUT_DEFAULT_FLAT) add_option(command, "--flat", EXACT(flat));
}

char *odds_suggestion(const odds_source *source, const yut_position *position) {
    char *command = formatted("yut odds"), *text = position_text(position);
    add_game(&command, yut_odds_rules(source->odds), yut_odds_flat(source->odds));
    if (source->request.estimate)
        add_word(&command, "--estimate");
    else if (source->request.path)
        add_option(&command, "--table", source->request.path);
    add_word(&command, text);
    free(text);
    return command;
}

char *solve_suggestion(yut_table_info game, const char *path) {
    char *command = formatted("yut solve --pieces %d", game.pieces);
    add_game(&command, game.rules, game.flat);
    if (path) add_option(&command, "-o", path);
    return command;
}

char *resume_suggestion(const char *path) {
    char *command = formatted("yut play");
    add_option(&command, "--load", path);
    add_option(&command, "--save", path);
    return command;
}

char *review_suggestion(const char *path) {
    char *command = formatted("yut review");
    if (*path == '-') add_word(&command, "--");
    add_word(&command, path);
    return command;
}
