/* The library's reader on standard input, for programs that stand in for yut in a benchmark. */
#ifndef YUT_BENCH_STDIN_READER_H
#define YUT_BENCH_STDIN_READER_H

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <yut/yut.h>

static inline ptrdiff_t read_stdin(void *context, void *buffer, size_t room) {
    (void)context;
    return read(STDIN_FILENO, buffer, room);
}

static inline yut_reader *stdin_reader(void) {
    yut_reader *reader;
    if (yut_reader_new(read_stdin, NULL, NULL, &reader) != YUT_OK) abort();
    return reader;
}

/* Answers each board check in the contest's format, and returns the exit status. */
static inline int answer_checks(bool (*is_possible)(const yut_case *question)) {
    yut_reader *reader = stdin_reader();
    yut_case question;
    yut_status status;
    for (int number = 1; (status = yut_read_case(reader, &question)) == YUT_OK; number++)
        printf("Case #%d: %s\n", number, is_possible(&question) ? "YES" : "NO");
    yut_reader_free(reader);
    return status == YUT_END ? 0 : 2;
}

#endif
