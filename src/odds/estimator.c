#include "odds/estimator.h"

#include <math.h>
#include <stdlib.h>

/* Moves lower a team's number, so one pass upwards settles every team. */
static void count_turns_left(yut_estimator *estimator) {
    const yut_teams *teams = &estimator->teams;
    for (uint32_t team = 1; team < teams->count; team++) {
        for (int kind = 0; kind < THROW_KINDS; kind++) {
            const yut_move_lists *lists = &teams->forward[kind];
            bool again = yut_keeps_turn(teams->rules, (yut_throw)kind, false);
            float fewest = INFINITY;
            for (uint32_t i = lists->first[team]; i < lists->first[team + 1]; i++) {
                uint32_t after = lists->moves[i].team;
                fewest = MIN(fewest, estimator->outlooks[after].turns_left +
                                         (float)(!again || after == teams->done));
            }
            estimator->outlooks[team].turns_left += estimator->chances[kind] * fewest;
        }
    }
}

static void weigh_stakes(yut_estimator *estimator) {
    const yut_teams *teams = &estimator->teams;
    for (uint32_t team = 0; team < teams->count; team++) {
        const uint8_t *at = teams->sides[team].at;
        yut_outlook *outlook = &estimator->outlooks[team];
        for (int i = 0; i < teams->pieces; i++)
            if (at[i] < YUT_SQUARES && !(i && at[i] == at[i - 1]))
                outlook->stakes[i] = estimator->outlooks[teams->sent_back[team][i]].turns_left -
                                     outlook->turns_left + 0.8F;
    }
}

/* For one piece: how likely each later throw is to bring it to each square. Landings after the
 * first count for less, since the target may have moved on. */
static void weigh_landings(const yut_estimator *estimator, float later[PLACES][PLACES]) {
    const yut_rules *rules = estimator->teams.rules;
    for (int i = PLACES - 2; i >= 0; i--) {
        int from = rules->in_travel_order[i];
        for (int kind = 0; kind < THROW_KINDS; kind++) {
            int to = yut_destination(rules, from, (yut_throw)kind);
            float weight = estimator->chances[kind] *
                           (yut_keeps_turn(rules, (yut_throw)kind, false) ? 0.8F : 0.3F);
            for (int square = 0; to != YUT_FINISHED && square < YUT_SQUARES; square++)
                later[from][square] += weight * later[to][square];
            for (int next = 0; to != YUT_FINISHED && next < THROW_KINDS; next++)
                later[from][yut_destination(rules, to, (yut_throw)next)] +=
                    weight * estimator->chances[next];
        }
    }
}

static void weigh_threats(yut_estimator *estimator) {
    const yut_teams *teams = &estimator->teams;
    float later[PLACES][PLACES] = {{0}};
    weigh_landings(estimator, later);
    for (uint32_t team = 0; team < teams->count; team++) {
        const uint8_t *at = teams->sides[team].at;
        float threats[PLACES] = {0};
        for (int i = 0; i < teams->pieces; i++)
            for (int square = 0; !(i && at[i] == at[i - 1]) && square < YUT_SQUARES; square++)
                threats[square] += later[at[i]][square];
        for (int kind = 0; kind < THROW_KINDS; kind++) {
            const yut_move_lists *lists = &teams->forward[kind];
            for (uint32_t i = lists->first[team]; i < lists->first[team + 1]; i++)
                threats[lists->moves[i].to] += estimator->chances[kind];
        }
        for (int square = 0; square < YUT_SQUARES; square++)
            estimator->outlooks[team].threats[square] =
                (uint8_t)(UINT8_MAX * MIN(threats[square], 1));
    }
}

bool yut_estimator_init(yut_estimator *estimator, yut_work *work, const yut_rules *rules,
                        int pieces, double flat) {
    for (int kind = 0; kind < THROW_KINDS; kind++)
        estimator->chances[kind] = (float)yut_throw_chance(rules, (yut_throw)kind, flat);
    yut_teams_init(&estimator->teams, work, rules, pieces, WAITING_LAST);
    estimator->outlooks = yut_work_alloc(work, estimator->teams.count, sizeof *estimator->outlooks);
    if (!estimator->outlooks) return false;
    count_turns_left(estimator);
    weigh_stakes(estimator);
    weigh_threats(estimator);
    return true;
}

void yut_estimator_free(yut_estimator *estimator, yut_work *work) {
    yut_teams_free(&estimator->teams, work);
    yut_work_free(work, estimator->outlooks);
}

/* The turns that `team` stands to lose to captures by `enemy`. */
static inline float exposure(const yut_estimator *estimator, uint32_t team, uint32_t enemy) {
    const uint8_t *at = estimator->teams.sides[team].at,
                  *threats = estimator->outlooks[enemy].threats;
    float sum = 0;
    for (int i = 0; i < YUT_MAX_PIECES; i++)
        sum += estimator->outlooks[team].stakes[i] * (float)threats[at[i]];
    return sum * (1.0F / UINT8_MAX);
}

static inline float race(const yut_estimator *estimator, uint32_t mover, uint32_t other) {
    float own = estimator->outlooks[mover].turns_left + 0.3F * exposure(estimator, mover, other);
    float theirs = estimator->outlooks[other].turns_left + 0.8F * exposure(estimator, other, mover);
    float lead = theirs - own + 0.5F, total = own + theirs;
    return 0.5F + 0.5F * lead / sqrtf(lead * lead + (total - 1) * (1 + 0.05F * total));
}

static float look_ahead(const yut_estimator *estimator, uint32_t mover, uint32_t other,
                        float reach);

static inline float move_value(const yut_estimator *estimator, yut_team_move move, uint32_t other,
                               bool again, float reach) {
    const yut_teams *teams = &estimator->teams;
    if (move.team == teams->done) return 1;
    if (yut_team_occupies(teams, other, move.to))
        return look_ahead(estimator, move.team, yut_team_captured(teams, other, move.to), reach);
    return again ? look_ahead(estimator, move.team, other, reach)
                 : 1 - look_ahead(estimator, other, move.team, reach);
}

static float look_ahead(const yut_estimator *estimator, uint32_t mover, uint32_t other,
                        float reach) {
    if (reach <= 0) return race(estimator, mover, other);
    float sum = 0;
    for (int kind = 0; kind < THROW_KINDS; kind++) {
        const yut_move_lists *lists = &estimator->teams.forward[kind];
        bool again = yut_keeps_turn(estimator->teams.rules, (yut_throw)kind, false);
        float best = 0;
        for (uint32_t i = lists->first[mover]; i < lists->first[mover + 1]; i++) {
            float value = move_value(estimator, lists->moves[i], other, again, reach - 1);
            best = MAX(best, value);
        }
        sum += estimator->chances[kind] * best;
    }
    return sum;
}

double yut_estimate(const yut_estimator *estimator, const yut_side *mover, const yut_side *other) {
    const yut_teams *teams = &estimator->teams;
    float win =
        look_ahead(estimator, yut_team_number(teams, mover), yut_team_number(teams, other), 4);
    return MIN(win, 1);
}
