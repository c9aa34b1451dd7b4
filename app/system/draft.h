/* A file's next content, written aside and then put in its place in one step. This is the operating
 * system's half of saving.c. A function that returns false sets errno. */
#ifndef YUT_SYSTEM_DRAFT_H
#define YUT_SYSTEM_DRAFT_H

#include "system/saving.h"

#include <signal.h>

typedef struct {
    FILE *file; /* open for writing and reading */
    const char *target;
    char *name;    /* a hidden one beside the target, which one draft at a time can have */
    bool has_name; /* signals wait while it does, so that none leaves the name behind */
    sigset_t signals_before;
} draft;

/* SAVE_OK if nothing is there, or an ordinary file that may be written. */
save_status check_replaceable(const char *path);

/* Whether the folder of `path` exists, and takes new files. */
bool can_write_beside(const char *path);

/* In bytes. */
uint64_t open_file_size(FILE *file);

/* Starts an empty draft with the target's permissions. If it succeeds, close_draft must follow. */
bool open_draft(draft *next, const char *target);

/* Waits until its bytes are on the disk. */
bool finish_draft(draft *next);

/* From now until the draft is closed, no other draft can replace the target. */
bool reserve_turn(draft *next);

/* Makes the draft the target. */
bool put_in_place(draft *next);

/* Discards a draft that was not put in place. It leaves errno as it was. */
void close_draft(draft *next);

#endif
