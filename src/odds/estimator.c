#include "odds/estimator.h"

/* Each further throw takes about fifteen times as long at four pieces. */
enum { THROWS_AHEAD = 4 };

bool yut_estimator_init(yut_estimator *estimator, yut_work *work, const yut_rules *rules,
                        int pieces, double flat) {
    for (int kind = 0; kind < THROW_KINDS; kind++)
        estimator->chances[kind] = (float)yut_throw_chance(rules, (yut_throw)kind, flat);
    yut_teams_init(&estimator->teams, work, rules, pieces);
    estimator->outlooks = yut_outlooks_new(work, &estimator->teams, estimator->chances);
    return estimator->outlooks != NULL;
}

void yut_estimator_free(yut_estimator *estimator, yut_work *work) {
    yut_teams_free(&estimator->teams, work);
    yut_work_free(work, estimator->outlooks);
}

static float look_ahead(const yut_estimator *estimator, uint32_t mover, uint32_t other, int throws);

static inline float chance_before_throw(const yut_estimator *estimator, uint32_t mover,
                                        uint32_t other, int throws) {
    return throws ? look_ahead(estimator, mover, other, throws)
                  : yut_outlook_guess(&estimator->teams, estimator->outlooks, mover, other);
}

static inline float chance_after_move(const yut_estimator *estimator, yut_team_move move,
                                      uint32_t other, bool again, int throws) {
    const yut_teams *teams = &estimator->teams;
    if (move.team == teams->done) return 1;
    if (yut_team_occupies(teams, other, move.to))
        return chance_before_throw(estimator, move.team, yut_team_captured(teams, other, move.to),
                                   throws);
    return again ? chance_before_throw(estimator, move.team, other, throws)
                 : 1 - chance_before_throw(estimator, other, move.team, throws);
}

static float look_ahead(const yut_estimator *estimator, uint32_t mover, uint32_t other,
                        int throws) {
    float average = 0;
    for (int kind = 0; kind < THROW_KINDS; kind++) {
        const yut_move_lists *lists = &estimator->teams.forward[kind];
        bool again = yut_keeps_turn(estimator->teams.rules, (yut_throw)kind, false);
        float best = 0;
        for (uint32_t i = lists->first[mover]; i < lists->first[mover + 1]; i++) {
            float chance = chance_after_move(estimator, lists->moves[i], other, again, throws - 1);
            best = MAX(best, chance);
        }
        average += estimator->chances[kind] * best;
    }
    return average;
}

double yut_estimate(const yut_estimator *estimator, const yut_side *mover, const yut_side *other) {
    const yut_teams *teams = &estimator->teams;
    float win = look_ahead(estimator, yut_team_number(teams, mover), yut_team_number(teams, other),
                           THROWS_AHEAD);
    return MIN(win, 1);
}
