/* The steps of value iteration, and when they stop. */
#include "odds/solve/iteration.h"

#include "base/macros.h"
#include "base/memory.h"
#include "odds/solve/fixed_point.h"

#include <math.h>

/* Before the first sweep of rows, and after each. */
enum { FIRST_FAST_SWEEPS = 12, FAST_SWEEPS = 6 };

/* Until then the largest change may stand still while the rest of the values settle. */
enum { SETTLING_STEPS = 6 };

/* The most by which the rounding of rows and corrections keeps values moving. */
static const float ROUNDING = 3.0F / WIN;

static bool is_contest(const yut_rules *rules) {
    return rules == yut_rules_standard();
}

uint64_t yut_iteration_memory(const yut_rules *rules, int pieces, double flat, int threads) {
    return yut_values_memory(pieces) + yut_strips_memory(pieces) +
           (is_contest(rules) ? 0
                              : (uint64_t)yut_span(pieces) * yut_span(pieces) * sizeof(int16_t) +
                                    yut_rows_memory(rules, pieces, flat, threads));
}

bool yut_iteration_init(yut_iteration *iteration, yut_work *work, const yut_header *game) {
    yut_values *values = &iteration->values;
    *iteration = (yut_iteration){.fast_sweeps = FAST_SWEEPS};
    if (!yut_values_init(values, work, game->rules, game->pieces)) return false;
    yut_strips_init(&iteration->strips, work, values, game->flat);
    if (is_contest(game->rules)) return work->status == YUT_OK;
    values->corrections =
        yut_work_alloc(work, (uint64_t)values->span * values->span, sizeof *values->corrections);
    return yut_rows_init(&iteration->rows, work, values, game->flat, ROW_CACHE_BYTES);
}

void yut_iteration_free(yut_iteration *iteration, yut_work *work) {
    yut_values_free(&iteration->values, work);
    yut_strips_free(&iteration->strips, work);
    yut_rows_free(&iteration->rows, work);
}

/* A step that starts this near to the solution is the last. Finer cells deserve more steps. */
static float tolerance(const yut_header *game) {
    bool fine = yut_cell_bytes(game->pieces) == 4;
    if (is_contest(game->rules)) return fine ? 2.5e-7F : 3e-6F;
    return fine ? 4e-5F : 1.5e-4F;
}

double yut_allowed_residual(const yut_header *game) {
    /* Storing moves a value and its successors by half a cell's step each. */
    return 1 / yut_cell_scale(game->pieces) + (is_contest(game->rules) ? 5e-6 : 1.5e-4);
}

/* The share of the remaining work that the next step is, roughly. */
static double share_of_step(const yut_header *header) {
    double rate = is_contest(header->rules) ? 0.75 : 0.4;
    if (!is_contest(header->rules) && !header->sweeps) return 0.03;
    return 1 / MAX(ceil(log((double)tolerance(header) / header->last_change) / log(rate)), 1.5);
}

/* The part of a step's progress from `from` to `to`. */
static yut_sweep part_of(yut_sweep step, yut_sweep_mode mode, double from, double to) {
    double length = step.to - step.from;
    return (yut_sweep){step.values,
                       step.work,
                       mode,
                       step.stage,
                       step.from + from * length,
                       step.from + to * length};
}

static void sweep_fast(yut_iteration *iteration, yut_sweep all, int count) {
    for (int i = 0; i < count; i++) {
        yut_sweep one = part_of(all, REPLACE, (double)i / count, (i + 1.0) / count);
        yut_strips_sweep(&iteration->strips, &one);
    }
}

static float step_with_rows(yut_iteration *iteration, yut_sweep step, const yut_header *header) {
    yut_sweep full = part_of(step, SET_TARGET, 0, 0.75),
              correcting = part_of(step, SET_CORRECTION, 0.75, 0.79);
    float change = yut_rows_sweep(&iteration->rows, &full);
    if (step.work->status != YUT_OK) return change;
    if (header->sweeps > SETTLING_STEPS && change > 0.9F * header->last_change)
        iteration->fast_sweeps /= 2;
    if (iteration->fast_sweeps) {
        yut_strips_sweep(&iteration->strips, &correcting);
        sweep_fast(iteration, part_of(step, REPLACE, 0.79, 1), iteration->fast_sweeps);
    } else {
        yut_values_take_targets(&iteration->values);
    }
    return change;
}

void yut_iterate(yut_iteration *iteration, yut_work *work, yut_header *header) {
    double from = iteration->reported;
    yut_sweep step = {&iteration->values, work, REPLACE,
                      "stage.solve",      from, from + (1 - from) * share_of_step(header)};
    float change = 1;
    if (is_contest(header->rules))
        change = yut_strips_sweep(&iteration->strips, &step);
    else if (header->sweeps)
        change = step_with_rows(iteration, step, header);
    else
        sweep_fast(iteration, step, FIRST_FAST_SWEEPS);
    if (work->status != YUT_OK) return;
    iteration->reported = step.to;
    bool only_rounding =
        !is_contest(header->rules) && change <= ROUNDING && change >= header->last_change;
    header->solved = change <= tolerance(header) || only_rounding;
    header->sweeps++;
    header->last_change = change;
}

float yut_residual(yut_iteration *iteration, yut_work *work) {
    yut_sweep sweep = {&iteration->values, work, MEASURE, "stage.verify", 0, 1};
    return is_contest(iteration->values.formations.rules)
               ? yut_strips_sweep(&iteration->strips, &sweep)
               : yut_rows_sweep(&iteration->rows, &sweep);
}
