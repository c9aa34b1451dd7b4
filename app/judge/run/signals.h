/* Holds back the signals that would end the judge, so that it can clean up first. */
#ifndef YUT_JUDGE_SIGNALS_H
#define YUT_JUDGE_SIGNALS_H

#include <stdbool.h>

void catch_signals(void);

/* Restores the earlier handling. If such a signal came meanwhile, it now ends the program. */
void release_signals(void);

/* Readable once any signal has come, a child's end included. */
int signal_descriptor(void);

void empty_signal_descriptor(void);

/* Exits if a signal has come to end the judge. Long work calls it often. */
void heed_signals(void);

/* A pipe that no program inherits, and whose reading end never blocks. Ends the judge on failure.
 */
void open_pipe(int ends[2]);

#endif
