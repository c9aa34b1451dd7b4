/* What each throw and move of a game was worth. yut.h states the conventions for errors and
 * threads. */
#ifndef YUT_ANALYSIS_H
#define YUT_ANALYSIS_H

#include <yut/history.h>
#include <yut/odds.h>

/* By the chance that a move gave away: none beyond rounding, under 1 point, under 4, or more. */
typedef enum yut_grade {
    YUT_GRADE_BEST = 0,
    YUT_GRADE_SLIP = 1,
    YUT_GRADE_MISTAKE = 2,
    YUT_GRADE_BLUNDER = 3
} yut_grade;

/* One event. Each chance is that of the team that threw or moved. */
typedef struct yut_assessment {
    double after;
    double cost;    /* how much more the best move was worth; 0 for a throw */
    size_t choices; /* the legal moves, of which two or more make a decision; 0 for a throw */
    yut_move best;  /* for a throw only its team is set */
    yut_grade grade;
} yut_assessment;

/* One team's view: start + luck - given_away + received = end. An estimator's second thoughts about
 * a position count as luck. */
typedef struct yut_summary {
    double start, end; /* its chances */
    double luck;       /* what both teams' throws did for it */
    double given_away; /* by its own moves */
    double received;   /* from the other team's moves */
    size_t decisions;
} yut_summary;

typedef struct yut_analysis yut_analysis;

/* Errors: as yut_odds_win. */
YUT_API yut_status yut_analyse(const yut_odds *odds, const yut_history *history,
                               yut_analysis **analysis);

/* The same, with progress. Errors: also YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_analyse_with(const yut_odds *odds, const yut_history *history,
                                    const yut_options *options, yut_analysis **analysis);
YUT_API void yut_analysis_free(yut_analysis *analysis);

/* One for each event. Cannot fail. */
YUT_API const yut_assessment *yut_analysis_events(const yut_analysis *analysis, size_t *count);

/* NULL for an unknown team. */
YUT_API const yut_summary *yut_analysis_summary(const yut_analysis *analysis, yut_team team);

/* Stores the indexes of up to `room` of a team's moves that cost something, the worst first, and
 * returns how many there are. `events` may be NULL if `room` is 0. Cannot fail. */
YUT_API size_t yut_analysis_costly(const yut_analysis *analysis, yut_team team, size_t *events,
                                   size_t room);

#endif
