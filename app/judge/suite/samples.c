/* The two puzzles' published samples. */
#include "judge/suite/stored.h"

static const puzzle_case BOARD_SAMPLE[] = {
    {"12312", 1, {{1, 1}, {{6}, {3}}}},  {"22", 1, {{1, 1}, {{2}, {2}}}},
    {"22", 1, {{0, 1}, {{0}, {2}}}},     {"155552", 1, {{1, 0}, {{1}, {0}}}},
    {"53313", 1, {{1, 1}, {{27}, {6}}}}, {"13122", 2, {{2, 1}, {{1, 3}, {5}}}},
    {"123", 2, {{2, 1}, {{1, 3}, {2}}}},
};

static const puzzle_case DICE_SAMPLES[] = {
    {"1234123412"}, {"1111111111"}, {"5123455324"}, {"5555555555"}};

const case_span SAMPLE_CASES[SET_COUNT] = {
    [SET_SMALL] = {BOARD_SAMPLE, COUNT_OF(BOARD_SAMPLE) - 2},
    [SET_LARGE] = {BOARD_SAMPLE, COUNT_OF(BOARD_SAMPLE)},
    [SET_DICE] = {DICE_SAMPLES, COUNT_OF(DICE_SAMPLES)},
};
