/* How much memory a long job can count on. */
#ifndef YUT_SYSTEM_MEMORY_H
#define YUT_SYSTEM_MEMORY_H

#include <stdint.h>

/* The least of what the system has free and what limits allow. Linux hands out more than it has and
 * then kills the process, so asking for the memory is no test. */
uint64_t available_memory(void);

/* The bytes that the tightest of a process's control groups, and of those above them, has left.
 * `membership` is the file that lists its groups, and `mounts` the folder that holds them. */
uint64_t room_in_groups(const char *membership, const char *mounts);

#endif
