#include "prompt.h"

#include "input.h"

#include <string.h>
#include <strings.h>

/* The single jamo are what the letters' keys give on a Korean keyboard. */
static const struct {
    reply_kind kind;
    const char *words[4];
} COMMANDS[] = {
    {SAID_HINT, {"h", "hint", "힌트", "ㅗ"}},
    {SAID_UNDO, {"u", "undo", "무르기", "ㅕ"}},
    {SAID_QUIT, {"q", "quit", "그만", "ㅂ"}},
};

static bool read_line(char line[LINE_ROOM]) {
    if (!fgets(line, LINE_ROOM, stdin)) return false;
    size_t size = strlen(line);
    if (size == LINE_ROOM - 1 && line[size - 1] != '\n')
        for (int byte = 0; byte != '\n' && byte != EOF;) byte = getchar();
    while (size && strchr(" \t\r\n", line[size - 1])) line[--size] = '\0';
    return true;
}

static reply understand(const char *text) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        for (size_t j = 0; j < COUNT_OF(COMMANDS[i].words); j++)
            if (strcasecmp(text, COMMANDS[i].words[j]) == 0) return (reply){COMMANDS[i].kind};
    reply said = {SAID_OTHER};
    size_t count;
    input as_number = typed_input("", text), as_throw = typed_input("", text);
    if (yut_read_squares(as_number.reader, &said.number, 1, &count) == YUT_OK)
        said.kind = count ? SAID_NUMBER : SAID_NOTHING;
    else if (yut_read_throws(as_throw.reader, &said.thrown, 1, &count) == YUT_OK)
        said.kind = SAID_THROW;
    const yut_error *error = yut_reader_error(as_throw.reader);
    if (error && strcmp(error->id, "input.back-do") == 0) SAY(error->id, error->found);
    close_input(&as_number);
    close_input(&as_throw);
    return said;
}

reply ask(phrase prompt) {
    char line[LINE_ROOM];
    print_phrase(stdout, prompt, " ");
    flush_output();
    bool has_line = read_line(line);
    if (!has_line || !is_terminal(stdin)) putchar('\n');
    return has_line ? understand(line + strspn(line, " \t")) : (reply){SAID_QUIT};
}
