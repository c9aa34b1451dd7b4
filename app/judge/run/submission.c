/* Settles a submission's limits, builds it if it is a source, and has it examined. */
#include "judge/run/submission.h"

#include "judge/run/java.h"
#include "judge/run/program.h"
#include "judge/run/source.h"
#include "system/files.h"
#include "system/temporary.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#define MIB ((uint64_t)1 << 20)

static const process_limits BUILD_LIMITS = {60, 120, 4096 * MIB};

/* A contest's judge has none of these in its environment, and each can change a verdict. */
#define COLOUR_SETTINGS "FORCE_COLOR", "CLICOLOR_FORCE"
#define RUNTIME_SETTINGS                                                                           \
    "NODE_OPTIONS", "NODE_DEBUG", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS",        \
        "JDK_JAVAC_OPTIONS", "PYTHONOPTIMIZE", "PYTHONINSPECT", "PYTHONIOENCODING",                \
        "PYTHONDEVMODE", "GOFLAGS", "GOOS", "GOARCH", "GOGC", "MALLOC_PERTURB_"

enum { FILE_NAME, HOME, MAIN_CLASS, DIALECT, HEAP_MIB, STACK_KIB, VALUES };
static const char *const PLACEHOLDERS[VALUES] = {"{file}",    "{home}",     "{class}",
                                                 "{dialect}", "{heap-mib}", "{stack-kib}"};

/* A toolchain's commands, and what goes in place of their placeholders. */
typedef struct {
    const toolchain *tools;
    const char *values[VALUES];
    char *argv[MOST_WORDS + 1];
} recipe;

static void free_command(recipe *how) {
    for (int i = 0; i < MOST_WORDS; i++) {
        free(how->argv[i]);
        how->argv[i] = NULL;
    }
}

static const char *const *fill_command(recipe *how, const char *const words[MOST_WORDS]) {
    free_command(how);
    for (int i = 0; i < MOST_WORDS && words[i]; i++) {
        int fixed = (int)strcspn(words[i], "{");
        const char *value = "", *rest = words[i] + fixed;
        for (int slot = 0; slot < VALUES; slot++) {
            if (strncmp(rest, PLACEHOLDERS[slot], strlen(PLACEHOLDERS[slot])) != 0) continue;
            value = how->values[slot];
            rest += strlen(PLACEHOLDERS[slot]);
        }
        how->argv[i] = present(new_string("%.*s%s%s", fixed, words[i], value, rest));
    }
    return (const char *const *)how->argv;
}

static bool has_tool(program *judged, const char *tool) {
    char *path = find_on_path(tool);
    bool is_there = path || strchr(tool, '/');
    free(path);
    if (is_there) return true;
    stop_program(judged, MISSING_TOOL);
    judged->stopped_by.tool = tool;
    return false;
}

/* Tries each dialect in turn. If none takes the source, the first one's complaint is kept. */
static bool compile(program *judged, recipe *how, outcome *complaint) {
    const toolchain *tools = how->tools;
    launch build = {.folder = judged->folder, judged->run.settings, BUILD_LIMITS};
    for (int i = 0; i == 0 || (i < MOST_DIALECTS && tools->dialects[i]); i++) {
        outcome result;
        how->values[DIALECT] = tools->dialects[i];
        if (tools->is_named_by_dialect) how->values[FILE_NAME] = tools->dialects[i];
        build.argv = fill_command(how, tools->build);
        if (!run_compiler(judged, &build, how->values[FILE_NAME], &result)) return false;
        verdict ending = result.verdict;
        if (i == 0)
            *complaint = result;
        else
            free_outcome(&result);
        if (ending != VERDICT_RE) return ending == VERDICT_AC;
    }
    return false;
}

static judgement build_and_examine(program *judged, recipe *how, const examination *plan) {
    outcome complaint = {0};
    if (!has_tool(judged, how->tools->build[0]) || !has_tool(judged, how->tools->run[0]))
        return (judgement){0};
    if (!compile(judged, how, &complaint)) return examine_complaint(complaint);
    free_outcome(&complaint);
    char *built = present(path_in(judged->folder, BUILT_PROGRAM));
    if (path_exists(built)) give_stack(built, judged->run.limits.stack);
    free(built);
    judged->run.argv = fill_command(how, how->tools->run);
    return examine(plan, &judged->as_subject);
}

/* A source is built and run in its temporary folder. Under a locale that is not UTF-8, Java cannot
 * name a file after a Korean class. With Go's modules off, a go.mod in a folder above has no say.
 */
static void judge_source(submission *one, program *judged, const toolchain *tools,
                         const examination *plan) {
    text *source = &judged->as_subject.source;
    judged->stopped_by = read_source(one->name, source);
    char *path = judged->stopped_by.kind ? NULL : absolute_path(one->name);
    if (!path && !judged->stopped_by.kind) stop_program(judged, CANNOT_READ);
    if (!path) return;
    java_names java = tools->file ? (java_names){0} : prepare_java(source);
    one->warns[WARN_JAVA_CLASS] = java.is_misnamed;
    one->warns[WARN_JAVA_PACKAGE] = java.has_package;
    char *home = present(folder_of(path));
    char *temporary = present(new_string("TMPDIR=%s", judged->folder));
    char *windows_temporary = present(new_string("TMP=%s", judged->folder));
    char *heap = present(new_string("%" PRIu64, MAX(one->limits.bytes / MIB, 8)));
    char *stack = present(new_string("%" PRIu64, judged->run.limits.stack / 4 / 1024));
    recipe how = {tools,
                  {[FILE_NAME] = tools->file ? tools->file : java.file.items,
                   [HOME] = home,
                   [MAIN_CLASS] = java.main_class.items,
                   [HEAP_MIB] = heap,
                   [STACK_KIB] = stack}};
    judged->run.folder = judged->folder;
    judged->run.settings =
        (const char *[]){temporary,         windows_temporary, "LC_ALL=C.UTF-8", "PYTHONUTF8=1",
                         "GO111MODULE=off", COLOUR_SETTINGS,   RUNTIME_SETTINGS, NULL};
    one->result = build_and_examine(judged, &how, plan);
    free_command(&how);
    char *owned[] = {path, home,  temporary,       windows_temporary,
                     heap, stack, java.file.items, java.main_class.items};
    for (size_t i = 0; i < COUNT_OF(owned); i++) free(owned[i]);
}

static void judge_command(submission *one, program *judged, const examination *plan) {
    if (!one->command && !is_executable(one->name)) {
        judged->stopped_by.kind = UNKNOWN_LANGUAGE;
        return;
    }
    bool is_bare = file_name(one->name) == one->name;
    char *executable = present(new_string("%s%s", is_bare ? "./" : "", one->name));
    judged->run.argv =
        one->command ? (const char *const *)one->command : (const char *[]){executable, NULL};
    judged->run.settings = (const char *[]){COLOUR_SETTINGS, NULL};
    one->result = examine(plan, &judged->as_subject);
    free(executable);
}

static void settle_limits(run_limits *limits, test_set set, const toolchain *tools) {
    run_limits usual = {set == SET_DICE ? 2 : 5, 512 * MIB};
    if (tools) {
        usual.seconds = usual.seconds * tools->time_factor + tools->extra_seconds;
        usual.bytes += (uint64_t)tools->extra_mebibytes * MIB;
    }
    if (!limits->seconds) limits->seconds = usual.seconds;
    if (!limits->bytes) limits->bytes = usual.bytes;
}

/* The stack leaves room for endless recursion to crash before it counts as MLE. */
static process_limits limits_of_a_run(run_limits limits, const toolchain *tools) {
    uint64_t stack_mib = MAX(MIN(limits.bytes / MIB / 2, 256), 8);
    uint64_t for_runtime = tools && tools->limits_own_heap ? 256 * MIB : 0;
    return (process_limits){limits.seconds, idle_limit(limits.seconds), limits.bytes + for_runtime,
                            possible_stack(stack_mib * MIB), FILE_LIMIT};
}

void judge_submission(submission *one, const examination *plan, const char *workspace,
                      core_pool *cores) {
    const toolchain *tools = one->command ? NULL : toolchain_for(one->name);
    settle_limits(&one->limits, plan->set, tools);
    one->stopped_by.kind = INTERRUPTED;
    if (!await_cores(cores, 1)) return;
    char *folder = make_temporary_folder(workspace);
    one->stopped_by = (obstacle){CANNOT_WRITE, .cause = errno};
    return_cores(cores, 1);
    if (!folder) return;
    program judged;
    open_program(&judged, folder, cores);
    judged.run.limits = limits_of_a_run(one->limits, tools);
    if (tools)
        judge_source(one, &judged, tools, plan);
    else
        judge_command(one, &judged, plan);
    one->stopped_by = judged.stopped_by;
    if (one->stopped_by.kind) {
        free_judgement(&one->result);
        one->result = (judgement){0};
    }
    free(judged.as_subject.source.items);
    remove_temporary_folder(folder);
    free(folder);
}
