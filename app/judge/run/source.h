/* A learner's source file, and the tools of its language. */
#ifndef YUT_JUDGE_SOURCE_H
#define YUT_JUDGE_SOURCE_H

#include "judge/run/obstacle.h"
#include "system/list.h"

enum { MOST_WORDS = 16, MOST_DIALECTS = 5, LARGEST_SOURCE = 16 << 20 };

/* What a compiler of machine code makes. Windows needs the ending, and no other system minds it. */
#define BUILT_PROGRAM "solution.exe"

/* A word of a command may hold one of the PLACEHOLDERS of submission.c. */
typedef struct {
    const char *file; /* what the source is saved as; NULL if it decides that itself, as in Java */
    const char *build[MOST_WORDS], *run[MOST_WORDS];
    const char *dialects[MOST_DIALECTS]; /* tried in turn, since old solutions need old ones */
    double time_factor, extra_seconds;   /* these three are Baekjoon's allowance */
    int extra_mebibytes;
    bool limits_own_heap;
    bool is_named_by_dialect; /* a dialect is then what the source is saved as */
} toolchain;

/* By the path's ending; NULL if that is unknown. */
const toolchain *toolchain_for(const char *path);

/* The source as a judge's web form would have taken it. The caller frees the items. */
obstacle read_source(const char *path, text *source);

#endif
