/* Positions from text, and random games. */
#ifndef YUT_TESTS_GAMES_H
#define YUT_TESTS_GAMES_H

#include "base/random.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline yut_reader *text_reader(const char *text) {
    yut_reader *reader;
    assert_ok(yut_reader_from_text(text, strlen(text), NULL, &reader));
    return reader;
}

static inline yut_position *parsed(const yut_rules *rules, const char *text) {
    yut_reader *reader = text_reader(text);
    yut_position *position;
    assert_ok(yut_read_position(reader, rules, &position));
    yut_reader_free(reader);
    return position;
}

static inline int by_text(const void *first, const void *second) {
    return strcmp(first, second);
}

/* `expected` lists, in sorted order, what each legal move leads to. A star marks a passed turn. */
static inline void assert_moves(const char *rules, const char *text, const char *expected) {
    yut_position *position = parsed(yut_rules_named(rules), text), *after;
    yut_move moves[YUT_MAX_MOVES];
    char results[YUT_MAX_MOVES][64], all[sizeof results + 1] = "";
    size_t count = yut_position_moves(position, moves, YUT_MAX_MOVES);
    for (size_t i = 0; i < count; i++) {
        assert_ok(yut_position_copy(position, &after));
        assert_ok(yut_position_play(after, &moves[i]));
        bool passed = !moves[i].flags;
        results[i][0] = '*';
        yut_write_full_position(results[i] + passed, sizeof *results - 1, after);
        yut_position_free(after);
    }
    qsort(results, count, sizeof *results, by_text);
    char *end = all;
    for (size_t i = 0; i < count; i++) end += sprintf(end, "%s%s", i ? " " : "", results[i]);
    assert_string_equal(all, expected);
    yut_position_free(position);
}

/* Every throw is as likely as any other, Nak too if asked for, so that rare turns come up. */
static inline yut_game *random_game(const yut_rules *rules, int teams, int pieces, bool with_nak,
                                    uint64_t *seed) {
    yut_position *start;
    yut_game *game;
    assert_ok(yut_position_new_teams(rules, teams, pieces, &start));
    assert_ok(yut_game_new(start, NULL, &game));
    yut_position_free(start);
    while (!yut_position_over(yut_game_position(game), NULL)) {
        yut_move moves[YUT_MAX_MOVES];
        int count = (int)yut_position_moves(yut_game_position(game), moves, YUT_MAX_MOVES);
        yut_throw thrown = (yut_throw)yut_random_below(seed, YUT_NAK + with_nak);
        if (count)
            assert_ok(yut_game_play(game, &moves[yut_random_below(seed, count)]));
        else if (yut_rules_allow(rules, thrown))
            assert_ok(yut_game_throw(game, thrown));
    }
    return game;
}

#endif
