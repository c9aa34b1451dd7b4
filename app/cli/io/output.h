/* What the program says, in the user's language, and how it ends. */
#ifndef YUT_CLI_IO_OUTPUT_H
#define YUT_CLI_IO_OUTPUT_H

#include "cli/io/unicode.h"
#include "cli/render/json.h"
#include "system/files.h"
#include "system/terminal.h"

#include <yut/yut.h>

#ifndef COUNT_OF
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#endif

enum { EXIT_ANSWERED = 0, EXIT_JUDGED_WRONG = 1, EXIT_BAD_INPUT = 2, EXIT_UNFINISHED = 3 };
enum { LINE_ROOM = 1024 };

/* Set once, before a command runs. */
extern yut_language language;

/* From now on, teams go by these names. Each may be NULL, for the team's letter. They are copied
 * with escapes, so they may be the user's own text. */
void use_team_names(const char *const names[YUT_MAX_TEAMS]);

/* The names in use, as the library takes them. */
const char *const *team_names(void);

/* A team's name, or else its letter. */
const char *team_name(yut_team team);

/* The program's or the library's message, with its slots unfilled. */
const char *message(const char *key);

/* A message's key, then its arguments. */
typedef struct {
    const char *const *strings;
    size_t count;
} phrase;
#define PHRASE(...)                                                                                \
    ((phrase){(const char *const[]){__VA_ARGS__},                                                  \
              sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *)})

/* Strings that last to the end of the enclosing block. */
#define NUMBER(value) number_text((char[24]){0}, 24, (uint64_t)(value))
#define DECIMAL(value, places) decimal_text((char[32]){0}, 32, value, places)
#define MOVE_TEXT(rules, move) move_text((char[LINE_ROOM]){0}, rules, move)
#define TEXT(...) phrase_text((char[LINE_ROOM]){0}, LINE_ROOM, PHRASE(__VA_ARGS__))
const char *number_text(char *out, size_t room, uint64_t value);
const char *decimal_text(char *out, size_t room, double value, int places);
const char *move_text(char *out, const yut_rules *rules, const yut_move *move);
const char *phrase_text(char *out, size_t room, phrase words);

/* SAY(key, string...) prints a line of results. NOTE and FAIL print to standard error, and FAIL
 * then exits. All three escape their arguments, so these may be the user's own text. */
#define SAY(...) print_phrase(stdout, PHRASE(__VA_ARGS__), "\n")
#define NOTE(...) note(PHRASE(__VA_ARGS__))
#define FAIL(status, ...) fail(status, PHRASE(__VA_ARGS__))
void print_phrase(FILE *stream, phrase words, const char *ending);
void note(phrase words);
_Noreturn void fail(int status, phrase words);

/* Ends the program with EXIT_UNFINISHED, giving errno as the cause. */
_Noreturn void fail_to_write(const char *name);

/* Ends the program with EXIT_UNFINISHED unless the status is YUT_OK, or the pointer is set. */
void require_ok(yut_status status);
void *require_memory(void *pointer);

/* With its bank. The caller frees it. */
char *position_text(const yut_position *position);

/* printf into a new string, which the caller frees. */
#define formatted(...) ((char *)require_memory(new_string(__VA_ARGS__)))

/* Ends the program if standard output has failed. For a closed pipe it does so quietly. */
void flush_output(void);

/* The status that a closed pipe gives from now on, in place of EXIT_UNFINISHED. */
void set_status_if_unheard(int status);

#endif
