/* The steps of value iteration, and when they stop. */
#include "odds/solve/iteration.h"

#include "base/macros.h"
#include "base/memory.h"
#include "odds/solve/fixed_point.h"

#include <math.h>

/* Before the first full sweep, and after each. */
enum { FIRST_FAST_SWEEPS = 12, FAST_SWEEPS = 6 };

/* Until then the largest change may stand still while the rest of the values settle. */
enum { SETTLING_STEPS = 6 };

/* The most by which the rounding of rows and corrections keeps values moving. */
static const float ROUNDING = 3.0F / WIN;

/* The fast sweep knows no Backdo, no bank and no second owed throw. It does follow free shortcuts,
 * but their tables have always come from the full sweep, and keep their bytes that way. */
static bool fast_sweep_is_exact(const yut_rules *rules) {
    return !yut_has(rules, YUT_RULE_BACKDO) && !yut_has(rules, YUT_RULE_BANK) &&
           !yut_has(rules, YUT_RULE_BONUS_TWICE) && !yut_has(rules, YUT_RULE_FREE_SHORTCUTS);
}

uint64_t yut_iteration_memory(const yut_rules *rules, int pieces, double flat, int threads) {
    uint64_t span = yut_span(rules, pieces);
    uint64_t bytes = yut_values_memory(rules, pieces) + yut_strips_memory(rules, pieces);
    if (fast_sweep_is_exact(rules)) return bytes;
    uint64_t corrections = span * span * sizeof(int16_t);
    return bytes + corrections + yut_rows_memory(rules, pieces, flat, threads);
}

bool yut_iteration_init(yut_iteration *iteration, yut_work *work, const yut_header *game) {
    yut_values *values = &iteration->values;
    *iteration = (yut_iteration){.fast_sweeps = FAST_SWEEPS};
    if (!yut_values_init(values, work, game->rules, game->pieces)) return false;
    yut_strips_init(&iteration->strips, work, values, game->flat);
    if (fast_sweep_is_exact(game->rules)) return work->status == YUT_OK;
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
    if (fast_sweep_is_exact(game->rules)) return fine ? 2.5e-7F : 3e-6F;
    return fine ? 4e-5F : 1.5e-4F;
}

double yut_allowed_residual(const yut_header *game) {
    /* Storing moves a value and its successors by half a cell's step each. */
    return 1 / yut_cell_scale(game->pieces) + (fast_sweep_is_exact(game->rules) ? 5e-6 : 1.5e-4);
}

/* The share of the remaining work that the next step is, roughly: each step shrinks the change by
 * about the same rate. */
static double share_of_step(const yut_header *header) {
    if (!fast_sweep_is_exact(header->rules) && !header->sweeps) return 0.03;
    double rate = fast_sweep_is_exact(header->rules) ? 0.75 : 0.4;
    double steps_left = ceil(log((double)tolerance(header) / header->last_change) / log(rate));
    return 1 / MAX(steps_left, 1.5);
}

/* A sweep that stands for the part of a step's progress from `from` to `to`. */
static yut_sweep part_of(yut_sweep step, yut_sweep_mode mode, double from, double to) {
    yut_sweep part = step;
    part.mode = mode;
    part.from = step.from + from * (step.to - step.from);
    part.to = step.from + to * (step.to - step.from);
    return part;
}

static void sweep_fast(yut_iteration *iteration, yut_sweep all, int count) {
    for (int i = 0; i < count; i++) {
        yut_sweep one = part_of(all, REPLACE, (double)i / count, (i + 1.0) / count);
        yut_strips_sweep(&iteration->strips, &one);
    }
}

static float corrected_step(yut_iteration *iteration, yut_sweep step, const yut_header *header) {
    yut_sweep full = part_of(step, SET_TARGET, 0, 0.75);
    yut_sweep correcting = part_of(step, SET_CORRECTION, 0.75, 0.79);
    float change = yut_rows_sweep(&iteration->rows, &full);
    if (step.work->status != YUT_OK) return change;
    bool has_stalled = header->sweeps > SETTLING_STEPS && change > 0.9F * header->last_change;
    if (has_stalled) iteration->fast_sweeps /= 2;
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
    double to = from + (1 - from) * share_of_step(header);
    yut_sweep step = {&iteration->values, work, REPLACE, "stage.solve", from, to};
    float change = 1;
    if (fast_sweep_is_exact(header->rules))
        change = yut_strips_sweep(&iteration->strips, &step);
    else if (header->sweeps)
        change = corrected_step(iteration, step, header);
    else
        sweep_fast(iteration, step, FIRST_FAST_SWEEPS);
    if (work->status != YUT_OK) return;
    iteration->reported = step.to;
    bool only_rounding =
        !fast_sweep_is_exact(header->rules) && change <= ROUNDING && change >= header->last_change;
    header->solved = change <= tolerance(header) || only_rounding;
    header->sweeps++;
    header->last_change = change;
}

float yut_residual(yut_iteration *iteration, yut_work *work) {
    yut_sweep sweep = {&iteration->values, work, MEASURE, "stage.verify", 0, 1};
    return fast_sweep_is_exact(iteration->values.formations.rules)
               ? yut_strips_sweep(&iteration->strips, &sweep)
               : yut_rows_sweep(&iteration->rows, &sweep);
}
