/* The part of memory.c that a test can give files of its own. */
#ifndef YUT_SYSTEM_POSIX_CONTROL_GROUPS_H
#define YUT_SYSTEM_POSIX_CONTROL_GROUPS_H

#include <stdint.h>

/* The bytes that the tightest of a process's control groups, and of those above them, has left.
 * `membership` is the file that lists its groups, and `mounts` the folder that holds them. */
uint64_t room_in_groups(const char *membership, const char *mounts);

#endif
