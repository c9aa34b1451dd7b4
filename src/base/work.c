/* Settles a caller's options, and reports progress. */
#include "base/work.h"

#include "base/macros.h"
#include "base/platform.h"
#include "base/vectors.h"

yut_status yut_work_init(yut_work *work, const yut_options *options, uint64_t default_limit) {
    *work = (yut_work){.options = YUT_OPTIONS_INIT};
    if (options) work->options = *options;
    yut_options *chosen = &work->options;
    if (chosen->threads < 0 || !yut_vectors_available(chosen->vectors)) return YUT_ERROR_ARGUMENT;
    if (!chosen->threads) chosen->threads = yut_core_count();
    chosen->threads = MIN(chosen->threads, YUT_MAX_THREADS);
    if (chosen->vectors == YUT_VECTORS_BEST) chosen->vectors = yut_widest_vectors();
    work->limit = chosen->max_memory ? chosen->max_memory : default_limit;
    return YUT_OK;
}

bool yut_work_continues(yut_work *work, const char *stage, double done) {
    const yut_options *options = &work->options;
    if (work->status == YUT_OK && options->progress &&
        !options->progress(options->context, stage, done))
        work->status = YUT_ERROR_CANCELLED;
    return work->status == YUT_OK;
}
