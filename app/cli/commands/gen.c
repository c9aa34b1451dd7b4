/* yut gen */
#include "cli/commands/commands.h"
#include "cli/io/arguments.h"
#include "cli/io/progress.h"
#include "judge/examine/suite.h"
#include "judge/run/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_RANDOM_FILES = 9000 };
static const char *const ENDINGS[] = {"in", "ans"};

typedef struct {
    test_set set;
    const char *folder;
    uint64_t seed;
    size_t files;
    bool force;
} gen_request;

/* The number has a fixed width, so that names sort in the suite's order. */
static text path_of(const gen_request *request, size_t index, const char *ending) {
    static const char *const STAGES[] = {"sample", "chosen", "largest", "random"};
    text path = {0};
    add_format(&path, "%s/%04zu-%s.%s", request->folder, index + 1,
               STAGES[stage_of(request->set, index)], ending);
    return path;
}

static void refuse_existing(const gen_request *request) {
    for (size_t index = 0; index < request->files; index++) {
        for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
            struct stat found;
            text path = path_of(request, index, ENDINGS[i]);
            if (lstat(path.items, &found) == 0) FAIL(EXIT_BAD_INPUT, "gen.exists", path.items);
            free(path.items);
        }
    }
}

/* A parent that cannot be made shows when the folder itself is. */
static void make_folder(const char *folder) {
    char *path = require_memory(strdup(folder));
    for (char *slash = path; (slash = strchr(slash, '/')); *slash++ = '/') {
        *slash = '\0';
        mkdir(path, 0777);
    }
    free(path);
    struct stat found;
    if (stat(folder, &found) == 0 && !S_ISDIR(found.st_mode))
        FAIL(EXIT_BAD_INPUT, "gen.not-folder", folder);
    if (mkdir(folder, 0777) != 0 && errno != EEXIST) fail_to_write(folder);
}

static void write_pair(const gen_request *request, size_t index) {
    test_file file = suite_file(request->set, request->seed, index);
    text contents[] = {input_text(&file), expected_text(&file)};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        text path = path_of(request, index, ENDINGS[i]);
        if (request->force) unlink(path.items);
        if (!write_file(path.items, &contents[i], O_EXCL)) {
            int cause = errno;
            if (cause != EEXIST) unlink(path.items);
            FAIL(EXIT_UNFINISHED, "error.write", path.items, strerror(cause));
        }
        free(path.items);
        free(contents[i].items);
    }
}

int gen_command(int argc, char **argv) {
    gen_request request = {.seed = DEFAULT_SEED};
    const char *runs = NULL, *seed = NULL;
    const option_spec specs[] = {
        {"runs", .value = &runs}, {"seed", .value = &seed}, {"force", .flag = &request.force}, {0}};
    arguments given = parse_arguments(argc, argv, specs);
    limit_operands(&given, 2);
    request.set = open_set(given.operands[0]);
    request.folder = given.operands[1];
    if (!request.folder || !*request.folder) FAIL_USAGE("gen.no-folder");
    if (seed && !runs) FAIL_USAGE("usage.needs", "--seed", "--runs");
    if (seed) request.seed = whole_option("--seed", seed, 0, UINT64_MAX);
    request.files = stage_start(request.set, STAGE_RANDOM);
    if (runs) request.files += whole_option("--runs", runs, 0, MOST_RANDOM_FILES);
    if (!request.force) refuse_existing(&request);
    make_folder(request.folder);
    for (size_t index = 0; index < request.files; index++) {
        show_progress(NULL, "stage.gen", (double)index / (double)request.files);
        write_pair(&request, index);
    }
    end_progress();
    SAY("gen.wrote", NUMBER(request.files), request.folder);
    return EXIT_ANSWERED;
}
