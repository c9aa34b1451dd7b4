/* A small set of dice inputs that meets each of many sets. */
#ifndef YUT_SUITES_COVER_H
#define YUT_SUITES_COVER_H

#include "system/list.h"

/* Places in the order of all inputs, rising. */
typedef LIST_OF(uint32_t) input_set;

/* Empty sets are passed over. The caller frees the items, which are in no order. */
input_set cover_sets(const input_set *sets, size_t count);

#endif
