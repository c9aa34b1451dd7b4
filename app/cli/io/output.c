/* Prints messages with their slots filled, and ends the program on an error. */
#include "cli/io/output.h"

#include "cli/io/progress.h"
#include "cli/messages/catalogue.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENTS = 10 };

yut_language language;

static char *names_in_use[YUT_MAX_TEAMS];

void use_team_names(const char *const names[YUT_MAX_TEAMS]) {
    for (int team = 0; team < YUT_MAX_TEAMS; team++) {
        free(names_in_use[team]);
        names_in_use[team] = names[team] ? require_memory(escaped_copy(names[team])) : NULL;
    }
}

const char *const *team_names(void) {
    return (const char *const *)names_in_use;
}

const char *team_name(yut_team team) {
    return yut_team_name(team_names(), team);
}

const char *message(const char *key) {
    return yut_message_from(catalogue, language, key);
}

const char *number_text(char *out, size_t room, uint64_t value) {
    snprintf(out, room, "%" PRIu64, value);
    return out;
}

const char *decimal_text(char *out, size_t room, double value, int places) {
    snprintf(out, room, "%.*f", places, value);
    return out;
}

const char *move_text(char *out, const yut_rules *rules, const yut_move *move) {
    yut_describe_game_move(out, LINE_ROOM, language, rules, team_names(), move);
    return out;
}

char *position_text(const yut_position *position) {
    size_t room = yut_write_full_position(NULL, 0, position) + 1;
    char *text = require_memory(malloc(room));
    yut_write_full_position(text, room, position);
    return text;
}

const char *phrase_text(char *out, size_t room, phrase words) {
    yut_format(out, room, language, message(words.strings[0]), words.strings + 1, words.count - 1);
    return out;
}

/* The arguments that could be copied. Short of memory there are fewer, since reporting that would
 * lead back here. */
static size_t escape_arguments(phrase words, char *copies[MOST_ARGUMENTS]) {
    size_t count = 0;
    for (; count + 1 < words.count && count < MOST_ARGUMENTS; count++) {
        copies[count] = escaped_copy(words.strings[count + 1]);
        if (!copies[count]) break;
    }
    return count;
}

void print_phrase(FILE *stream, phrase words, const char *ending) {
    char *copies[MOST_ARGUMENTS];
    size_t count = escape_arguments(words, copies);
    const char *const *arguments = (const char *const *)copies;
    const char *pattern = message(words.strings[0]);
    size_t room = yut_format(NULL, 0, language, pattern, arguments, count) + 1;
    char *text = malloc(room);
    if (text) yut_format(text, room, language, pattern, arguments, count);
    print_text(stream, text ? text : pattern);
    print_text(stream, ending);
    free(text);
    for (size_t i = 0; i < count; i++) free(copies[i]);
}

void note(phrase words) {
    clear_progress();
    fflush(stdout);
    fputs("yut: ", stderr);
    print_phrase(stderr, words, "\n");
}

void fail(int status, phrase words) {
    note(words);
    exit(status);
}

void fail_to_write(const char *name) {
    const char *cause = strerror(errno);
    FAIL(EXIT_UNFINISHED, "error.write", name, cause);
}

void require_ok(yut_status status) {
    if (status == YUT_ERROR_MEMORY) FAIL(EXIT_UNFINISHED, "error.memory");
    if (status != YUT_OK) FAIL(EXIT_UNFINISHED, "error.internal", yut_status_text(status));
}

void *require_memory(void *pointer) {
    if (!pointer) FAIL(EXIT_UNFINISHED, "error.memory");
    return pointer;
}

static int status_if_unheard = EXIT_UNFINISHED;

void set_status_if_unheard(int status) {
    status_if_unheard = status;
}

void flush_output(void) {
    if (fflush(stdout) == 0 && !ferror(stdout)) return;
    if (has_reader_left()) exit(status_if_unheard);
    fail_to_write(message("name.stdout"));
}
