#include "judge/run/program.h"

#include "base/macros.h"
#include "cli/io/output.h"
#include "judge/run/java.h"
#include "judge/run/process.h"
#include "judge/run/signals.h"
#include "judge/run/usage.h"
#include "judge/run/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define MIB ((uint64_t)1 << 20)

static const process_limits BUILD_LIMITS = {.seconds = 60, .resident = 4096 * MIB};

enum { FILE_NAME, HOME, MAIN_CLASS, DIALECT, HEAP_BYTES, HEAP_MIB, STACK_BYTES, STACK_KIB, VALUES };
static const char *const PLACEHOLDERS[VALUES] = {"{file}",        "{home}",       "{class}",
                                                 "{dialect}",     "{heap-bytes}", "{heap-mib}",
                                                 "{stack-bytes}", "{stack-kib}"};

run_limits default_limits(test_set set, const toolchain *tools) {
    double seconds = set == SET_DICE ? 2 : 5;
    if (tools) seconds = seconds * tools->time_factor + tools->extra_seconds;
    return (run_limits){seconds, 512 * MIB};
}

/* Memory is judged by what a run touches, so its address space gets only a wide backstop, and
 * only where nothing watches the run. The stack leaves room for endless recursion to crash before
 * it counts as MLE. */
static process_limits limits_for(run_limits limits, const toolchain *tools) {
    process_limits made = {limits.seconds, limits.bytes};
    made.stack = possible_stack(MAX(MIN(limits.bytes / 2, 256 * MIB), 8 * MIB) / MIB * MIB);
    if (tools && tools->limits_own_heap)
        made.resident += 256 * MIB; /* for the runtime itself */
    else if (tools && !CAN_MEASURE_RUNS)
        made.address_space = limits.bytes + 4096 * MIB;
    return made;
}

static void start_or_fail(int worker, const launch *what, int input) {
    if (start_process(worker, what, input)) return;
    bool is_missing_tool = errno == ENOENT && what->folder;
    FAIL(EXIT_UNFINISHED, is_missing_tool ? "judge.missing-tool" : "judge.cannot-run",
         what->argv[0], strerror(errno));
}

static int open_or_fail(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) FAIL(EXIT_UNFINISHED, "error.open", path, strerror(errno));
    return descriptor;
}

static int file_holding(const text *input, int worker) {
    char name[32];
    snprintf(name, sizeof name, "worker-%d.in", worker);
    text path = write_in_workspace(name, input);
    int descriptor = open_or_fail(path.items);
    free(path.items);
    return descriptor;
}

/* The input must be short, since nothing reads it yet. */
static int pipe_holding(const text *input) {
    int ends[2];
    open_pipe(ends);
    if (write(ends[1], input->items, input->count) < 0) fail_to_write("pipe");
    close(ends[1]);
    return ends[0];
}

/* The input is all there at the start, so a program that never reads it blocks nothing. */
static void start_run(subject *self, int worker, const test_file *file, double patience) {
    text input = input_text(file);
    launch run = ((program *)self)->run;
    run.limits.seconds *= patience;
    start_or_fail(worker, &run,
                  file->layout == THROUGH_PIPE ? pipe_holding(&input)
                                               : file_holding(&input, worker));
    free(input.items);
}

static int finish_run(subject *self, outcome *result) {
    static const char *const OUT_OF_MEMORY[] = {
        "std::bad_alloc",        "java.lang.OutOfMemoryError",     "MemoryError",
        "heap out of memory",    "Array buffer allocation failed", "memory allocation of",
        "runtime: out of memory"};
    (void)self;
    int worker = finish_process(result);
    for (size_t i = 0; result->verdict == VERDICT_RE && i < COUNT_OF(OUT_OF_MEMORY); i++)
        if (strstr(text_bytes(&result->errors), OUT_OF_MEMORY[i])) result->verdict = VERDICT_MLE;
    return worker;
}

static void abandon_runs(subject *self) {
    (void)self;
    stop_processes();
}

void program_from_command(program *made, char *const *argv, run_limits limits, int workers) {
    *made = (program){{MIN(workers, MOST_WORKERS), start_run, finish_run, abandon_runs},
                      {(const char *const *)argv, .limits = limits_for(limits, NULL)}};
}

static void set_command(program *made, const char *const *words, const char *const values[VALUES]) {
    int count = 0;
    for (; count < MOST_WORDS && words[count]; count++) {
        size_t fixed = strcspn(words[count], "{");
        made->words[count].count = 0;
        add_bytes(&made->words[count], words[count], fixed);
        for (int i = 0; i < VALUES; i++)
            if (strcmp(words[count] + fixed, PLACEHOLDERS[i]) == 0)
                add_format(&made->words[count], "%s", values[i]);
        made->argv[count] = made->words[count].items;
    }
    made->argv[count] = NULL;
}

/* If no dialect takes the source, the first one's complaint is kept. */
static bool compile(program *made, const toolchain *tools, const char *values[VALUES],
                    outcome *failure) {
    *failure = (outcome){0};
    for (int i = 0; i == 0 || (i < MOST_DIALECTS && tools->dialects[i]); i++) {
        outcome result;
        values[DIALECT] = tools->dialects[i];
        if (tools->is_named_by_dialect) values[FILE_NAME] = values[DIALECT];
        free(write_in_workspace(values[FILE_NAME], &made->as_subject.source).items);
        set_command(made, tools->build, values);
        start_or_fail(0, &(launch){made->argv, workspace_folder(), tools->setting, BUILD_LIMITS},
                      open_or_fail("/dev/null"));
        finish_process(&result);
        verdict ending = result.verdict;
        if (ending == VERDICT_AC) free_outcome(failure);
        if (ending != VERDICT_AC && i == 0)
            *failure = result;
        else
            free_outcome(&result);
        if (ending != VERDICT_RE) return ending == VERDICT_AC;
    }
    return false;
}

/* The folder that holds a source, where its own headers are. The caller frees it. */
static char *home_of(const char *path) {
    char *home = realpath(path, NULL);
    if (!home) FAIL(EXIT_BAD_INPUT, "error.open", path, strerror(errno));
    strrchr(home, '/')[1] = '\0';
    return home;
}

bool program_from_source(program *made, const char *path, run_limits limits, int workers,
                         outcome *failure) {
    const toolchain *tools = toolchain_for(path);
    program_from_command(made, NULL, limits, workers);
    made->run = (launch){made->argv, workspace_folder(), .limits = limits_for(limits, tools)};
    made->as_subject.source = read_source(path);
    java_names java = tools->file ? (java_names){0} : prepare_java(&made->as_subject.source);
    char *home = home_of(path);
    uint64_t heap = MAX(limits.bytes / MIB, 8), stack = made->run.limits.stack / 4;
    const char *values[VALUES] = {[FILE_NAME] = tools->file ? tools->file : java.file.items,
                                  [HOME] = home,
                                  [MAIN_CLASS] = java.main_class.items,
                                  [HEAP_BYTES] = NUMBER(heap * MIB),
                                  [HEAP_MIB] = NUMBER(heap),
                                  [STACK_BYTES] = NUMBER(stack),
                                  [STACK_KIB] = NUMBER(stack / 1024)};
    bool compiled = compile(made, tools, values, failure);
    set_command(made, tools->run, values);
    free(home);
    free(java.file.items);
    free(java.main_class.items);
    return compiled;
}

void free_program(program *built) {
    free(built->as_subject.source.items);
    for (int i = 0; i < MOST_WORDS; i++) free(built->words[i].items);
}
