/* Dice Yut by trying every plan, sharing no code or table with the library. */
#ifndef YUT_TESTS_PLAIN_DICE_H
#define YUT_TESTS_PLAIN_DICE_H

#include <yut/yut.h>

int plain_dice_best(int pieces, const int *rolls, size_t count);

/* Whether the play is legal, complete, rightly named and earns its score. */
bool plain_dice_replays(int pieces, const int *rolls, size_t count, const yut_dice_play *play);

#endif
