/* The fast sweep: running the strips on threads. */
#include "odds/solve/strip.h"

#include "base/macros.h"
#include "base/memory.h"
#include "base/parallel.h"

/* Strips that are computed together from the same old values, and then stored together. */
enum { WAVE = 16 };

uint64_t yut_strips_memory(int pieces) {
    return yut_span(pieces) * (2 * WAVE * sizeof(yut_line) + 2 * sizeof(yut_successors));
}

/* As a cheap stand-in for other rules, a sweep must not drop a piece's move to make room for a
 * second way: the solve then takes many more steps. */
static void list_successors(yut_successors *successors, const yut_values *values, uint32_t mover) {
    yut_successors *own = &successors[mover], *more = own + values->span;
    for (int kind = 0; kind < CONTEST_KINDS; kind++) {
        for (uint32_t i = 0; i < CONTEST_STEPS; i++) {
            own->after[kind][i] = yut_formation_after(&values->formations, mover, kind, i);
            more->after[kind][i] =
                yut_formation_after(&values->formations, mover, kind, CONTEST_STEPS + i);
            own->has_more |= more->after[kind][i] != own->after[kind][0];
        }
    }
}

bool yut_strips_init(yut_strips *strips, yut_work *work, const yut_values *values, double flat) {
    const yut_formations *formations = &values->formations;
    for (int kind = 0; kind < CONTEST_KINDS; kind++)
        strips->chances[kind] =
            (float)yut_throw_chance(yut_rules_standard(), (yut_throw)kind, flat);
    strips->lines = yut_work_alloc(work, 2 * WAVE * values->span, sizeof *strips->lines);
    strips->successors = yut_work_alloc(work, 2 * values->span, sizeof *strips->successors);
    for (uint32_t mover = 1; strips->successors && mover < formations->count; mover++)
        list_successors(strips->successors, values, mover);
    return strips->successors != NULL;
}

void yut_strips_free(yut_strips *strips, yut_work *work) {
    yut_work_free(work, strips->successors);
    yut_work_free(work, strips->lines);
}

typedef struct {
    const yut_strips *strips;
    const yut_sweep *sweep;
    const yut_strip_kernel *kernel;
    uint32_t first_strip;
    float changes[WAVE];
} wave;

static yut_line *lines_at(const wave *job, size_t slot) {
    return job->strips->lines + slot * job->sweep->values->span;
}

static void compute_strip(void *context, size_t task, int worker) {
    const wave *job = context;
    yut_strip_lines lines = {lines_at(job, task), lines_at(job, WAVE + (size_t)worker)};
    job->kernel->compute(job->sweep->values, job->strips,
                         (job->first_strip + (uint32_t)task) * STRIP, lines);
}

static void compare_strip(void *context, size_t task, int worker) {
    wave *job = context;
    float change =
        job->kernel->compare(job->sweep->values, (job->first_strip + (uint32_t)task) * STRIP,
                             lines_at(job, task), job->sweep->mode);
    job->changes[task] = MAX(job->changes[task], change);
    (void)worker;
}

float yut_strips_sweep(const yut_strips *strips, const yut_sweep *sweep) {
    wave job = {strips, sweep, PICK_KERNEL(&yut_strip_code, sweep->work->options.vectors)};
    uint32_t total = sweep->values->span / STRIP;
    for (; job.first_strip < total && yut_sweep_continues(sweep, (double)job.first_strip / total);
         job.first_strip += WAVE) {
        size_t count = MIN(total - job.first_strip, WAVE);
        yut_parallel(sweep->work, count, compute_strip, &job);
        yut_parallel(sweep->work, count, compare_strip, &job);
    }
    float change = 0;
    for (int i = 0; i < WAVE; i++) change = MAX(change, job.changes[i]);
    return change;
}
