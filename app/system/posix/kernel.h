/* What POSIX leaves to each kernel. kernel/ has a file for Linux and one for macOS. */
#ifndef YUT_SYSTEM_POSIX_KERNEL_H
#define YUT_SYSTEM_POSIX_KERNEL_H

#include <stdbool.h>

/* With it, opening a folder makes a file there that has no name. 0 if the kernel cannot. */
extern const int UNNAMED_FILE_FLAG;

/* In bytes, the unit of getrusage's peak of resident memory. */
extern const int PEAK_MEMORY_UNIT;

/* Waits until a power cut cannot lose the file's bytes. On failure it sets errno. */
bool write_to_disk(int file);

/* Where the kernel can, this process becomes the parent of its descendants' orphans. */
void adopt_orphans(void);

/* Where the kernel can, this process gets the signal when its parent dies. */
void signal_when_orphaned(int signal_number);

#endif
