/* Starting up on POSIX, where there is nothing to set right. */
#include "system/startup.h"

void start_up(int *argc, char ***argv) {
    (void)argc, (void)argv;
}

const char *system_language(void) {
    return "";
}

bool has_own_window(void) {
    return false;
}
