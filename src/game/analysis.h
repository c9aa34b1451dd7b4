/* The parts of an analysis, for a game that makes it as it goes. */
#ifndef YUT_GAME_ANALYSIS_H
#define YUT_GAME_ANALYSIS_H

#include <yut/analysis.h>

struct yut_analysis {
    yut_summary summaries[2];
    size_t count;
    yut_assessment *events;
};

/* The move must be legal. Errors: as yut_odds_rank. */
yut_status yut_assess_move(const yut_odds *odds, const yut_position *position, const yut_move *move,
                           yut_assessment *assessment);

/* Makes the summaries from the events. Errors: as yut_odds_win. */
yut_status yut_sum_up(const yut_odds *odds, const yut_position *start, yut_analysis *analysis);

yut_grade yut_grade_of(double cost);

#endif
