/* How much memory a long job can count on, on Windows. */
#include "system/memory.h"

#include "system/list.h"
#include "system/windows/win32.h"

/* The second is what this process may yet commit. */
uint64_t available_memory(void) {
    MEMORYSTATUSEX memory = {sizeof memory};
    if (!GlobalMemoryStatusEx(&memory)) return UINT64_MAX;
    return MIN(memory.ullAvailPhys, memory.ullAvailPageFile);
}
