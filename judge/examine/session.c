#include "judge/examine/session.h"

#include "base/random.h"
#include "cli/progress.h"

#include <math.h>
#include <string.h>

/* Lanes may run this far ahead of the oldest run, so that a slow one does not idle the rest. */
enum { AHEAD_PER_LANE = 4, MOST_OBSERVATIONS = 100000 };
static const size_t FREE_LANE = SIZE_MAX;

typedef struct {
    session *owner;
    series files;
    int lanes;
    size_t in_lane[MOST_LANES]; /* the index of each lane's file */
    struct slot {
        trial run;
        bool is_done;
    } * slots;
    size_t slot_count, started, taken, most;
    double last_finish;
} queue;

session open_session(test_set set, subject *program) {
    return (session){set, program, .patience = 1};
}

void close_session(session *s) {
    free(s->evidence.items);
    key_set_free(&s->answered);
    end_progress();
}

void begin_stage(session *s, const char *stage, allowance allowed) {
    s->stage = stage;
    s->allowed = allowed;
    s->runs_before = s->runs;
    s->seconds_spent = 0;
}

static size_t runs_left(const session *s) {
    return s->allowed.runs - MIN(s->runs - s->runs_before, s->allowed.runs);
}

static double share_spent(const session *s) {
    if (!runs_left(s) || s->allowed.seconds <= 0) return 1;
    return fmax((double)(s->runs - s->runs_before) / (double)s->allowed.runs,
                s->seconds_spent / s->allowed.seconds);
}

bool stage_is_spent(const session *s) {
    return share_spent(s) >= 1;
}

static uint64_t mix(uint64_t hash, int value) {
    hash += (uint64_t)value;
    return yut_random_next(&hash);
}

static uint64_t case_hash(const puzzle_case *one) {
    uint64_t hash = mix(0, one->pieces);
    for (int i = 0; one->log[i]; i++) hash = mix(hash, one->log[i]);
    for (int team = 0; team < 2; team++) {
        hash = mix(hash, one->board.count[team]);
        for (int i = 0; i < one->board.count[team]; i++)
            hash = mix(hash, one->board.squares[team][i]);
    }
    return hash;
}

const observation *find_observation(const session *s, const puzzle_case *question) {
    size_t number;
    return key_set_find(&s->answered, case_hash(question), &number) ? &s->evidence.items[number]
                                                                    : NULL;
}

static void record(session *s, const trial *run) {
    s->runs++;
    s->cases += (size_t)run->file.count;
    s->slowest = fmax(s->slowest, run->result.seconds);
    show_progress(NULL, s->stage, fmin(share_spent(s), 1));
    if (!run->has_answers || run->file.layout != STRICT) return;
    for (int i = 0; i < run->file.count; i++) {
        bool is_kept = s->evidence.count < MOST_OBSERVATIONS || run->right[i] != run->given[i];
        if (is_kept && key_set_add(&s->answered, case_hash(&run->file.cases[i])))
            APPEND(&s->evidence, (observation){run->file.cases[i], run->right[i], run->given[i]});
    }
}

static void compare_answers(trial *run) {
    if (run->result.verdict != VERDICT_AC) return;
    run->has_answers = read_answers(&run->file, &run->result.output, run->given);
    size_t size = (size_t)run->file.count * sizeof *run->right;
    if (!run->has_answers || memcmp(run->right, run->given, size) != 0)
        run->result.verdict = VERDICT_WA;
}

static struct slot *slot_at(const queue *q, size_t index) {
    return &q->slots[index % q->slot_count];
}

static void fill_lanes(queue *q, bool heeds_clock) {
    session *s = q->owner;
    for (int lane = 0; lane < q->lanes && q->started < MIN(q->most, q->taken + q->slot_count);
         lane++) {
        if (q->in_lane[lane] != FREE_LANE) continue;
        trial *run = &slot_at(q, q->started)->run;
        *slot_at(q, q->started) = (struct slot){0};
        if ((heeds_clock && stage_is_spent(s)) ||
            !q->files.file_at(q->files.source, q->started, &run->file)) {
            q->most = q->started;
            return;
        }
        s->program->start(s->program, lane, &run->file, s->patience);
        solve_file(&run->file, run->right);
        q->in_lane[lane] = q->started++;
    }
}

static bool should_stop(const queue *q, const trial *run) {
    return q->files.stops_at && q->files.stops_at(run, q->files.earlier);
}

static void collect_one(queue *q) {
    outcome result;
    int lane = q->owner->program->finish(q->owner->program, &result);
    double now = seconds_now();
    q->owner->seconds_spent += now - q->last_finish;
    q->last_finish = now;
    struct slot *slot = slot_at(q, q->in_lane[lane]);
    slot->run.result = result;
    slot->is_done = true;
    compare_answers(&slot->run);
    if (should_stop(q, &slot->run)) q->most = MIN(q->most, q->in_lane[lane] + 1);
    q->in_lane[lane] = FREE_LANE;
}

static bool drain(queue *q, bool heeds_clock, trial *found) {
    for (fill_lanes(q, heeds_clock); q->taken < q->started; fill_lanes(q, heeds_clock)) {
        collect_one(q);
        while (q->taken < q->started && slot_at(q, q->taken)->is_done) {
            trial *run = &slot_at(q, q->taken++)->run;
            record(q->owner, run);
            if (should_stop(q, run)) {
                *found = *run;
                return true;
            }
            free_outcome(&run->result);
        }
    }
    return false;
}

static bool run_up_to(session *s, series files, size_t most, bool heeds_clock, trial *found) {
    queue q = {s, files, files.one_at_a_time ? 1 : s->program->lanes, .most = most};
    q.last_finish = seconds_now();
    q.slot_count = (size_t)q.lanes * AHEAD_PER_LANE;
    q.slots = allocate(q.slot_count, sizeof *q.slots);
    for (int lane = 0; lane < q.lanes; lane++) q.in_lane[lane] = FREE_LANE;
    bool stopped = drain(&q, heeds_clock, found);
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
    run_up_to(s, (series){listed_file, &only, always, .one_at_a_time = true}, 1, false, &run);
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
