/* Holds a process to its limits, given what it has used. */
#include "system/watch.h"

static const double TICK = TICK_MILLISECONDS / 1000.0;

void condemn(process *child, excess why) {
    if (!child->exceeded) child->exceeded = why;
    child->is_over = true;
}

bool is_measure_due(const watch *held, double now) {
    return held->limits.seconds && now - held->measured_at >= TICK;
}

/* Time spent waiting for a core is not idle, so a loaded machine cannot make a process fail. */
void enforce_limits(process *child, watch *held, run_usage used, double now) {
    const process_limits *limits = &held->limits;
    /* A long gap means that the parent itself was away, or stopped by Ctrl-Z. */
    if (!used.is_busy) child->idle_seconds += MIN(now - held->measured_at, 2 * TICK);
    held->measured_at = now;
    if (used.is_too_large) condemn(child, TOO_LARGE);
    if (used.seconds > limits->seconds) condemn(child, TOO_SLOW);
    if (limits->idle_seconds && child->idle_seconds > limits->idle_seconds)
        condemn(child, TOO_IDLE);
    if (limits->written && used.written > held->bytes_received + limits->written)
        condemn(child, WROTE_TOO_MUCH);
}

void enforce_final_limits(process *child, const process_limits *limits) {
    if (limits->resident && !child->peak_is_bound && child->peak_bytes > limits->resident)
        condemn(child, TOO_LARGE);
    if (limits->seconds && child->seconds > limits->seconds) condemn(child, TOO_SLOW);
}
