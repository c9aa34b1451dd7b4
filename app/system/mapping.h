/* A file seen as memory, so that a look-up in a large table reads only the pages that it needs. */
#ifndef YUT_SYSTEM_MAPPING_H
#define YUT_SYSTEM_MAPPING_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    void *bytes; /* read-only; NULL for an empty file, and for what is no ordinary file */
    size_t size;
} mapped_file;

/* Maps a file for scattered reads. On failure it returns false and sets errno. */
bool map_file(const char *path, mapped_file *mapped);

/* Says that the file will now be read from its start to its end. */
void expect_reading_in_order(const mapped_file *mapped);

/* Does nothing if nothing is mapped. */
void unmap_file(mapped_file *mapped);

/* Reading a mapped file that was cut, or whose disk fails, crashes the process. This has `handler`
 * run in place of that. It is a signal handler, and must end the process. */
void on_mapping_lost(void (*handler)(int));

#endif
