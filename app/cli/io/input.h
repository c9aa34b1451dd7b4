/* A reader over a file, standard input or typed text, with a name for its errors. */
#ifndef YUT_CLI_IO_INPUT_H
#define YUT_CLI_IO_INPUT_H

#include "cli/io/output.h"

typedef struct {
    yut_reader *reader;
    const char *name;
    FILE *file; /* NULL for typed text */
    int read_error;
    bool is_intact;       /* known to have lost no letters on its way */
    bool names_its_rules; /* as a record does; otherwise --rules chooses them */
    /* If set, called before each wait for more of the file, to print any answers that are due. */
    void (*catch_up)(void *context);
    void *context;
} input;

/* A NULL path, or "-", is standard input. `in` must stay where it is until it is closed. */
void open_input(input *in, const char *path);
input typed_input(const char *name, const char *text);
void close_input(input *in);

/* Takes the status of a yut_read_* call: true for YUT_OK, false for YUT_END, and any error ends the
 * program with its message. */
bool was_read(const input *in, yut_status status);

/* What was wrong, after YUT_ERROR_INPUT. */
#define CAUSE_TEXT(in) cause_text((char[LINE_ROOM]){0}, in)
const char *cause_text(char *out, const input *in);

/* For typed text that is read in one call: was_read, then close_input. */
void finish_input(input *in, yut_status status);

/* The value of --rules; `fallback` if the text is NULL. */
const yut_rules *rules_option(const char *text, const yut_rules *fallback);

/* The words with a space between each two. The caller frees it. */
char *join_words(char *const *words);

#endif
