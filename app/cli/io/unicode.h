/* What a terminal does with text, and how to keep text from acting on it. */
#ifndef YUT_CLI_IO_UNICODE_H
#define YUT_CLI_IO_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Shows control characters and bytes that are not UTF-8 as escapes, so they cannot act. */
void print_escaped(FILE *stream, const char *text, size_t size);

/* The same into a new string, which the caller frees; NULL if memory is short. */
char *escaped_copy(const char *text);

/* Decodes one character and returns its bytes: 0 at the end, and below 0 if it is not UTF-8. */
ptrdiff_t next_character(const char *text, size_t size, int32_t *code);

/* Columns that text takes in a terminal. */
int display_width(const char *text);

#endif
