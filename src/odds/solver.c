#include "odds/iteration.h"
#include "odds/store.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <yut/odds.h>

/* Only progress reports use these: how much of its change one sweep leaves for the next, with and
 * without rough sweeps before it, and the share of the time that those take. */
static const double TYPICAL_RATE = 0.75, RATE_AFTER_ROUGH = 0.66, ROUGH_SHARE = 0.04;

enum { TRANSFER_MEMORY = 3 << 20 };

struct yut_solver {
    yut_work work;
    yut_iteration iteration;
    yut_header header;
    double reported; /* progress so far, which must never go back */
};

uint64_t yut_solver_memory_for(const yut_rules *rules, int pieces, double flat,
                               const yut_options *options) {
    yut_work work;
    if (yut_work_init(&work, options, UINT64_MAX) != YUT_OK) return 0;
    uint64_t bytes = yut_iteration_memory(rules, pieces, flat, work.options.threads);
    return bytes ? bytes + TRANSFER_MEMORY : 0;
}

uint64_t yut_solver_memory(const yut_rules *rules, int pieces) {
    return yut_solver_memory_for(rules, pieces, YUT_DEFAULT_FLAT, NULL);
}

double yut_solver_effort(const yut_rules *rules, int pieces, double flat) {
    if (!yut_is_game(pieces, flat)) return 0;
    return (double)yut_cap_for(rules, pieces, flat).blocks /
           yut_cap_for(rules, pieces, YUT_DEFAULT_FLAT).blocks;
}

static void start_afresh(yut_solver *solver) {
    solver->header.solved = false;
    solver->header.sweeps = 0;
    solver->header.last_change = 1;
    solver->reported = 0;
}

yut_status yut_solver_new(const yut_rules *rules, int pieces, double flat,
                          const yut_options *options, yut_solver **solver) {
    yut_work work;
    *solver = NULL;
    if (!yut_solver_memory_for(rules, pieces, flat, options) ||
        yut_work_init(&work, options, UINT64_MAX) != YUT_OK)
        return YUT_ERROR_ARGUMENT;
    yut_solver *made = malloc(sizeof *made);
    if (!made) return YUT_ERROR_MEMORY;
    *made = (yut_solver){work, .header = {rules, pieces, flat}};
    start_afresh(made);
    if (!yut_iteration_init(&made->iteration, &made->work, rules, pieces, flat)) {
        yut_solver_free(made);
        return YUT_ERROR_MEMORY;
    }
    *solver = made;
    return YUT_OK;
}

void yut_solver_free(yut_solver *solver) {
    if (solver) yut_iteration_free(&solver->iteration, &solver->work);
    free(solver);
}

static bool is_rough(const yut_header *header) {
    return header->sweeps < yut_rough_sweeps(header->rules);
}

static yut_sweep next_sweep(yut_solver *solver) {
    const yut_header *header = &solver->header;
    uint32_t rough = yut_rough_sweeps(header->rules);
    double sweeps_left =
        ceil(log((double)yut_tolerance(header->rules, header->pieces) / header->last_change) /
             log(rough ? RATE_AFTER_ROUGH : TYPICAL_RATE));
    double from = solver->reported,
           share = is_rough(header) ? ROUGH_SHARE / rough : (1 - from) / MAX(sweeps_left, 1.5);
    return (yut_sweep){NULL, &solver->work, true, "stage.solve", from, from + share};
}

/* Rounding can keep the last digits going round for ever. */
static bool has_settled(const yut_header *header, float change) {
    return change <= yut_tolerance(header->rules, header->pieces) ||
           (change <= yut_sweep_rounding(header->rules) && change >= header->last_change);
}

yut_status yut_solver_step(yut_solver *solver) {
    yut_header *header = &solver->header;
    if (header->solved) return YUT_END;
    solver->work.status = YUT_OK;
    yut_sweep sweep = next_sweep(solver);
    float change = yut_iterate(&solver->iteration, sweep, is_rough(header));
    if (solver->work.status != YUT_OK) return solver->work.status;
    solver->reported = sweep.to;
    header->solved = !is_rough(header) && has_settled(header, change);
    if (!is_rough(header)) header->last_change = change;
    header->sweeps++;
    return header->solved ? YUT_END : YUT_OK;
}

yut_status yut_solver_write(yut_solver *solver, yut_write_fn write, void *context) {
    solver->work.status = YUT_OK;
    yut_values_write(&solver->iteration.values, &solver->work, solver->header, write, context);
    return solver->work.status;
}

static bool is_same_game(const yut_header *first, const yut_header *second) {
    return first->rules == second->rules && first->pieces == second->pieces &&
           first->flat == second->flat;
}

yut_status yut_solver_resume(yut_solver *solver, yut_read_fn read, void *context) {
    yut_work *work = &solver->work;
    uint8_t bytes[HEADER_BYTES];
    yut_header saved = {0};
    work->status = YUT_OK;
    start_afresh(solver);
    yut_read_exactly(work, read, context, bytes, sizeof bytes);
    if (work->status == YUT_OK) work->status = yut_header_decode(bytes, &saved);
    if (work->status == YUT_OK && !is_same_game(&saved, &solver->header))
        work->status = YUT_ERROR_TABLE;
    if (work->status == YUT_OK)
        yut_values_read(&solver->iteration.values, work, &saved, read, context);
    if (work->status == YUT_OK)
        solver->header = saved;
    else
        yut_values_clear(&solver->iteration.values);
    return work->status;
}

static bool append_to_buffer(void *context, const void *bytes, size_t size) {
    uint8_t **end = context;
    memcpy(*end, bytes, size);
    *end += size;
    return true;
}

yut_status yut_solve(const yut_rules *rules, int pieces, double flat, const yut_options *options,
                     void *table, size_t size) {
    yut_solver *solver;
    uint8_t *end = table;
    if (size != yut_table_size(rules, pieces)) return YUT_ERROR_ARGUMENT;
    yut_status status = yut_solver_new(rules, pieces, flat, options, &solver);
    while (status == YUT_OK) status = yut_solver_step(solver);
    if (status == YUT_END) status = yut_solver_write(solver, append_to_buffer, &end);
    yut_solver_free(solver);
    return status;
}
