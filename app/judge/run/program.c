/* Starts a program's runs, waits for them, and turns how each ended into a verdict. */
#include "judge/run/program.h"

#include "system/clock.h"
#include "system/files.h"
#include "system/temporary.h"

#include <errno.h>
#include <string.h>

enum { ERRORS_KEPT = 4096, NAME_ROOM = 32 };

bool stop_program(program *broken, obstacle_kind why) {
    broken->stopped_by = (obstacle){why, .cause = errno};
    broken->as_subject.is_broken = true;
    return false;
}

/* The caller frees the path, which is NULL if the file could not be written. */
static char *write_for_program(program *owner, const char *name, const text *content) {
    char *path = present(new_string("%s/%s", owner->folder, name));
    if (write_temporary_file(path, content)) return path;
    stop_program(owner, CANNOT_WRITE);
    free(path);
    return NULL;
}

/* With no run going it waits its turn, and otherwise takes only a core that nobody waits for. */
static bool take_cores(program *owner, bool is_alone) {
    if (owner->running) return take_spare_core(owner->cores);
    owner->cores_a_run = is_alone ? owner->cores->total : 1;
    return await_cores(owner->cores, owner->cores_a_run) || stop_program(owner, INTERRUPTED);
}

/* The cores have been taken. They go back if it cannot start. */
static bool start_on(program *owner, int worker, const launch *what) {
    if (!owner->as_subject.is_broken && !start_process(&owner->runs[worker], what))
        stop_program(owner, errno == ENOEXEC ? UNKNOWN_LANGUAGE : CANNOT_RUN);
    if (owner->as_subject.is_broken)
        return_cores(owner->cores, owner->cores_a_run);
    else
        owner->running++;
    return !owner->as_subject.is_broken;
}

/* The input is all there at the start, so a program that never reads it blocks nothing. */
static bool start_run(subject *self, int worker, const test_file *file, run_terms terms) {
    program *owner = (program *)self;
    if (!take_cores(owner, terms.is_alone)) return false;
    if (!owner->began) owner->began = seconds_now();
    char name[NAME_ROOM], *path = NULL;
    snprintf(name, sizeof name, "worker-%d.in", worker);
    text input = input_text(file);
    launch run = owner->run;
    run.limits.seconds *= terms.patience;
    run.limits.idle_seconds *= terms.patience;
    if (file->layout == THROUGH_PIPE)
        run.input = &input;
    else
        run.input_path = path = write_for_program(owner, name, &input);
    bool has_started = start_on(owner, worker, &run);
    free(path);
    free(input.items);
    return has_started;
}

static bool ran_out_of_memory(const text *errors) {
    static const char *const SIGNS[] = {
        "std::bad_alloc",        "java.lang.OutOfMemoryError",     "MemoryError",
        "heap out of memory",    "Array buffer allocation failed", "memory allocation of",
        "runtime: out of memory"};
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++)
        if (strstr(text_bytes(errors), SIGNS[i])) return true;
    return false;
}

static verdict verdict_of(const process *run) {
    if (run->output.count > OUTPUT_LIMIT || run->exceeded == WROTE_TOO_MUCH) return VERDICT_OLE;
    if (run->exceeded) return run->exceeded == TOO_LARGE ? VERDICT_MLE : VERDICT_TLE;
    if (!run->exit_status && !run->signal) return VERDICT_AC;
    return ran_out_of_memory(&run->errors) ? VERDICT_MLE : VERDICT_RE;
}

/* Java names an error first and Python last, so both ends are kept. */
static void cut_middle(text *errors) {
    if (errors->count <= 2 * (size_t)ERRORS_KEPT) return;
    drop_bytes(errors, ERRORS_KEPT, errors->count - 2 * (size_t)ERRORS_KEPT);
    errors->items[ERRORS_KEPT] = '\n';
}

static outcome end_run(program *owner, process *run) {
    end_process(run);
    owner->running--;
    return_cores(owner->cores, owner->cores_a_run);
    cut_middle(&run->errors);
    return (outcome){.verdict = verdict_of(run),
                     .output = run->output,
                     .errors = run->errors,
                     .exit_status = run->exit_status,
                     .signal = run->signal,
                     .left_input = run->left_input,
                     .was_idle = run->exceeded == TOO_IDLE,
                     .seconds = run->seconds,
                     .idle_seconds = run->idle_seconds,
                     .ended_at = seconds_now() - owner->began,
                     .memory = {run->peak_bytes, run->peak_is_bound}};
}

static int finish_run(subject *self, outcome *result) {
    program *owner = (program *)self;
    while (!self->is_broken && !owner->cores->is_closed) {
        for (int worker = 0; worker < self->workers; worker++) {
            process *run = &owner->runs[worker];
            if (!run->handles) continue;
            cut_middle(&run->errors);
            if (!run->is_over && run->output.count <= OUTPUT_LIMIT) continue;
            *result = end_run(owner, run);
            return worker;
        }
        await_processes(owner->runs, self->workers);
    }
    if (!self->is_broken) stop_program(owner, INTERRUPTED);
    return -1;
}

static void abandon_runs(subject *self) {
    program *owner = (program *)self;
    for (process *run = owner->runs; run < owner->runs + self->workers; run++) {
        if (!run->handles) continue;
        outcome result = end_run(owner, run);
        free_outcome(&result);
    }
}

bool run_compiler(program *owner, const launch *compiler, const char *name, outcome *result) {
    launch closed = *compiler;
    closed.input = &(text){0};
    if (!take_cores(owner, false)) return false;
    free(write_for_program(owner, name, &owner->as_subject.source));
    if (start_on(owner, 0, &closed)) finish_run(&owner->as_subject, result);
    abandon_runs(&owner->as_subject);
    return !owner->as_subject.is_broken;
}

void open_program(program *made, const char *folder, core_pool *cores) {
    *made = (program){{cores->total, start_run, finish_run, abandon_runs}, folder, cores};
}
