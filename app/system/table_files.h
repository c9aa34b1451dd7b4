/* Where a game's table is kept, and which files a solve may replace. */
#ifndef YUT_SYSTEM_TABLE_FILES_H
#define YUT_SYSTEM_TABLE_FILES_H

#include "system/saving.h"

#include <yut/solve.h>

/* The table's place in the user's cache, which the caller frees; NULL if the user has no home, or
 * memory is short. */
char *cached_table_path(const yut_rules *rules, int pieces, double flat);

/* The fewest significant digits that read back as the same number. A table's name has those of its
 * flat side. */
int exact_digits(double value);

/* claim_file for a game's table or checkpoint. Unless forced, it takes only one of the same game,
 * or one too damaged to say. After SAVE_OTHER_CONTENT, `held` is the game that the file is for; its
 * rules are NULL if the file is no table that this release can read. */
save_status claim_table(const char *path, yut_table_info game, bool force, file_claim *claim,
                        yut_table_info *held);

#endif
