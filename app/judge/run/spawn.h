/* Starts a program under a keeper and under limits, and never through a shell. */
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
    const char *folder;  /* to run in, and for its temporary files; NULL to run it as given */
    const char *setting; /* NAME=VALUE for its environment, or NULL */
    process_limits limits;
    int withheld; /* a descriptor that the run must not hold open, or 0 */
} launch;

/* Its standard output and error, and where the keeper writes its wait status as an int. */
enum { OUTPUT, ERRORS, ENDING, PIPES };

/* `input` becomes its standard input, and `pipes` gets the reading ends. Returns the keeper's id,
 * or -1 with errno set if the program could not start. */
pid_t spawn(const launch *what, int input, int pipes[PIPES]);

/* As much of `wanted` bytes as the system lets a stack have. */
uint64_t possible_stack(uint64_t wanted);

#endif
