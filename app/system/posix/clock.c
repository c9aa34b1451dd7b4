/* Time, from POSIX clocks. */
#include "system/clock.h"

#include <time.h>
#include <unistd.h>

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint64_t fresh_seed(void) {
    return (uint64_t)time(NULL) * 1009 + (uint64_t)getpid();
}
