/* Child processes: starting them under limits, passing bytes to and from them, and ending all that
 * they started. None goes through a shell, but for a batch file on Windows. Each belongs to
 * the thread that started it. */
#ifndef YUT_SYSTEM_PROCESS_H
#define YUT_SYSTEM_PROCESS_H

#include "system/list.h"

/* The limits of a process and all its descendants together. A 0 leaves one unset. */
typedef struct {
    double seconds, idle_seconds; /* of CPU time, and of sleeping or waiting */
    uint64_t resident, stack;     /* bytes of memory */
    uint64_t written;             /* bytes that go to files */
} process_limits;

typedef struct {
    const char *const *argv;
    const char *folder;          /* to run in; NULL for the current one */
    const char *const *settings; /* NAME=VALUE to set, or NAME to unset, then NULL; may be NULL */
    process_limits limits;

    /* Standard input is this file, or else a pipe that holds this short text and then ends. With
     * neither, it is a pipe that takes the process's `unsent`. */
    const char *input_path;
    const text *input;
} launch;

typedef enum { WITHIN_LIMITS, TOO_SLOW, TOO_IDLE, TOO_LARGE, WROTE_TOO_MUCH } excess;

typedef struct {
    text output, errors; /* the caller may drop bytes from them, and frees them in the end */
    text unsent;         /* bytes on their way to its input */
    bool output_has_ended;
    bool is_over; /* it has ended or broken a limit, so end_process is due */

    /* These are complete after end_process. */
    excess exceeded;
    int exit_status, signal; /* on Windows, a crash gives the signal that it would on POSIX */
    double seconds, idle_seconds;
    uint64_t peak_bytes;
    bool peak_is_bound; /* it was too small to measure, and used at most that */
    bool left_input;    /* it took no byte of a file or a text through its standard input */

    struct process_handles *handles; /* NULL unless it is running */
} process;

enum { MOST_AWAITED = 128 };

/* False, with errno set, if it could not start: ENOEXEC for a file that is no program. */
bool start_process(process *child, const launch *what);

/* Waits a twentieth of a second at most, until any of the running ones has news. Then it passes
 * some bytes each way, and holds them to their limits. `count` is at most MOST_AWAITED. */
void await_processes(process *children, int count);

/* Ends the pipe that takes `unsent`. */
void close_process_input(process *child);

/* Kills whatever is left of it, and takes its last output. Does nothing if it is not running. */
void end_process(process *child);

/* A few English words. */
const char *signal_meaning(int number);

/* A regular file that may be run. */
bool is_executable(const char *path);

/* The program that a bare name stands for, which the caller frees; NULL if PATH has none. */
char *find_on_path(const char *name);

/* As much of `wanted` bytes as the system lets a stack have. */
uint64_t possible_stack(uint64_t wanted);

/* For a program that was just built. On Windows its file sets the size of its stack, and no limit
 * does, so this changes the file. */
void give_stack(const char *program, uint64_t bytes);

#endif
