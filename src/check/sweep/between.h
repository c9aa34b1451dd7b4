/* The last resort: the sweep crosses the gap that the exact search has left between its two ends.
 */
#ifndef YUT_CHECK_SWEEP_BETWEEN_H
#define YUT_CHECK_SWEEP_BETWEEN_H

#include "check/search/exact.h"

/* Checkpoints leave at least this much memory for the short searches that rebuild a game. */
enum { HOP_BYTES = 16 << 20 };

/* Always answers for a relaxed search, unless the work fails. Rebuilding a game may take up to
 * `replay_limit` bytes. */
yut_answer yut_sweep_between(const yut_exact *exact, uint64_t replay_limit);

#endif
