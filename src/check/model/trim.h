/* Removes the dead ends of a timeline: the hands that no team could spend, and all that leads only
 * to them. */
#ifndef YUT_CHECK_MODEL_TRIM_H
#define YUT_CHECK_MODEL_TRIM_H

#include "check/model/timeline.h"

/* The entrances must not be listed yet. The start always stays. False if the work failed. */
bool yut_trim_timeline(yut_timeline *timeline, yut_work *work);

#endif
