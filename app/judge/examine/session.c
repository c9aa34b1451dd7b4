/* A queue of runs that keeps every worker busy, and hands back the results in order. */
#include "judge/examine/session.h"

#include "judge/suite/marking.h"

#include <math.h>
#include <string.h>

/* Workers may run this far ahead of the oldest run, so that a slow one does not idle the rest. */
enum { AHEAD_PER_WORKER = 4, MOST_OBSERVATIONS = 100000 };
static const size_t FREE_WORKER = SIZE_MAX;

typedef struct {
    session *owner;
    series files;
    bool heeds_time;
    size_t given_to[MOST_WORKERS]; /* the index of each worker's file */
    struct slot {
        trial run;
        bool is_done;
    } * slots;
    size_t slot_count, started, taken, most;
} queue;

int first_wrong(const trial *failure) {
    int index = 0;
    while (failure->has_answers && failure->given[index] == failure->right[index]) index++;
    return index;
}

session open_session(test_set set, subject *program, yut_progress_fn progress) {
    return (session){set, program, progress, {.patience = 1}};
}

void close_session(session *s) {
    free_evidence(&s->known);
}

void begin_stage(session *s, const char *stage, allowance allowed) {
    s->stage = stage;
    s->allowed = allowed;
    s->deadline = INFINITY;
    s->runs_before = s->runs;
    s->seconds_spent = 0;
}

static size_t runs_left(const session *s) {
    return s->allowed.runs - MIN(s->runs - s->runs_before, s->allowed.runs);
}

static double share_spent(const session *s) {
    if (!runs_left(s) || s->clock >= s->deadline || s->program->is_broken) return 1;
    double of_runs = (double)(s->runs - s->runs_before) / (double)s->allowed.runs;
    return fmax(of_runs, fmax(s->seconds_spent / s->allowed.seconds, s->clock / s->deadline));
}

bool stage_is_spent(const session *s) {
    return share_spent(s) >= 1;
}

static void record(session *s, const trial *run) {
    s->runs++;
    s->cases += (size_t)run->file.count;
    s->slowest = fmax(s->slowest, run->result.seconds);
    if (run->result.memory.bytes > s->largest.bytes) s->largest = run->result.memory;
    s->clock = fmax(s->clock, run->result.ended_at);
    s->seconds_spent += run->result.seconds + run->result.idle_seconds;
    s->was_cut_short |= runs_left(s) && s->seconds_spent >= s->allowed.seconds;
    if (s->progress) s->progress(NULL, s->stage, fmin(share_spent(s), 1));
    if (!run->has_answers || run->file.layout != STRICT) return;
    for (int i = 0; i < run->file.count; i++) {
        if (s->known.all.count < MOST_OBSERVATIONS || run->right[i] != run->given[i])
            add_observation(&s->known,
                            (observation){run->file.cases[i], run->right[i], run->given[i]});
    }
}

static void compare_answers(trial *run) {
    if (run->result.verdict != VERDICT_AC) return;
    size_t count = (size_t)run->file.count;
    marking read =
        read_answers(is_dice_case(run->file.cases), &run->result.output, run->given, count);
    run->has_answers = read.form == OUTPUT_COMPLETE;
    if (!run->has_answers || memcmp(run->right, run->given, count * sizeof *run->right) != 0)
        run->result.verdict = VERDICT_WA;
}

static struct slot *slot_at(const queue *q, size_t index) {
    return &q->slots[index % q->slot_count];
}

static void fill_workers(queue *q) {
    session *s = q->owner;
    for (int worker = 0; worker < s->program->workers; worker++) {
        if (q->started >= MIN(q->most, q->taken + q->slot_count)) return;
        if (q->given_to[worker] != FREE_WORKER) continue;
        *slot_at(q, q->started) = (struct slot){0};
        trial *run = &slot_at(q, q->started)->run;
        if (!q->files.file_at(q->files.source, q->started, &run->file)) {
            q->most = q->started;
            return;
        }
        if (!s->program->start(s->program, worker, &run->file, s->terms)) return;
        solve_file(&run->file, run->right);
        q->given_to[worker] = q->started++;
    }
}

static bool should_stop(const queue *q, const trial *run) {
    return q->files.stops_at && q->files.stops_at(run, q->files.earlier);
}

static void collect_one(queue *q) {
    outcome result;
    int worker = q->owner->program->finish(q->owner->program, &result);
    if (worker < 0) return;
    struct slot *slot = slot_at(q, q->given_to[worker]);
    slot->run.result = result;
    slot->is_done = true;
    compare_answers(&slot->run);
    if (should_stop(q, &slot->run)) q->most = MIN(q->most, q->given_to[worker] + 1);
    q->given_to[worker] = FREE_WORKER;
}

static bool may_go_on(const queue *q) {
    return !q->owner->program->is_broken && !(q->heeds_time && stage_is_spent(q->owner));
}

/* True if it stopped at a run. */
static bool drain(queue *q, trial *found) {
    while (may_go_on(q)) {
        if (q->taken == q->started || !slot_at(q, q->taken)->is_done) {
            fill_workers(q);
            if (q->taken == q->started) return false;
            collect_one(q);
            continue;
        }
        trial *run = &slot_at(q, q->taken++)->run;
        record(q->owner, run);
        if (should_stop(q, run)) {
            *found = *run;
            return true;
        }
        free_outcome(&run->result);
    }
    return false;
}

static bool run_up_to(session *s, series files, size_t most, bool heeds_time, trial *found) {
    queue q = {s, files, heeds_time, .most = most};
    q.slot_count = MIN((size_t)s->program->workers * AHEAD_PER_WORKER, most);
    q.slots = allocate(q.slot_count, sizeof *q.slots);
    for (int worker = 0; worker < MOST_WORKERS; worker++) q.given_to[worker] = FREE_WORKER;
    bool stopped = drain(&q, found);
    s->program->abandon(s->program);
    for (; q.taken < q.started; q.taken++) free_outcome(&slot_at(&q, q.taken)->run.result);
    free(q.slots);
    return stopped;
}

bool run_series(session *s, series files, trial *found) {
    return run_up_to(s, files, runs_left(s), true, found);
}

static bool listed_file(const void *source, size_t index, test_file *file) {
    const file_list *files = source;
    if (index < files->count) *file = files->items[index];
    return index < files->count;
}

series series_of(const file_list *files) {
    return (series){listed_file, files};
}

static bool always(const trial *run, const trial *earlier) {
    (void)run, (void)earlier;
    return true;
}

trial run_file(session *s, const test_file *file) {
    trial run = {*file};
    file_list only = {&run.file, 1};
    run_up_to(s, (series){listed_file, &only, always}, 1, false, &run);
    return run;
}

verdict verdict_on(session *s, const test_file *file) {
    trial run = run_file(s, file);
    free_outcome(&run.result);
    return run.result.verdict;
}

file_list pack_cases(const case_list *cases, int capacity) {
    file_list files = {0};
    for (size_t first = 0; first < cases->count; first += (size_t)capacity)
        APPEND(&files, file_of(cases->items + first, MIN((size_t)capacity, cases->count - first)));
    return files;
}
