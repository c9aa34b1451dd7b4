/* The fast sweep: running the strips on threads. */
#include "odds/solve/strip.h"

#include "base/macros.h"
#include "base/memory.h"
#include "base/parallel.h"

/* Strips that are computed together from the same old values, and then stored together. */
enum { BATCH = 16 };

uint64_t yut_strips_memory(const yut_rules *rules, int pieces) {
    return yut_span(rules, pieces) * (2 * BATCH * sizeof(yut_line));
}

bool yut_strips_init(yut_strips *strips, yut_work *work, const yut_values *values, double flat) {
    for (int kind = 0; kind < CONTEST_KINDS; kind++)
        strips->chances[kind] =
            (float)yut_throw_chance(yut_rules_standard(), (yut_throw)kind, flat);
    strips->lines = yut_work_alloc(work, 2 * BATCH * values->span, sizeof *strips->lines);
    return strips->lines != NULL;
}

void yut_strips_free(yut_strips *strips, yut_work *work) {
    yut_work_free(work, strips->lines);
}

typedef struct {
    const yut_strips *strips;
    const yut_sweep *sweep;
    const yut_strip_kernel *kernel;
    uint32_t first_strip;
    float changes[BATCH];
} batch;

static yut_line *lines_at(const batch *job, size_t slot) {
    return job->strips->lines + slot * job->sweep->values->span;
}

static void compute_strip(void *context, size_t task, int worker) {
    const batch *job = context;
    yut_strip_lines lines = {lines_at(job, task), lines_at(job, BATCH + (size_t)worker)};
    job->kernel->compute(job->sweep->values, job->strips,
                         (job->first_strip + (uint32_t)task) * STRIP, lines);
}

static void compare_strip(void *context, size_t task, int worker) {
    batch *job = context;
    float change =
        job->kernel->compare(job->sweep->values, (job->first_strip + (uint32_t)task) * STRIP,
                             lines_at(job, task), job->sweep->mode);
    job->changes[task] = MAX(job->changes[task], change);
    (void)worker;
}

float yut_strips_sweep(const yut_strips *strips, const yut_sweep *sweep) {
    batch job = {strips, sweep, PICK_KERNEL(&yut_strip_code, sweep->work->options.vectors)};
    uint32_t total = sweep->values->span / STRIP;
    for (; job.first_strip < total; job.first_strip += BATCH) {
        if (!yut_sweep_continues(sweep, (double)job.first_strip / total)) break;
        size_t count = MIN(total - job.first_strip, BATCH);
        yut_parallel(sweep->work, count, compute_strip, &job);
        yut_parallel(sweep->work, count, compare_strip, &job);
    }
    float change = 0;
    for (int i = 0; i < BATCH; i++) change = MAX(change, job.changes[i]);
    return change;
}
