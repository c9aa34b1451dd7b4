/* What POSIX leaves to the kernel, on Linux. */
#include "system/posix/kernel.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

const int UNNAMED_FILE_FLAG = O_TMPFILE;
const int PEAK_MEMORY_UNIT = 1024;

bool write_to_disk(int file) {
    return fsync(file) == 0;
}

void adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void signal_when_orphaned(int signal_number) {
    prctl(PR_SET_PDEATHSIG, signal_number);
}
