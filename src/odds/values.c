#include "odds/values.h"

#include "base/parallel.h"

#include <string.h>

/* Strips that are computed together from the same old values, and then stored together. */
enum { WAVE = 16, TABLE_BYTES_A_FORMATION = 256 };

static uint32_t padded_span(int pieces) {
    return (yut_arrangements(PLACES, pieces) + STRIP - 1) / STRIP * STRIP;
}

uint64_t yut_values_memory(int pieces) {
    uint64_t span = padded_span(pieces);
    return span * (span * sizeof(float) + 2 * WAVE * sizeof(yut_line) + TABLE_BYTES_A_FORMATION);
}

static void list_successors(yut_values *values) {
    const yut_formations *formations = &values->formations;
    for (uint32_t formation = 0; formation < values->span; formation++) {
        bool is_live = formation < formations->count && formation != formations->done;
        values->occupied[formation] = is_live ? formations->occupied[formation] : NEVER_LIVE;
        for (int kind = 0; is_live && kind < CONTEST_KINDS; kind++) {
            const yut_move_lists *lists = &formations->forward[kind];
            uint32_t first = lists->first[formation], count = lists->first[formation + 1] - first;
            for (uint32_t i = 0; i < CONTEST_STEPS; i++)
                values->successors[formation].after[kind][i] =
                    lists->moves[first + (i < count ? i : 0)].formation;
        }
    }
}

bool yut_values_init(yut_values *values, yut_work *work, const yut_rules *rules, int pieces,
                     double flat) {
    *values = (yut_values){.span = padded_span(pieces)};
    for (int kind = 0; kind < CONTEST_KINDS; kind++)
        values->chances[kind] = (float)yut_throw_chance(rules, (yut_throw)kind, flat);
    yut_formations_init(&values->formations, work, rules, pieces);
    values->occupied = yut_work_alloc(work, values->span, sizeof *values->occupied);
    values->successors = yut_work_alloc(work, values->span, sizeof *values->successors);
    values->cells = yut_work_alloc(work, (uint64_t)values->span * (values->span / STRIP),
                                   sizeof *values->cells);
    values->lines = yut_work_alloc(work, 2 * WAVE * values->span, sizeof *values->lines);
    if (values->lines) list_successors(values);
    return values->lines != NULL;
}

void yut_values_free(yut_values *values, yut_work *work) {
    yut_formations_free(&values->formations, work);
    yut_work_free(work, values->occupied);
    yut_work_free(work, values->successors);
    yut_work_free(work, values->cells);
    yut_work_free(work, values->lines);
}

void yut_values_clear(yut_values *values) {
    memset(values->cells, 0, (size_t)values->span * (values->span / STRIP) * sizeof *values->cells);
}

typedef struct {
    yut_values *values;
    const yut_strip_kernel *kernel;
    uint32_t first_strip;
    bool replace;
    float changes[WAVE];
} wave;

static yut_line *lines_at(const wave *job, size_t slot) {
    return job->values->lines + slot * job->values->span;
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
    uint32_t strips = values->span / STRIP;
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
