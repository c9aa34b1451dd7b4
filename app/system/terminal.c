/* The standard streams, on POSIX. */
#include "system/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool is_terminal(FILE *stream) {
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

bool use_colour(void) {
    const char *refused = getenv("NO_COLOR");
    return !(refused && *refused) && is_terminal(stdout);
}

void print_bytes(const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) putchar_unlocked(bytes[i]);
}
