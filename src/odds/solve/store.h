/* Moves the values in memory to and from a table's blocks. */
#ifndef YUT_ODDS_SOLVE_STORE_H
#define YUT_ODDS_SOLVE_STORE_H

#include "odds/solve/values.h"
#include "odds/table/format.h"

/* Writes the header and the blocks. A failure is left in the work's status. */
void yut_values_write(const yut_values *values, yut_work *work, yut_header header,
                      yut_write_fn write, void *context);

/* These two leave a failure in the work's status too: YUT_ERROR_TABLE if the stream is cut. */
void yut_read_exactly(yut_work *work, yut_read_fn read, void *context, uint8_t *bytes, size_t size);

/* Reads the blocks that follow a header. */
void yut_values_read(yut_values *values, yut_work *work, const yut_header *header, yut_read_fn read,
                     void *context);

#endif
