/* Saving a file so that nothing is lost. Everything that the program or the Python package writes
 * for a user goes through here, under one rule: a file is replaced only by the continuation of what
 * it holds, unless the user insists.
 *
 * Claim the file before doing any work, then save as often as needed. Each save appears whole or
 * not at all, keeps the file's permissions, and is refused if anyone has changed the file since. */
#ifndef YUT_SYSTEM_SAVING_H
#define YUT_SYSTEM_SAVING_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum {
    SAVE_OK,
    SAVE_FAILED,        /* errno has the cause */
    SAVE_NOT_A_FILE,    /* a folder, a pipe or a device */
    SAVE_READ_ONLY,     /* refused even by force */
    SAVE_OTHER_CONTENT, /* it holds something that is not being continued */
    SAVE_CHANGED,       /* it was changed after the claim, or after the last save */
} save_status;

/* Enough of a file's content to notice a change. All zero for a missing or an empty file. */
typedef struct {
    uint64_t size, hash;
} fingerprint;

typedef struct {
    char *path;       /* with symbolic links followed */
    fingerprint seen; /* at the claim, or at the last save */
} file_claim;

/* Reads what a file holds, and says whether what will be saved continues it. */
typedef bool continues_fn(void *context, FILE *old);

/* For --force, and for a file that the caller goes on to load. */
continues_fn continues_anything;

/* Checks that `path` can be saved to, and changes nothing. A missing or an empty file may always be
 * claimed, and any other only if `continues` is given and agrees. After an error there is nothing
 * to release. */
save_status claim_file(const char *path, continues_fn *continues, void *context, file_claim *claim);

/* Writes the new content. On failure it returns false and leaves the cause in errno. */
typedef bool content_fn(void *context, FILE *file);

/* Replaces the file with what `write` writes. After an error the file is as it was. */
save_status save_content(file_claim *claim, content_fn *write, void *context);

/* The same for content that is in memory. */
save_status save_bytes(file_claim *claim, const void *bytes, size_t size);

/* Removes the file, unless it has been changed. */
save_status remove_claimed(file_claim *claim);

/* Frees the claim's memory. */
void release_claim(file_claim *claim);

/* A file that is only looked at has the fingerprint that a claim would give it. */
save_status take_fingerprint(const char *path, fingerprint *print);

#endif
