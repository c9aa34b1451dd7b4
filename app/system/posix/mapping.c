/* A file seen as memory, with mmap. */
#include "system/mapping.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static bool map_descriptor(int file, mapped_file *mapped) {
    struct stat about;
    if (fstat(file, &about) != 0) return false;
    if (!S_ISREG(about.st_mode) || !about.st_size) return true;
    void *bytes = mmap(NULL, (size_t)about.st_size, PROT_READ, MAP_SHARED, file, 0);
    if (bytes == MAP_FAILED) return false;
    *mapped = (mapped_file){bytes, (size_t)about.st_size};
    /* Reading ahead would fetch megabytes for each look-up. */
    posix_madvise(bytes, mapped->size, POSIX_MADV_RANDOM);
    return true;
}

bool map_file(const char *path, mapped_file *mapped) {
    *mapped = (mapped_file){0};
    /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) return false;
    bool is_mapped = map_descriptor(file, mapped);
    close(file);
    return is_mapped;
}

void expect_reading_in_order(const mapped_file *mapped) {
    posix_madvise(mapped->bytes, mapped->size, POSIX_MADV_SEQUENTIAL);
}

void unmap_file(mapped_file *mapped) {
    if (mapped->bytes) munmap(mapped->bytes, mapped->size);
    *mapped = (mapped_file){0};
}

void on_mapping_lost(void (*handler)(int)) {
    signal(SIGBUS, handler);
}
