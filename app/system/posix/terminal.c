/* The standard streams, on POSIX. */
#include "system/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool is_terminal(FILE *stream) {
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

void print_bytes(const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) putchar_unlocked(bytes[i]);
}

void print_text(FILE *stream, const char *text) {
    fputs(text, stream);
}

bool is_piped_by_powershell(void) {
    return false;
}

bool has_reader_left(void) {
    return errno == EPIPE;
}
