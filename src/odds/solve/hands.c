/* Choosing the cap on the bank, and listing every hand within it. */
#include "odds/solve/hands.h"

#include "base/memory.h"

#include <math.h>

/* How often a turn may overflow the cap. docs/solver.md relates these to the error. */
static const double COARSE_OVERFLOW = 1.3e-4, FINE_OVERFLOW = 1e-5;

/* The chance of `count` throws of one kind before the turn's first that is neither Yut nor Mo. */
static double overflow(double chance, double others_chance, int count, int pieces) {
    return count > yut_winning_bank(pieces) ? 0 : pow(chance / (1 - others_chance), count);
}

yut_bank_cap yut_cap_for(const yut_rules *rules, int pieces, double flat) {
    double yut = yut_throw_chance(rules, YUT_YUT, flat), mo = yut_throw_chance(rules, YUT_MO, flat);
    double least = yut_has(rules, YUT_RULE_BANK) ? INFINITY : 0;
    yut_bank_cap cap = {1, 1, LANE_GROUP};
    double allowed = pieces > 2 ? COARSE_OVERFLOW : FINE_OVERFLOW;
    for (int lanes = LANE_GROUP; least > allowed; lanes += LANE_GROUP) {
        for (int mos = 1; mos <= lanes; mos++) {
            int yuts = lanes / mos;
            double total = overflow(yut, mo, yuts, pieces) + overflow(mo, yut, mos, pieces);
            if (total >= least) continue;
            least = total;
            cap = (yut_bank_cap){yuts, mos, lanes};
        }
    }
    return cap;
}

typedef struct {
    const yut_rules *rules;
    yut_hands *table;
    yut_hand found[MOST_CORES];
    int count;
} listing;

/* Adds the hands that hold `more` throws besides, of kinds from `kind` on. */
static void add_cores(listing *list, int pieces, yut_hand hand, int more, int kind) {
    if (!more) {
        if (hand == TURN_OVER || yut_hand_is_possible(list->rules, hand, pieces))
            list->found[list->count++] = hand;
        return;
    }
    for (; kind < yut_kind_count(list->rules); kind++)
        if (!yut_is_free_throw((yut_throw)kind))
            add_cores(list, pieces, hand + yut_hand_of((yut_throw)kind), more - 1, kind);
}

/* Only a capture that cannot happen leads to a hand that is not listed. */
static yut_core_number number_of(const listing *list, yut_hand hand) {
    int level = yut_hand_credit(hand);
    for (int i = 0; i < list->count; i++)
        if (list->found[i] == hand)
            return (yut_core_number){(uint8_t)level, (uint8_t)(i - list->table->first_core[level])};
    return (yut_core_number){0};
}

static yut_core_number if_captured(const listing *list, yut_hand after, yut_throw spent) {
    return number_of(list,
                     yut_hand_after_move(list->rules, after + yut_hand_of(spent), spent, true));
}

static yut_core core_of(const listing *list, yut_hand hand) {
    yut_core core = {hand, yut_hand_throw_due(list->rules, hand),
                     .after_free_capture = if_captured(list, hand, YUT_YUT),
                     .after_capture = if_captured(list, hand, YUT_DO)};
    for (yut_throw kind = YUT_DO; yut_sticks_show(list->rules, kind); kind++) {
        if (yut_is_free_throw(kind) || !(core.throws || yut_hand_held(hand, kind))) continue;
        yut_hand next = core.throws ? yut_hand_after_throw(list->rules, hand, kind)
                                    : yut_hand_after_move(list->rules, hand, kind, false);
        core.ways[core.way_count].kind = (uint8_t)kind;
        core.ways[core.way_count++].index = number_of(list, next).index;
    }
    return core;
}

void yut_hands_list(yut_hands *hands, const yut_rules *rules, int pieces, double flat) {
    listing list = {rules, hands};
    *hands = (yut_hands){yut_cap_for(rules, pieces, flat)};
    for (int kind = 0; kind < THROW_KINDS; kind++)
        hands->chances[kind] = (float)yut_throw_chance(rules, (yut_throw)kind, flat);
    for (int level = 0; level <= MOST_CREDIT; level++) {
        for (int owed = 0; owed <= level; owed++)
            add_cores(&list, pieces, (yut_hand)owed * ONE_OWED, level - owed, 0);
        hands->first_core[level + 1] = list.count;
        for (int waiting = 0; waiting <= pieces; waiting++)
            if (yut_hand_is_possible(rules, (yut_hand)level * ONE_OWED, waiting))
                hands->levels[waiting] = level + 1;
    }
    for (int i = 0; i < list.count; i++) hands->cores[i] = core_of(&list, list.found[i]);
}

/* The lanes with fewer Yuts or Mos must have been filled. */
static void fill_lane(yut_hands *hands, int yuts, int mos) {
    yut_bank_cap cap = hands->cap;
    int lanes = cap.lanes, lane = mos * cap.yut_lanes + yuts;
    float yut = hands->chances[YUT_YUT], mo = hands->chances[YUT_MO];
    if (yuts) hands->ceilings[lane] = INT16_MAX;
    if (mos) hands->ceilings[lanes + lane] = INT16_MAX;
    if (yuts + 1 == cap.yut_lanes) hands->spills[lane] = yut;
    if (mos + 1 == cap.mo_lanes) hands->spills[lanes + lane] = mo;
    float *to_here = hands->runs + lane * lanes;
    for (int from = 0; from < lane; from++) {
        float ending_in_yut = yuts ? yut * hands->runs[(lane - 1) * lanes + from] : 0;
        float ending_in_mo = mos ? mo * hands->runs[(lane - cap.yut_lanes) * lanes + from] : 0;
        to_here[from] = ending_in_yut + ending_in_mo;
    }
    to_here[lane] = 1;
}

static void fill_backdo_ceilings(yut_hands *hands, const yut_rules *rules, size_t core) {
    int16_t *ceilings = hands->backdo_ceilings + core * (size_t)hands->cap.lanes;
    for (int lane = 0; lane < hands->cap.lanes; lane++) {
        yut_hand yuts = (yut_hand)(lane % hands->cap.yut_lanes) * yut_hand_of(YUT_YUT);
        yut_hand mos = (yut_hand)(lane / hands->cap.yut_lanes) * yut_hand_of(YUT_MO);
        bool is_free = yut_hand_frees_backdo(rules, hands->cores[core].hand + yuts + mos);
        ceilings[lane] = is_free ? INT16_MAX : -INT16_MAX;
    }
}

bool yut_hands_fill_lanes(yut_hands *hands, yut_work *work, const yut_rules *rules) {
    size_t cores = (size_t)hands->first_core[MOST_CREDIT + 1];
    size_t lanes = (size_t)hands->cap.lanes;
    hands->ceilings = yut_work_alloc(work, FREE_KINDS * lanes, sizeof *hands->ceilings);
    hands->spills = yut_work_alloc(work, FREE_KINDS * lanes, sizeof *hands->spills);
    hands->backdo_ceilings = yut_work_alloc(work, cores * lanes, sizeof *hands->backdo_ceilings);
    hands->runs = yut_work_alloc(work, lanes * lanes, sizeof *hands->runs);
    if (!hands->runs) return false;
    for (size_t i = 0; i < FREE_KINDS * lanes; i++) hands->ceilings[i] = -INT16_MAX;
    for (int mos = 0; mos < hands->cap.mo_lanes; mos++)
        for (int yuts = 0; yuts < hands->cap.yut_lanes; yuts++) fill_lane(hands, yuts, mos);
    for (size_t core = 0; core < cores; core++) fill_backdo_ceilings(hands, rules, core);
    return true;
}

void yut_hands_free(yut_hands *hands, yut_work *work) {
    yut_work_free(work, hands->ceilings);
    yut_work_free(work, hands->spills);
    yut_work_free(work, hands->runs);
    yut_work_free(work, hands->backdo_ceilings);
}
