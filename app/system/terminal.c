/* The part of terminal.h that is the same on every system. */
#include "system/terminal.h"

#include <stdlib.h>

bool use_colour(void) {
    const char *refused = getenv("NO_COLOR");
    return !(refused && *refused) && is_terminal(stdout);
}
