/* The three small macros that C lacks. */
#ifndef YUT_BASE_MACROS_H
#define YUT_BASE_MACROS_H

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
