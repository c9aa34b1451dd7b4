#include "odds/values.h"

#include "base/parallel.h"

#include <string.h>

/* Strips that are computed together from the same old values, and then stored together. */
enum { WAVE = 16, TABLE_BYTES_A_TEAM = 256 };

static uint32_t padded_side(int pieces) {
    return (yut_arrangements(PLACES, pieces) + STRIP - 1) / STRIP * STRIP;
}

uint64_t yut_values_memory(int pieces) {
    uint64_t side = padded_side(pieces);
    return side * (side * sizeof(float) + 2 * WAVE * sizeof(yut_line) + TABLE_BYTES_A_TEAM);
}

static void list_successors(yut_values *values) {
    const yut_teams *teams = &values->teams;
    for (uint32_t team = 0; team < values->side; team++) {
        bool is_live = team < teams->count && team != teams->done;
        values->occupied[team] = is_live ? teams->occupied[team] : NEVER_LIVE;
        for (int kind = 0; is_live && kind < THROW_KINDS; kind++) {
            const yut_move_lists *lists = &teams->forward[kind];
            uint32_t first = lists->first[team], count = lists->first[team + 1] - first;
            for (uint32_t i = 0; i < MAX_MOVES; i++)
                values->successors[team].after[kind][i] =
                    lists->moves[first + (i < count ? i : 0)].team;
        }
    }
}

bool yut_values_init(yut_values *values, yut_work *work, const yut_rules *rules, int pieces,
                     double flat) {
    *values = (yut_values){.side = padded_side(pieces)};
    for (int kind = 0; kind < THROW_KINDS; kind++)
        values->chances[kind] = (float)yut_throw_chance(rules, (yut_throw)kind, flat);
    yut_teams_init(&values->teams, work, rules, pieces);
    values->occupied = yut_work_alloc(work, values->side, sizeof *values->occupied);
    values->successors = yut_work_alloc(work, values->side, sizeof *values->successors);
    values->cells = yut_work_alloc(work, (uint64_t)values->side * (values->side / STRIP),
                                   sizeof *values->cells);
    values->lines = yut_work_alloc(work, 2 * WAVE * values->side, sizeof *values->lines);
    if (values->lines) list_successors(values);
    return values->lines != NULL;
}

void yut_values_free(yut_values *values, yut_work *work) {
    yut_teams_free(&values->teams, work);
    yut_work_free(work, values->occupied);
    yut_work_free(work, values->successors);
    yut_work_free(work, values->cells);
    yut_work_free(work, values->lines);
}

void yut_values_clear(yut_values *values) {
    memset(values->cells, 0, (size_t)values->side * (values->side / STRIP) * sizeof *values->cells);
}

typedef struct {
    yut_values *values;
    const yut_strip_kernel *kernel;
    uint32_t first_strip;
    bool replace;
    float changes[WAVE];
} wave;

static yut_line *lines_at(const wave *job, size_t slot) {
    return job->values->lines + slot * job->values->side;
}

static void compute_strip(void *context, size_t task, int worker) {
    const wave *job = context;
    yut_strip_lines lines = {lines_at(job, task), lines_at(job, WAVE + (size_t)worker)};
    job->kernel->compute(job->values, (job->first_strip + (uint32_t)task) * STRIP, lines);
}

static void compare_strip(void *context, size_t task, int worker) {
    wave *job = context;
    float change = job->kernel->compare(job->values, (job->first_strip + (uint32_t)task) * STRIP,
                                        lines_at(job, task), job->replace);
    job->changes[task] = MAX(job->changes[task], change);
    (void)worker;
}

float yut_values_sweep(yut_values *values, yut_work *work, bool replace, yut_progress_span span) {
    wave job = {values, PICK_KERNEL(&yut_strips, work->options.vectors), 0, replace, {0}};
    uint32_t strips = values->side / STRIP;
    for (; job.first_strip < strips; job.first_strip += WAVE) {
        if (!yut_work_continues(work, span.stage,
                                span.from + (span.to - span.from) * job.first_strip / strips))
            break;
        size_t count = MIN(strips - job.first_strip, WAVE);
        yut_parallel(work, count, compute_strip, &job);
        yut_parallel(work, count, compare_strip, &job);
    }
    float change = 0;
    for (int i = 0; i < WAVE; i++) change = MAX(change, job.changes[i]);
    return change;
}
