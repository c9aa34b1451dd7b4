#include "odds/outlook.h"

#include <math.h>

/* Fitted by least squares to the four-piece table, on the differences between a throw's moves. */
static const float HAZARD = 0.15F, ENTRY_HAZARD = 1.3F, MOST_HAZARD = 0.7F;
static const float BASE_MENACE = 0.27F, WAITING_MENACE = 0.075F, STACK_MENACE = 0.045F;
static const float CAPTURE_TURNS = 3.8F, MOVER_EXPOSURE = 0.18F, OTHER_EXPOSURE = 0.6F;
static const float SPREAD = 0.51F; /* of the lead, for each turn that is left */

enum { RISK_PASSES = 4 };

typedef struct {
    const yut_formations *formations;
    const float *chances;
    float *before_throw, *after_turn; /* turns left, by team */
} solitaire;

static bool leads_stack(const yut_side *side, int slot) {
    return side->at[slot] < YUT_SQUARES && !(slot && side->at[slot] == side->at[slot - 1]);
}

static float turns_with_best_moves(const solitaire *alone, uint32_t team) {
    float average = 0;
    for (int kind = 0; kind <= YUT_MO; kind++) {
        const yut_move_lists *lists = &alone->formations->forward[kind];
        bool again = yut_keeps_turn(alone->formations->rules, (yut_throw)kind, false);
        float fewest = INFINITY;
        for (uint32_t i = lists->first[team]; i < lists->first[team + 1]; i++) {
            uint32_t after = lists->moves[i].formation;
            float turns = again && after != alone->formations->done ? alone->before_throw[after]
                                                                    : 1 + alone->after_turn[after];
            fewest = MIN(fewest, turns);
        }
        average += alone->chances[kind] * fewest;
    }
    return average;
}

/* Moves lower a team's number, so they are exact after one pass. A capture leads the other way, and
 * its cost comes from the pass before. */
static void count_turns(const solitaire *alone, const float *hazards) {
    const yut_formations *formations = alone->formations;
    for (uint32_t team = 1; team < formations->count; team++) {
        float risk = 0;
        for (int i = 0; i < formations->pieces; i++)
            if (leads_stack(&formations->sides[team], i))
                risk += hazards[formations->sides[team].at[i]] *
                        (alone->before_throw[formations->sent_back[team][i]] -
                         alone->before_throw[team] + 1);
        alone->before_throw[team] = turns_with_best_moves(alone, team);
        alone->after_turn[team] = alone->before_throw[team] + risk;
    }
}

/* A square is dangerous if a lone piece often stops there, and most of all where pieces enter. */
static void weigh_hazards(const solitaire *alone, float hazards[PLACES]) {
    const yut_rules *rules = alone->formations->rules;
    float stops[PLACES] = {[YUT_WAITING] = 1};
    for (int i = 0; i < PLACES - 1; i++) {
        int from = yut_in_travel_order[i];
        for (int kind = 0; kind <= YUT_MO; kind++) {
            int to;
            yut_destinations(rules, from, (yut_throw)kind, &to, 1);
            float chance = stops[from] * alone->chances[kind];
            stops[to] += chance;
            hazards[to] += chance * (from == YUT_WAITING ? HAZARD + ENTRY_HAZARD : HAZARD);
            hazards[to] = MIN(hazards[to], MOST_HAZARD);
        }
    }
}

static void weigh_captures(const solitaire *alone, uint32_t team, yut_outlook *outlook) {
    const yut_formations *formations = alone->formations;
    outlook->risky_turns = alone->before_throw[team];
    outlook->menace =
        BASE_MENACE + WAITING_MENACE * (float)yut_formation_count(formations, team, YUT_WAITING);
    for (int i = 0; i < formations->pieces; i++) {
        if (!leads_stack(&formations->sides[team], i)) continue;
        outlook->menace += STACK_MENACE;
        outlook->stakes[i] = CAPTURE_TURNS + alone->before_throw[formations->sent_back[team][i]] -
                             outlook->risky_turns;
    }
    for (int kind = 0; kind <= YUT_MO; kind++) {
        const yut_move_lists *lists = &formations->forward[kind];
        uint32_t reached = 0;
        for (uint32_t i = lists->first[team]; i < lists->first[team + 1]; i++)
            reached |= 1U << lists->moves[i].to;
        for (; reached; reached &= reached - 1)
            outlook->threats[__builtin_ctz(reached)] += (uint8_t)(UINT8_MAX * alone->chances[kind]);
    }
}

yut_outlook *yut_outlooks_new(yut_work *work, const yut_formations *formations,
                              const float *chances) {
    float *turns = yut_work_alloc(work, 2 * formations->count, sizeof *turns),
          hazards[PLACES] = {0};
    yut_outlook *outlooks = yut_work_alloc(work, formations->count, sizeof *outlooks);
    if (outlooks) {
        solitaire alone = {formations, chances, turns, turns + formations->count};
        count_turns(&alone, hazards);
        for (uint32_t team = 0; team < formations->count; team++)
            outlooks[team].safe_turns = turns[team];
        weigh_hazards(&alone, hazards);
        for (int pass = 0; pass < RISK_PASSES; pass++) count_turns(&alone, hazards);
        for (uint32_t team = 0; team < formations->count; team++)
            weigh_captures(&alone, team, &outlooks[team]);
    }
    yut_work_free(work, turns);
    return outlooks;
}

static inline float turns_left(const yut_outlook *team, const yut_side *side,
                               const yut_outlook *enemy, float exposure) {
    float threatened = 0;
    for (int i = 0; i < YUT_MAX_PIECES; i++)
        threatened += team->stakes[i] * (float)enemy->threats[side->at[i]];
    return team->safe_turns + (team->risky_turns - team->safe_turns) * enemy->menace +
           exposure / UINT8_MAX * threatened;
}

float yut_outlook_guess(const yut_formations *formations, const yut_outlook *outlooks,
                        uint32_t mover, uint32_t other) {
    float own =
        turns_left(&outlooks[mover], &formations->sides[mover], &outlooks[other], MOVER_EXPOSURE);
    float theirs =
        turns_left(&outlooks[other], &formations->sides[other], &outlooks[mover], OTHER_EXPOSURE);
    /* Throwing first is worth half a turn. */
    float lead = theirs - own + 0.5F, spread = SPREAD * (own + theirs);
    return 0.5F + 0.5F * lead / sqrtf(lead * lead + spread * spread);
}
