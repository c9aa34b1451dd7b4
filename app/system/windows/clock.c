/* Time, from Windows' performance counter. */
#include "system/clock.h"

#include "system/windows/win32.h"

#include <time.h>

double seconds_now(void) {
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return (double)now.QuadPart / (double)rate.QuadPart;
}

/* Windows soon gives a process's number to another, so the milliseconds count too. */
uint64_t fresh_seed(void) {
    return ((uint64_t)time(NULL) + GetTickCount64()) * 1009 + GetCurrentProcessId();
}
