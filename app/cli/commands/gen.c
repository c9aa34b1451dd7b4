/* yut gen: the judge's inputs and their answers, as files. */
#include "cli/commands/commands.h"
#include "cli/io/progress.h"
#include "cli/io/saving.h"
#include "cli/judge/operands.h"
#include "system/files.h"

#include <string.h>

enum { MOST_RANDOM_FILES = 9000, NUMBER_WIDTH = 4 };
static const char *const STAGES[] = {"sample", "chosen", "largest", "random"};
static const char *const ENDINGS[] = {"in", "ans"};

typedef struct {
    test_set set;
    const char *folder;
    uint64_t seed;
    size_t files;
    bool force;
} gen_request;

/* The number has a fixed width, so that names sort in the suite's order. */
static char *path_of(const gen_request *request, size_t index, const char *ending) {
    return formatted("%s/%04zu-%s.%s", request->folder, index + 1,
                     STAGES[stage_of(request->set, index)], ending);
}

/* Whether some run of this command could have given a file that name. */
static bool is_generated(const char *name) {
    char rest[32];
    if (strspn(name, "0123456789") != NUMBER_WIDTH) return false;
    for (size_t i = 0; i < COUNT_OF(STAGES) * COUNT_OF(ENDINGS); i++) {
        snprintf(rest, sizeof rest, "-%s.%s", STAGES[i / COUNT_OF(ENDINGS)],
                 ENDINGS[i % COUNT_OF(ENDINGS)]);
        if (strcmp(name + NUMBER_WIDTH, rest) == 0) return true;
    }
    return false;
}

static bool is_link(const char *path) {
    char *target = follow_links(path);
    bool leads_elsewhere = !target || strcmp(target, path) != 0;
    free(target);
    return leads_elsewhere;
}

typedef struct {
    const gen_request *request;
    LIST_OF(file_claim) claims;
} earlier_suite;

static void claim_earlier(void *context, const char *name) {
    earlier_suite *earlier = context;
    if (!is_generated(name)) return;
    char *path = formatted("%s/%s", earlier->request->folder, name);
    if (!earlier->request->force) FAIL(EXIT_BAD_INPUT, "gen.exists", path);
    if (is_link(path)) require_saved(SAVE_NOT_A_FILE, path);
    file_claim claim;
    require_saved(claim_file(path, continues_anything, NULL, &claim), path);
    APPEND(&earlier->claims, claim);
    free(path);
}

/* All of it goes, or none, so that two suites are never mixed. */
static void remove_earlier_suite(const gen_request *request) {
    earlier_suite earlier = {request};
    list_folder(request->folder, claim_earlier, &earlier);
    for (size_t i = 0; i < earlier.claims.count; i++) {
        file_claim *claim = &earlier.claims.items[i];
        require_saved(remove_claimed(claim), claim->path);
        release_claim(claim);
    }
    free(earlier.claims.items);
}

static void write_pair(const gen_request *request, size_t index) {
    test_file file = suite_file(request->set, request->seed, index);
    int answers[MOST_CASES];
    solve_file(&file, answers);
    text contents[] = {input_text(&file), answers_text(&file, answers)};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        char *path = path_of(request, index, ENDINGS[i]);
        file_claim claim;
        require_folders_for(path, 0777);
        require_saved(claim_file(path, NULL, NULL, &claim), path);
        require_saved(save_bytes(&claim, contents[i].items, contents[i].count), path);
        release_claim(&claim);
        free(path);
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
    if (path_exists(request.folder) && !is_folder(request.folder))
        FAIL(EXIT_BAD_INPUT, "gen.not-folder", request.folder);
    remove_earlier_suite(&request);
    for (size_t index = 0; index < request.files; index++) {
        show_progress(NULL, "stage.gen", (double)index / (double)request.files);
        write_pair(&request, index);
    }
    end_progress();
    SAY("gen.wrote", NUMBER(request.files), request.folder);
    return EXIT_ANSWERED;
}
