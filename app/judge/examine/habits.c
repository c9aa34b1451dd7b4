/* Experiments that need a shrunk failure: empty lines, state left over, a missing memo and a
 * misspelt throw. Also what only Microsoft's compiler takes. */
#include "judge/examine/habits.h"

#include "judge/board/search.h"
#include "judge/model/random_cases.h"

#include <stdio.h>
#include <string.h>

/* It crashes on an empty list even after a single Do, and not once the lists have a square. */
static bool crashes_on_empty_lists(session *s, const trial *failure) {
    static const puzzle_case PLAINEST[] = {{"1", 1, {{1, 0}, {{1}, {0}}}},
                                           {"1", 1, {{0, 1}, {{0}, {1}}}}};
    test_file filled = failure->file, plainest = file_of(PLAINEST, COUNT_OF(PLAINEST));
    for (puzzle_case *one = filled.cases; one < filled.cases + filled.count; one++) {
        for (int team = 0; team < 2; team++) {
            if (one->board.count[team]) continue;
            one->board.count[team] = 1;
            one->board.squares[team][0] = 1 + team;
        }
    }
    return failure->result.verdict == VERDICT_RE && verdict_on(s, &plainest) == VERDICT_RE &&
           verdict_on(s, &filled) != VERDICT_RE;
}

static bool breaks_on_empty_line(session *s, const trial *failure) {
    test_file closed_up = failure->file;
    closed_up.layout = WITHOUT_EMPTY_LINES;
    bool is_too_slow = failure->result.verdict == VERDICT_TLE && !failure->result.was_idle;
    if (!has_empty_line(&failure->file) || is_too_slow) return false;
    return verdict_on(s, &closed_up) == VERDICT_AC || crashes_on_empty_lists(s, failure);
}

/* The first answer is right, a later one is wrong, and each case alone is answered rightly. */
static bool leaves_state_over(session *s, const trial *failure) {
    if (failure->file.count == 1 || !failure->has_answers || failure->given[0] != failure->right[0])
        return false;
    for (int i = 0; i < failure->file.count; i++) {
        test_file alone = file_of(&failure->file.cases[i], 1);
        if (stage_is_spent(s) || verdict_on(s, &alone) != VERDICT_AC) return false;
    }
    return true;
}

/* It is too slow for one long log, yet quick enough for more positions spread over shorter ones. A
 * slow search with a memo would fail both. */
static bool tries_every_line(session *s, const trial *failure) {
    enum { LONGEST_CONTROL = 19, SHORTER_BY = 7, SHORTEST = 16 };
    const puzzle_case *slow = failure->file.cases;
    if (failure->result.verdict != VERDICT_TLE || failure->result.was_idle ||
        failure->file.count > 1 || slow->pieces != MOST_PIECES || log_length(slow) < SHORTEST)
        return false;
    size_t positions = count_positions(slow), covered = 0;
    test_file control = {0};
    int length = MIN(LONGEST_CONTROL, log_length(slow) - SHORTER_BY);
    for (uint64_t random = 0; control.count < MOST_CASES && covered < 3 * positions / 2;) {
        puzzle_case *one = &control.cases[control.count++];
        *one = random_game(MOST_PIECES, length, true, &random);
        one->board = slow->board;
        covered += count_positions(one);
    }
    return covered >= positions && verdict_on(s, &control) == VERDICT_AC;
}

/* The crash tells its name, or the source lacks it and has the others. */
static bool does_not_know(const session *s, const trial *failure, int steps) {
    bool lacks_only_it = true;
    for (int other = 1; other <= MOST_STEPS; other++) {
        const char *name = yut_throw_name(YUT_ENGLISH, throw_of(other));
        if (other == steps && strstr(text_bytes(&failure->result.errors), name)) return true;
        lacks_only_it &= !strstr(text_bytes(&s->program->source), name) == (other == steps);
    }
    return lacks_only_it;
}

/* It crashes on one throw alone, and on no other. */
static bool crashes_on_a_name(session *s, const trial *failure, finding *found) {
    int steps = steps_at(failure->file.cases, 0);
    if (failure->result.verdict != VERDICT_RE || s->set == SET_DICE ||
        !does_not_know(s, failure, steps))
        return false;
    for (int other = 1; other <= MOST_STEPS; other++) {
        puzzle_case one = {{(char)('0' + other)}, 1, {{1, 1}, {{1}, {2}}}};
        test_file alone = file_of(&one, 1);
        if ((verdict_on(s, &alone) == VERDICT_RE) != (other == steps)) return false;
    }
    *found = (finding){{MISREAD_THROW, NO_SQUARE, .steps = steps}};
    return true;
}

bool find_habit(session *s, const trial *failure, finding *found) {
    if (breaks_on_empty_line(s, failure)) return blame(found, BREAKS_ON_EMPTY_LINE);
    if (find_printing_habit(s, failure, found) || crashes_on_a_name(s, failure, found)) return true;
    if (leaves_state_over(s, failure)) return blame(found, STATE_LEFT_OVER);
    return tries_every_line(s, failure) && blame(found, TRIES_EVERY_LINE);
}

bool find_building_habit(const outcome *failure, finding *found) {
    static const char *const MICROSOFTS[] = {
        "sscanf_s",  "fscanf_s", "scanf_s",  "sprintf_s", "printf_s",  "gets_s",
        "freopen_s", "fopen_s",  "strcpy_s", "strcat_s",  "strtok_s",  "memcpy_s",
        "__int64",   "stdafx.h", "pch.h",    "conio.h",   "windows.h", "Windows.h"};
    for (size_t i = 0; i < COUNT_OF(MICROSOFTS); i++) {
        if (!strstr(text_bytes(&failure->errors), MICROSOFTS[i])) continue;
        blame(found, MICROSOFT_ONLY);
        snprintf(found->quote, QUOTE_ROOM, "%s", MICROSOFTS[i]);
        return true;
    }
    return false;
}
