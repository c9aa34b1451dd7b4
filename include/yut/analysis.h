/* What each throw and move of a game was worth. yut.h states the conventions for errors and
 * threads. */
#ifndef YUT_ANALYSIS_H
#define YUT_ANALYSIS_H

#include <yut/game.h>
#include <yut/odds.h>

/* By the chance that a move gave away: no more than yut_odds_error, under 1 point, under 4, or
 * more. */
typedef enum yut_grade {
    YUT_GRADE_BEST = 0,
    YUT_GRADE_SLIP = 1,
    YUT_GRADE_MISTAKE = 2,
    YUT_GRADE_BLUNDER = 3
} yut_grade;

/* One event. */
typedef struct yut_assessment {
    double after;   /* the chance of the team that threw or moved */
    double cost;    /* how much more the best move was worth to that team; 0 for a throw */
    size_t choices; /* the legal moves, of which two or more make a decision; 0 for a throw */
    yut_move best;  /* for a throw only its team is set */
    yut_grade grade;
    double wins[YUT_MAX_TEAMS];    /* each team's chance after it */
    double at_best[YUT_MAX_TEAMS]; /* the same, had the best move been played */
} yut_assessment;

/* One team's view: start + luck - given_away + received = end. An estimator's second thoughts about
 * a position count as luck. */
typedef struct yut_summary {
    double start, end; /* its chances */
    double luck;       /* what all the teams' throws did for it */
    double given_away; /* by its own moves */
    double received;   /* from the others' moves; with three or more teams it may be negative */
    size_t decisions;
} yut_summary;

typedef struct yut_analysis yut_analysis;

/* Values every event of a game. `options` may be NULL.
 * Errors: as yut_odds_win; YUT_ERROR_CANCELLED. */
YUT_API yut_status yut_analyse(const yut_odds *odds, const yut_game *game,
                               const yut_options *options, yut_analysis **analysis);

/* Frees an analysis, and all that it has handed out. */
YUT_API void yut_analysis_free(yut_analysis *analysis);

/* One assessment for each event, in order. */
YUT_API const yut_assessment *yut_analysis_events(const yut_analysis *analysis, size_t *count);

/* How a team's result came about; NULL for a team that did not play. */
YUT_API const yut_summary *yut_analysis_summary(const yut_analysis *analysis, yut_team team);

/* Stores the indexes of up to `room` of a team's moves that cost something, the worst first, and
 * returns how many there are. */
YUT_API size_t yut_analysis_costly(const yut_analysis *analysis, yut_team team, size_t *events,
                                   size_t room);

#endif
