/* Whether a person is at the other end of a stream, on POSIX. */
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
