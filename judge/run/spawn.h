/* Starts a program in a process group of its own, under limits, and never through a shell. */
#ifndef YUT_JUDGE_SPAWN_H
#define YUT_JUDGE_SPAWN_H

#include <stdint.h>
#include <sys/types.h>

typedef struct {
    double seconds;                          /* of CPU time */
    uint64_t resident, address_space, stack; /* bytes; 0 leaves the last two as they are */
} process_limits;

typedef struct {
    const char *const *argv;
    const char *folder; /* to run in, and for its temporary files; NULL to run it as given */
    const char *input;  /* the file that is its standard input */
    process_limits limits;
} launch;

/* `streams` gets the pipes from its standard output and error. Returns its id, or -1 with errno
 * set if it could not start. */
pid_t spawn(const launch *what, int streams[2]);

/* As much of `wanted` bytes as the system lets a stack have. */
uint64_t possible_stack(uint64_t wanted);

#endif
