/* A learner's source file, and the tools of its language. */
#ifndef YUT_JUDGE_SOURCE_H
#define YUT_JUDGE_SOURCE_H

#include "judge/models/list.h"

enum { MOST_WORDS = 16, MOST_DIALECTS = 4 };

/* A word of a command may end in one of the PLACEHOLDERS of program.c. */
typedef struct {
    const char *file; /* what the source is saved as; NULL if it decides that itself, as in Java */
    const char *build[MOST_WORDS], *run[MOST_WORDS];
    const char *dialects[MOST_DIALECTS]; /* tried in turn, since old solutions need old ones */
    double time_factor, extra_seconds;   /* the customary allowance */
    bool limits_own_heap;
    bool is_named_by_dialect; /* a dialect is then what the source is saved as */
    const char *setting;      /* NAME=VALUE for the build */
} toolchain;

/* By the path's ending; NULL if that is unknown. */
const toolchain *toolchain_for(const char *path);

/* The source as a judge's web form would have taken it. Ends the program if it cannot be read. */
text read_source(const char *path);

#endif
