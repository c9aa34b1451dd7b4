/* The public solver: which games it takes, what they cost, and their checkpoints. */
#include "odds/solve/iteration.h"
#include "odds/solve/store.h"

#include <stdlib.h>
#include <string.h>
#include <yut/solve.h>

enum { TRANSFER_MEMORY = 3 << 20 };

struct yut_solver {
    yut_work work;
    yut_iteration iteration;
    yut_header header;
};

/* With both a bank and bonus=twice, each capture adds to a hand of any throws. For four pieces, the
 * rows that follow two captures alone would take 39 GB. */
const char *yut_solver_refusal(const yut_rules *rules, int pieces) {
    if (pieces != YUT_MAX_PIECES) return NULL;
    if (yut_has_too_many_formations(rules, pieces)) return "refusal.memories";
    bool banks_multiply = yut_has(rules, YUT_RULE_BANK) && yut_has(rules, YUT_RULE_BONUS_TWICE);
    return banks_multiply ? "refusal.banks" : NULL;
}

uint64_t yut_solver_memory(const yut_rules *rules, int pieces, double flat,
                           const yut_options *options) {
    yut_work work;
    if (!yut_is_game(pieces, flat) || yut_solver_refusal(rules, pieces) ||
        yut_work_init(&work, options, UINT64_MAX) != YUT_OK)
        return 0;
    return yut_iteration_memory(rules, pieces, flat, work.options.threads) + TRANSFER_MEMORY;
}

double yut_solver_effort(const yut_rules *rules, int pieces, double flat) {
    if (!yut_is_game(pieces, flat)) return 0;
    return (double)yut_cap_for(rules, pieces, flat).lanes /
           yut_cap_for(rules, pieces, YUT_DEFAULT_FLAT).lanes;
}

static void start_afresh(yut_solver *solver) {
    solver->header.solved = false;
    solver->header.sweeps = 0;
    solver->header.last_change = 1;
    solver->iteration.reported = 0;
}

yut_status yut_solver_new(const yut_rules *rules, int pieces, double flat,
                          const yut_options *options, yut_solver **solver) {
    yut_work work;
    *solver = NULL;
    if (!yut_solver_memory(rules, pieces, flat, options) ||
        yut_work_init(&work, options, UINT64_MAX) != YUT_OK)
        return YUT_ERROR_ARGUMENT;
    yut_solver *made = malloc(sizeof *made);
    if (!made) return YUT_ERROR_MEMORY;
    *made = (yut_solver){work, .header = {rules, pieces, flat}};
    start_afresh(made);
    if (!yut_iteration_init(&made->iteration, &made->work, &made->header)) {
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

yut_status yut_solver_step(yut_solver *solver) {
    solver->work.status = YUT_OK;
    if (!solver->header.solved) yut_iterate(&solver->iteration, &solver->work, &solver->header);
    return solver->header.solved ? YUT_END : solver->work.status;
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
    if (work->status == YUT_OK) work->status = yut_header_decode(bytes, sizeof bytes, &saved);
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
