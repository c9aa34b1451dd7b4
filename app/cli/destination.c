/* The files of a solve. */
#include "cli/destination.h"

#include "system/files.h"
#include "system/lock.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* By its first bytes, so that a damaged table can be built again. */
static bool is_table(void *context, FILE *old) {
    (void)context;
    char start[sizeof YUT_TABLE_SIGNATURE - 1];
    return fread(start, sizeof start, 1, old) && !memcmp(start, YUT_TABLE_SIGNATURE, sizeof start);
}

static void wait_for_other_runs(const char *path) {
    char *table = follow_links(path);
    if (!table) fail_to_write(path);
    if (!lock_job(table, false)) {
        if (errno == EWOULDBLOCK) NOTE("solve.waiting", table);
        if (!lock_job(table, true)) fail_to_write(table);
    }
    free(table);
}

destination claim_destination(const char *path, bool force) {
    destination files;
    wait_for_other_runs(path);
    save_status status =
        claim_file(path, force ? continues_anything : is_table, NULL, &files.table);
    if (status == SAVE_OTHER_CONTENT) FAIL(EXIT_BAD_INPUT, "solve.other-file", path);
    require_saved(status, path);
    char *checkpoint = formatted("%s.checkpoint", files.table.path);
    require_saved(claim_file(checkpoint, continues_anything, NULL, &files.checkpoint), checkpoint);
    free(checkpoint);
    return files;
}

void release_destination(destination *files) {
    remove_claimed(&files->checkpoint);
    release_claim(&files->checkpoint);
    release_claim(&files->table);
    unlock_job();
}

static bool write_to_file(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size;
}

static bool write_solver(void *solver, FILE *file) {
    yut_status status = yut_solver_write(solver, write_to_file, file);
    if (status == YUT_ERROR_MEMORY) errno = ENOMEM;
    return status == YUT_OK;
}

void save_solver(yut_solver *solver, file_claim *file) {
    require_saved(save_content(file, write_solver, solver), file->path);
}

static ptrdiff_t read_from_file(void *file, void *buffer, size_t room) {
    size_t got = fread(buffer, 1, room, file);
    return ferror(file) ? -1 : (ptrdiff_t)got;
}

yut_status load_checkpoint(const destination *files, yut_solver *solver) {
    FILE *file = open_to_read(files->checkpoint.path);
    if (!file) return errno == ENOENT ? YUT_END : YUT_ERROR_IO;
    yut_status status = yut_solver_resume(solver, read_from_file, file);
    fclose(file);
    return status;
}
