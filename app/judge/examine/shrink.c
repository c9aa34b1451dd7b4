/* Shrinking: fewer cases first, then ever simpler ones that still fail. */
#include "judge/examine/shrink.h"

#include "judge/board/one_piece.h"
#include "judge/examine/simpler.h"
#include "judge/fit/diagnose.h"
#include "judge/model/witness.h"

enum { MOST_SUSPECTS = 3, LONG_LOG = 14 };

/* A smaller input must be too slow by a margin, or it might pass when the learner tries it. */
static const double SLOWNESS_MARGIN = 1.25;

static bool has_same_verdict(const trial *run, const trial *earlier) {
    return run->result.verdict == earlier->result.verdict;
}

static bool is_about_resources(const trial *failure) {
    return failure->result.verdict == VERDICT_TLE || failure->result.verdict == VERDICT_MLE;
}

/* Finds the first of `files` that fails as `like` did, and frees the list. */
static bool first_to_fail(session *s, file_list files, const trial *like, trial *found) {
    series runs = series_of(&files);
    runs.stops_at = has_same_verdict;
    runs.earlier = like;
    bool failed = run_series(s, runs, found);
    free(files.items);
    return failed;
}

static bool replace_from(session *s, file_list files, trial *failure) {
    trial found;
    if (!first_to_fail(s, files, failure, &found)) return false;
    free_outcome(&failure->result);
    *failure = found;
    return true;
}

/* The simplest cases with wrong answers; without answers to go by, the heaviest cases. */
static file_list suspects_in(const trial *failure) {
    case_list cases = {0};
    for (int i = 0; i < failure->file.count; i++)
        if (!failure->has_answers || failure->given[i] != failure->right[i])
            APPEND(&cases, failure->file.cases[i]);
    sort_cases(&cases);
    size_t count = MIN(cases.count, MOST_SUSPECTS);
    size_t first = is_about_resources(failure) ? cases.count - count : 0;
    file_list files = {0};
    for (size_t i = first; i < first + count; i++) APPEND(&files, file_of(&cases.items[i], 1));
    free(cases.items);
    return files;
}

/* The file without each run of `size` cases in turn. The later go first, being less simple. */
static file_list without_runs(const test_file *file, int size) {
    file_list files = {0};
    for (int end = file->count; end > 0; end -= size) {
        test_file rest = {0};
        for (int i = 0; i < file->count; i++)
            if (i < end - size || i >= end) rest.cases[rest.count++] = file->cases[i];
        APPEND(&files, rest);
    }
    return files;
}

/* Down to one case, or to cases that fail only together. */
static void drop_cases(session *s, trial *failure) {
    if (failure->file.count == 1 || replace_from(s, suspects_in(failure), failure)) return;
    for (int size = failure->file.count / 2; size > 0;) {
        bool dropped = replace_from(s, without_runs(&failure->file, size), failure);
        size = MIN(dropped ? size : size / 2, failure->file.count / 2);
    }
}

/* Tries cases in place of the whole file, `capacity` to a run. True if one is simpler and fails. */
static bool try_instead(session *s, const case_list *cases, int capacity, trial *failure) {
    case_list open = {0};
    for (size_t i = 0; i < cases->count; i++) {
        const observation *seen = find_observation(&s->known, &cases->items[i]);
        bool may_fail = !seen || (is_wrong(seen) && failure->result.verdict == VERDICT_WA);
        if (may_fail &&
            (failure->file.count > 1 || compare_cases(&cases->items[i], failure->file.cases) < 0))
            APPEND(&open, cases->items[i]);
    }
    trial found;
    bool failed = first_to_fail(s, pack_cases(&open, capacity), failure, &found);
    free(open.items);
    if (!failed) return false;
    drop_cases(s, &found);
    bool is_simpler = compare_files(&found.file, &failure->file) < 0;
    free_outcome(is_simpler ? &failure->result : &found.result);
    if (!is_simpler) return false;
    *failure = found;
    show_failure(s, failure);
    return true;
}

static void try_known_failures(session *s, trial *failure) {
    case_list wrong = {0};
    for (size_t i = 0; i < s->known.all.count; i++)
        if (is_wrong(&s->known.all.items[i])) APPEND(&wrong, s->known.all.items[i].question);
    sort_cases(&wrong);
    wrong.count = MIN(wrong.count, MOST_SUSPECTS);
    try_instead(s, &wrong, 1, failure);
    free(wrong.items);
}

static bool simplify_for_model(const model *right, const model *wrong, puzzle_case *one) {
    case_list edits = simpler_cases(one), failing = {0};
    for (size_t i = 0; i < edits.count && !failing.count; i++)
        add_witnesses(right, wrong, &edits.items[i], &failing);
    if (failing.count) *one = failing.items[0];
    free(edits.items);
    free(failing.items);
    return failing.count > 0;
}

/* A model of the program stands in for it on the way down. For dice that saves runs, and with one
 * piece it finds the model's shortest failing game of all. */
static void try_prediction(session *s, trial *failure) {
    puzzle_case one = failure->file.cases[0];
    if (!failure->has_answers || failure->file.count > 1 || one.pieces > 1) return;
    observation seen = {one, failure->right[0], failure->given[0]};
    model right = right_model(s->set), wrong = likeliest_model(s->set, &s->known, seen);
    case_list predicted = {0};
    if (s->set == SET_DICE) {
        while (simplify_for_model(&right, &wrong, &one)) continue;
        APPEND(&predicted, one);
    } else if (wrong.count) {
        predicted = one_piece_witnesses(&wrong);
    }
    try_instead(s, &predicted, SET_LIMITS[s->set].cases, failure);
    free(predicted.items);
}

static void try_short_logs(session *s, trial *failure) {
    for (int length = 1; length <= SHORT_THROWS; length++) {
        for (int pieces = 1; pieces <= SET_LIMITS[s->set].pieces; pieces++) {
            bool is_longer = failure->file.count == 1 && length > log_length(failure->file.cases);
            if (is_longer || stage_is_spent(s)) return;
            case_list cases = short_cases(pieces, length);
            bool is_simpler = try_instead(s, &cases, MOST_CASES, failure);
            free(cases.items);
            if (is_simpler) return;
        }
    }
}

/* Cases that share a run add up their time and memory, so those failures get one case a run. */
static bool simplify_lone_case(session *s, trial *failure) {
    case_list edits = simpler_cases(failure->file.cases);
    int capacity = is_about_resources(failure) ? 1 : SET_LIMITS[s->set].cases;
    bool simplified = try_instead(s, &edits, capacity, failure);
    free(edits.items);
    return simplified;
}

static bool simplify_in_company(session *s, int index, trial *failure) {
    case_list edits = simpler_cases(&failure->file.cases[index]);
    file_list files = {0};
    for (size_t i = 0; i < edits.count; i++) {
        APPEND(&files, failure->file);
        files.items[i].cases[index] = edits.items[i];
    }
    free(edits.items);
    return replace_from(s, files, failure);
}

static bool simplify(session *s, trial *failure) {
    if (failure->file.count == 1) return simplify_lone_case(s, failure);
    bool simplified = false;
    for (int i = 0; i < failure->file.count && !stage_is_spent(s); i++)
        simplified |= simplify_in_company(s, i, failure);
    if (simplified) drop_cases(s, failure);
    return simplified;
}

/* A long log that is too slow is seldom so for any one throw, and each try costs the time limit. */
static bool is_slow_for_its_length(const trial *failure) {
    return is_about_resources(failure) && failure->file.count == 1 &&
           log_length(failure->file.cases) > LONG_LOG;
}

static void bisect_length(session *s, trial *failure) {
    for (int passes = 0, fails; (fails = log_length(failure->file.cases)) > passes + 1;) {
        int middle = (passes + fails) / 2;
        file_list shorter = {0};
        APPEND(&shorter, failure->file);
        shorter.items->cases->log[middle] = '\0';
        if (!replace_from(s, shorter, failure)) passes = middle;
    }
}

void shrink(session *s, trial *failure) {
    if (failure->result.verdict == VERDICT_TLE) s->terms.patience = SLOWNESS_MARGIN;
    drop_cases(s, failure);
    if (is_slow_for_its_length(failure)) bisect_length(s, failure);
    show_failure(s, failure);
    try_known_failures(s, failure);
    try_short_logs(s, failure);
    if (log_length(failure->file.cases) > SHORT_THROWS + 1) try_prediction(s, failure);
    while (!stage_is_spent(s) && !is_slow_for_its_length(failure) && simplify(s, failure)) continue;
    s->terms.patience = 1;
}
