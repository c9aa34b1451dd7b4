/* What the network is told: the game that is played, the mover's hand, and every stack. */
#ifndef YUT_ODDS_ESTIMATE_INPUTS_H
#define YUT_ODDS_ESTIMATE_INPUTS_H

#include "rules/position.h"

/* Inputs and units are fixed-point numbers, in which this stands for 1. */
enum { UNIT_ONE = 2048 };

/* The settings describe the rules, the sticks and the number of teams. */
enum { SETTING_INPUTS = 16, HAND_INPUTS = 16 };

/* The sticks that the network has met. It takes any others for the nearest of these. */
#define LEAST_TRAINED_FLAT 0.3
#define MOST_TRAINED_FLAT 0.85

/* Stores the settings. `family`, with the usual sticks and two teams, is all zeros. */
void yut_describe_settings(const yut_rules *rules, int teams, double flat,
                           int16_t inputs[SETTING_INPUTS]);

/* Stores the throws that the mover holds and is owed. The last input is always 1. */
void yut_describe_hand(const yut_rules *rules, yut_hand hand, int16_t inputs[HAND_INPUTS]);

/* What a stack is told of the bank: that it is empty, one Yut, one Mo, or anything else. */
enum { BANK_KINDS = 4 };

static inline int yut_bank_kind(yut_hand hand) {
    yut_hand bank = yut_hand_bank(hand);
    return !bank ? 0 : bank == yut_hand_of(YUT_YUT) ? 1 : bank == yut_hand_of(YUT_MO) ? 2 : 3;
}

/* One team's pieces on one place. Its waiting pieces count as a stack, and so do its finished ones.
 * A seat is a team counted from the mover, which has seat 0. */
typedef struct {
    uint8_t seat, place, square, size;
} yut_stack;

enum { MOST_STACKS = YUT_MAX_TEAMS * YUT_MAX_PIECES };

/* Stores a position's stacks, and returns how many. A game of fewer than four pieces is seen as one
 * in which the rest have finished. */
static inline int yut_list_stacks(const yut_position *position, yut_stack stacks[MOST_STACKS]) {
    int count = 0;
    for (int seat = 0; seat < position->teams; seat++) {
        yut_side side = position->sides[yut_team_after(position, seat)];
        for (int i = 0, size = 0; i < YUT_MAX_PIECES; i++) {
            uint8_t place = side.at[i];
            bool is_last = i + 1 == YUT_MAX_PIECES || side.at[i + 1] != place;
            stacks[count] =
                (yut_stack){(uint8_t)seat, place, yut_square_of[place], (uint8_t)++size};
            /* Arithmetic, since a branch here would often be mispredicted. */
            count += is_last;
            size *= !is_last;
        }
    }
    return count;
}

/* Whose another stack is: the same team's, or that of a team that plays sooner or later. */
enum { SAME_TEAM, SOONER_TEAM, LATER_TEAM, RELATIONS };

static inline int yut_relation(yut_stack stack, yut_stack other) {
    return (other.seat < stack.seat) * SOONER_TEAM + (other.seat > stack.seat) * LATER_TEAM;
}

#endif
