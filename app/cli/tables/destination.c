/* The files of a solve. */
#include "cli/tables/destination.h"

#include "cli/render/suggest.h"
#include "system/files.h"
#include "system/lock.h"

#include <errno.h>
#include <stdlib.h>

static void wait_for_other_runs(const char *table) {
    if (lock_job(table, false)) return;
    if (errno == EWOULDBLOCK) NOTE("solve.waiting", table);
    if (!lock_job(table, true)) fail_to_write(table);
}

/* `path` is that of `table`, or of its checkpoint. */
static file_claim claim_for(const char *path, const char *table, yut_table_info game, bool force) {
    file_claim claim;
    yut_table_info held;
    save_status status = claim_table(path, game, force, &claim, &held);
    if (status == SAVE_OTHER_CONTENT && !held.rules) FAIL(EXIT_BAD_INPUT, "solve.other-file", path);
    if (status == SAVE_OTHER_CONTENT) {
        NOTE(held.solved ? "solve.other-table" : "solve.other-checkpoint", path,
             YUT_RULES_NAME(held.rules), NUMBER(held.pieces), EXACT(held.flat));
        char *command = solve_suggestion(held, table);
        if (!held.solved) NOTE("solve.to-finish", command);
        free(command);
        exit(EXIT_BAD_INPUT);
    }
    require_saved(status, path);
    return claim;
}

destination claim_destination(const char *path, yut_table_info game, bool force) {
    /* A refusal comes at once, but the claim that counts is made after any other run has ended. */
    file_claim trial = claim_for(path, path, game, force);
    wait_for_other_runs(trial.path);
    release_claim(&trial);
    destination files = {claim_for(path, path, game, force)};
    char *checkpoint = formatted("%s.checkpoint", files.table.path);
    files.checkpoint = claim_for(checkpoint, path, game, force);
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

yut_status load_checkpoint(const destination *files, yut_solver *solver) {
    FILE *file = open_to_read(files->checkpoint.path);
    if (!file) return errno == ENOENT ? YUT_END : YUT_ERROR_IO;
    yut_status status = yut_solver_resume(solver, read_from_stream, file);
    fclose(file);
    return status;
}
