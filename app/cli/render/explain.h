/* Answers told move by move on the drawn boards. */
#ifndef YUT_CLI_RENDER_EXPLAIN_H
#define YUT_CLI_RENDER_EXPLAIN_H

#include "cli/io/output.h"

/* Replays the game behind a YES, or gives the reason and nearest boards for a NO. */
void explain_verdict(const yut_case *question, const yut_verdict *verdict);

/* Shows the legal moves of a plan for `roll_count` rolls. */
void explain_dice_play(int pieces, size_t roll_count, const yut_dice_play *play);

#endif
