/* Holds back Ctrl-C and the other signals that end a program, so that it can clean up first. */
#ifndef YUT_SYSTEM_INTERRUPTS_H
#define YUT_SYSTEM_INTERRUPTS_H

#include <stdbool.h>

/* From now on such a signal is only noted. */
void hold_interrupts(void);

/* Whether one has come. Any thread may ask. */
bool was_interrupted(void);

/* Restores the earlier handling. If such a signal came meanwhile, it now ends the program. */
void release_interrupts(void);

#endif
