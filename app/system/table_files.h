/* Where a game's table is kept. */
#ifndef YUT_SYSTEM_TABLE_FILES_H
#define YUT_SYSTEM_TABLE_FILES_H

#include <yut/odds.h>

/* The table's place in the user's cache, which the caller frees; NULL if the user has no home, or
 * memory is short. */
char *cached_table_path(const yut_rules *rules, int pieces, double flat);

/* The fewest significant digits that read back as the same number. A table's name has those of its
 * flat side. */
int exact_digits(double value);

#endif
