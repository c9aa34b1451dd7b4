/* How much memory a long job can count on. */
#ifndef YUT_SYSTEM_MEMORY_H
#define YUT_SYSTEM_MEMORY_H

#include <stdint.h>

/* The least of what the system has free and what limits allow. Linux hands out more than it has and
 * then kills the process, so asking for the memory is no test. */
uint64_t available_memory(void);

#endif
