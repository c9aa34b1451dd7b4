/* Turns a game's settings and a hand into the network's inputs. */
#include "odds/estimate/inputs.h"

#include "base/macros.h"

#include <string.h>

/* Each way in which rules can differ from `family`, as a key and the number of its value. Nak is
 * never thrown, so `nak` makes no difference. A value that is not listed looks like the family's to
 * the network, and only the search knows better. */
static const struct {
    yut_rule key;
    int value;
} VARIANTS[] = {
    {YUT_RULE_BACKDO, 0},      {YUT_RULE_BANK, 0},  {YUT_RULE_FREE_SHORTCUTS, 0},
    {YUT_RULE_BONUS_TWICE, 1}, {YUT_RULE_WAY, 1},   {YUT_RULE_WAY, 2},
    {YUT_RULE_ONE, 1},         {YUT_RULE_ONE, 2},   {YUT_RULE_EMPTY, 1},
    {YUT_RULE_EMPTY, 2},       {YUT_RULE_EMPTY, 3}, {YUT_RULE_FINISH, 1},
};
_Static_assert(COUNT_OF(VARIANTS) + 4 == SETTING_INPUTS, "two more for sticks, and two for teams");

void yut_describe_settings(const yut_rules *rules, int teams, double flat,
                           int16_t inputs[SETTING_INPUTS]) {
    static const double USUAL_FLAT = 0.6, STRETCH = 6;
    double lean = STRETCH * (MIN(MAX(flat, LEAST_TRAINED_FLAT), MOST_TRAINED_FLAT) - USUAL_FLAT);
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++)
        *inputs++ = yut_value_index(rules, VARIANTS[i].key) == VARIANTS[i].value ? UNIT_ONE : 0;
    *inputs++ = (int16_t)(UNIT_ONE * lean);
    *inputs++ = (int16_t)(UNIT_ONE * lean * lean);
    *inputs++ = teams > 2 ? UNIT_ONE : 0;
    *inputs = teams > 3 ? UNIT_ONE : 0;
}

/* Larger counts are too rare to be learnt. */
static int16_t count_input(int count) {
    enum { MOST_COUNT = 6 };
    return (int16_t)(MIN(count, MOST_COUNT) * UNIT_ONE);
}

void yut_describe_hand(const yut_rules *rules, yut_hand hand, int16_t inputs[HAND_INPUTS]) {
    memset(inputs, 0, HAND_INPUTS * sizeof *inputs);
    inputs[HAND_INPUTS - 1] = UNIT_ONE;
    if (hand == NEW_TURN) return;
    for (yut_throw kind = YUT_DO; kind < YUT_NAK; kind++)
        *inputs++ = count_input(yut_hand_held(hand, kind));
    *inputs++ = count_input(MAX(yut_hand_owed(hand) - 1, 0));
    *inputs++ = yut_hand_throw_due(rules, hand) ? 0 : UNIT_ONE;
    *inputs++ = yut_hand_held(hand, YUT_YUT) ? UNIT_ONE : 0;
    *inputs++ = yut_hand_held(hand, YUT_MO) ? UNIT_ONE : 0;
    *inputs = yut_hand_size(hand) > 1 ? UNIT_ONE : 0;
}
