/* Judging any number of submissions side by side, so that no core is idle while one of them is
 * being built or thought about. */
#ifndef YUT_JUDGE_RUN_BATCH_H
#define YUT_JUDGE_RUN_BATCH_H

#include "judge/run/submission.h"

typedef struct batch batch;

/* Starts on them in their order. Until end_batch, Ctrl-C and the like are held back. On failure it
 * returns NULL and sets errno. */
batch *start_batch(submission *all, size_t count, const examination *plan, int cores);

/* Waits for a moment at most. True once that submission has been judged, and may be read. */
bool await_submission(batch *work, size_t index);

/* Stops every run and removes the temporary files. A signal that was held back then ends the
 * program. If any submission is unfinished the caller must end it too, since a thread may still be
 * thinking about that one. */
void end_batch(batch *work);

#endif
