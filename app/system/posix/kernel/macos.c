/* What POSIX leaves to the kernel, on macOS. */
#include "system/posix/kernel.h"

#include <fcntl.h>
#include <unistd.h>

const int UNNAMED_FILE_FLAG = 0;
const int PEAK_MEMORY_UNIT = 1;

/* fsync stops at the drive's own cache, but some file systems offer nothing more. */
bool write_to_disk(int file) {
    return fcntl(file, F_FULLFSYNC) != -1 || fsync(file) == 0;
}

void adopt_orphans(void) {}

void signal_when_orphaned(int signal_number) {
    (void)signal_number;
}
