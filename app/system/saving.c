/* Saving a file so that nothing is lost: the rule. Each system's draft.c does the writing. */
#include "system/saving.h"

#include "system/draft.h"
#include "system/files.h"

#include <errno.h>
#include <stdlib.h>

/* More than any record or input. A table is larger, but its first bytes are a checksum. */
enum { MOST_BYTES_HASHED = 16 << 20 };

/* FNV-1a, started from 0 so that an empty file has the fingerprint of a missing one. */
static bool read_fingerprint(FILE *file, fingerprint *print) {
    unsigned char bytes[4096];
    *print = (fingerprint){0};
    rewind(file);
    for (size_t hashed = 0; hashed < MOST_BYTES_HASHED && !feof(file);) {
        size_t count = fread(bytes, 1, sizeof bytes, file);
        if (ferror(file)) return false;
        for (size_t i = 0; i < count; i++) print->hash = (print->hash ^ bytes[i]) * 0x100000001b3;
        hashed += count;
    }
    print->size = open_file_size(file);
    return true;
}

/* Takes a file's fingerprint, and asks `continues` about one that holds anything. */
static save_status inspect(const char *path, continues_fn *continues, void *context,
                           fingerprint *print) {
    *print = (fingerprint){0};
    FILE *old = open_to_read(path);
    if (!old) return errno == ENOENT ? SAVE_OK : SAVE_FAILED;
    save_status status = read_fingerprint(old, print) ? SAVE_OK : SAVE_FAILED;
    rewind(old);
    if (status == SAVE_OK && print->size && !(continues && continues(context, old)))
        status = SAVE_OTHER_CONTENT;
    fclose(old);
    return status;
}

bool continues_anything(void *context, FILE *old) {
    (void)context, (void)old;
    return true;
}

save_status take_fingerprint(const char *path, fingerprint *print) {
    return inspect(path, continues_anything, NULL, print);
}

save_status claim_file(const char *path, continues_fn *continues, void *context,
                       file_claim *claim) {
    *claim = (file_claim){0};
    save_status status = check_replaceable(path);
    if (status != SAVE_OK) return status;
    claim->path = follow_links(path);
    if (!claim->path || !can_write_beside(claim->path))
        status = SAVE_FAILED;
    else
        status = inspect(claim->path, continues, context, &claim->seen);
    if (status != SAVE_OK) release_claim(claim);
    return status;
}

/* A file that has been deleted or emptied has nothing to lose. */
static save_status check_unchanged(const file_claim *claim) {
    fingerprint now;
    save_status status = check_replaceable(claim->path);
    if (status == SAVE_OK) status = take_fingerprint(claim->path, &now);
    if (status != SAVE_OK || !now.size) return status;
    return now.size == claim->seen.size && now.hash == claim->seen.hash ? SAVE_OK : SAVE_CHANGED;
}

save_status save_content(file_claim *claim, content_fn *write, void *context) {
    fingerprint written;
    draft *next = open_draft(claim->path);
    if (!next) return SAVE_FAILED;
    bool is_ready = write(context, draft_file(next)) && finish_draft(next) &&
                    read_fingerprint(draft_file(next), &written) && reserve_turn(next);
    save_status status = is_ready ? check_unchanged(claim) : SAVE_FAILED;
    if (status == SAVE_OK && !put_in_place(next)) status = SAVE_FAILED;
    if (status == SAVE_OK) claim->seen = written;
    close_draft(next);
    return status;
}

typedef struct {
    const void *bytes;
    size_t size;
} span;

static bool write_span(void *context, FILE *file) {
    const span *content = context;
    return !content->size || fwrite(content->bytes, 1, content->size, file) == content->size;
}

save_status save_bytes(file_claim *claim, const void *bytes, size_t size) {
    return save_content(claim, write_span, &(span){bytes, size});
}

save_status remove_claimed(file_claim *claim) {
    save_status status = check_unchanged(claim);
    if (status == SAVE_OK && !remove_file(claim->path) && errno != ENOENT) return SAVE_FAILED;
    return status;
}

void release_claim(file_claim *claim) {
    free(claim->path);
    *claim = (file_claim){0};
}
