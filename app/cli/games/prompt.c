/* Reads a line from a player, and tells a command from a number. */
#include "cli/games/prompt.h"

#include "cli/io/input.h"

#include <string.h>
#include <strings.h>

/* Far more than there are moves, so that a wrong number is still taken for a number. */
enum { LARGEST_NUMBER = 9999 };

/* The single jamo are what the letters' keys give on a Korean keyboard. */
static const struct {
    reply_kind kind;
    const char *words[4];
} COMMANDS[] = {
    {SAID_HINT, {"h", "hint", "힌트", "ㅗ"}},
    {SAID_UNDO, {"u", "undo", "무르기", "ㅕ"}},
    {SAID_QUIT, {"q", "quit", "그만", "ㅂ"}},
};

/* A byte at a time, so that nothing after the line is taken. A long line is cut. */
static bool read_line(char line[LINE_ROOM]) {
    size_t size = 0;
    for (char byte = 0; byte != '\n' && read_available(stdin, &byte, 1) == 1;)
        if (size < LINE_ROOM - 1) line[size++] = byte;
    bool has_line = size > 0;
    while (size && strchr(" \t\r\n", line[size - 1])) size--;
    line[size] = '\0';
    return has_line;
}

static reply_kind understand(const char *text, int *number) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        for (size_t j = 0; j < COUNT_OF(COMMANDS[i].words); j++)
            if (strcasecmp(text, COMMANDS[i].words[j]) == 0) return COMMANDS[i].kind;
    size_t count;
    input in = typed_input("", text);
    yut_status status = yut_read_plan(in.reader, LARGEST_NUMBER, number, 1, &count);
    close_input(&in);
    if (status != YUT_OK) return SAID_OTHER;
    return count ? SAID_NUMBER : SAID_NOTHING;
}

reply ask(phrase prompt) {
    reply said = {SAID_QUIT};
    print_phrase(stdout, prompt, " ");
    flush_output();
    bool has_line = read_line(said.text);
    if (!has_line || !is_terminal(stdin)) putchar('\n');
    if (has_line) said.kind = understand(said.text + strspn(said.text, " \t"), &said.number);
    return said;
}
