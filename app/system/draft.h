/* A file's next content, written aside and then put in its place in one step. This is the operating
 * system's half of saving.c. A function that returns false sets errno. */
#ifndef YUT_SYSTEM_DRAFT_H
#define YUT_SYSTEM_DRAFT_H

#include "system/saving.h"

typedef struct draft draft;

/* SAVE_OK if nothing is there, or an ordinary file that may be written. */
save_status check_replaceable(const char *path);

/* Whether the folder of `path` exists, and takes new files. */
bool can_write_beside(const char *path);

/* In bytes. */
uint64_t open_file_size(FILE *file);

/* Starts an empty draft with the target's permissions. Unless it returns NULL, close_draft must
 * follow. */
draft *open_draft(const char *target);

/* Open for writing and reading. */
FILE *draft_file(const draft *next);

/* Waits until its bytes are on the disk. */
bool finish_draft(draft *next);

/* From now until the draft is closed, no other draft can replace the target. */
bool reserve_turn(draft *next);

/* Makes the draft the target. */
bool put_in_place(draft *next);

/* Discards a draft that was not put in place. It leaves errno as it was. */
void close_draft(draft *next);

#endif
