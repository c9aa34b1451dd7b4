/* What kept a program from getting a verdict. */
#ifndef YUT_JUDGE_RUN_OBSTACLE_H
#define YUT_JUDGE_RUN_OBSTACLE_H

typedef enum {
    NO_OBSTACLE,
    CANNOT_READ,
    SOURCE_TOO_LARGE,
    SOURCE_IS_UTF16,
    UNKNOWN_LANGUAGE,
    MISSING_TOOL,
    CANNOT_RUN,
    CANNOT_WRITE,
    INTERRUPTED
} obstacle_kind;

typedef struct {
    obstacle_kind kind;
    const char *tool; /* the one that is missing */
    int cause;        /* an errno */
} obstacle;

#endif
