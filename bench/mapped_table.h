/* A table in a file, for the programs that measure the estimator and look-ups. */
#ifndef YUT_BENCH_MAPPED_TABLE_H
#define YUT_BENCH_MAPPED_TABLE_H

#include "odds/source.h"
#include "rules/position.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include <yut/game.h>

static inline void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "cannot %s\n", what);
    exit(3);
}

static inline yut_odds *map_table(const char *path) {
    yut_odds *table = NULL;
    int file = open(path, O_RDONLY);
    require(file >= 0, "open the table");
    size_t size = (size_t)lseek(file, 0, SEEK_END);
    const void *bytes = mmap(NULL, size, PROT_READ, MAP_SHARED, file, 0);
    close(file);
    require(bytes != MAP_FAILED && yut_odds_from_table(bytes, size, &table) == YUT_OK,
            "read the table");
    return table;
}

#endif
