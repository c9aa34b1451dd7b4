/* Every one-piece game at once under wrong rules: how rare witnesses are found, and how a mistake
 * is proved to change no answer of Small. */
#ifndef YUT_JUDGE_BOARD_ONE_PIECE_H
#define YUT_JUDGE_BOARD_ONE_PIECE_H

#include "judge/model/model.h"

/* The witnesses on a shortest log that has any. The caller frees the items. */
case_list one_piece_witnesses(const model *wrong);

#endif
