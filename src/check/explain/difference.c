/* Compares two boards by the pieces that would have to be moved, added or removed. */
#include "check/explain/difference.h"

#include "base/macros.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

static double drawn_distance(int from, int to) {
    yut_point a = yut_square_point(from), b = yut_square_point(to);
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

void yut_measure_distances(yut_distances *distances) {
    double unit = drawn_distance(1, 2) / STEP_LENGTH;
    for (int from = 0; from <= YUT_WAITING; from++)
        for (int to = 0; to <= YUT_WAITING; to++)
            distances->between[from][to] = from == YUT_WAITING || to == YUT_WAITING
                                               ? OFF_BOARD_LENGTH
                                               : (uint8_t)lround(drawn_distance(from, to) / unit);
}

bool yut_board_is_valid(const yut_board *board, int pieces) {
    for (int team = 0; team < 2; team++) {
        if (board->count[team] < 0 || board->count[team] > pieces) return false;
        for (int i = 0; i < board->count[team]; i++)
            if ((unsigned)board->squares[team][i] >= YUT_SQUARES) return false;
    }
    return true;
}

int yut_shared_square(const yut_board *board) {
    uint32_t held[2] = {0};
    if (!yut_board_is_valid(board, YUT_MAX_PIECES)) return -1;
    for (int team = 0; team < 2; team++)
        for (int i = 0; i < board->count[team]; i++) held[team] |= 1U << board->squares[team][i];
    return held[0] & held[1] ? __builtin_ctz(held[0] & held[1]) : -1;
}

/* Lists the pieces that the two boards do not have in common, paired in no special way. */
static yut_difference unmatched_pieces(const yut_board *given, const yut_board *actual, int team) {
    yut_difference left = {0};
    unsigned matched = 0;
    int missing = 0, extra = 0;
    for (int i = 0; i < YUT_MAX_PIECES; i++)
        left.changes[i] = (yut_change){YUT_WAITING, YUT_WAITING};
    for (int i = 0; i < given->count[team]; i++) {
        int square = given->squares[team][i], j = 0;
        while (j < actual->count[team] && (matched >> j & 1 || actual->squares[team][j] != square))
            j++;
        if (j < actual->count[team])
            matched |= 1U << j;
        else
            left.changes[missing++].given = square;
    }
    for (int j = 0; j < actual->count[team]; j++)
        if (!(matched >> j & 1)) left.changes[extra++].actual = actual->squares[team][j];
    left.count = MAX(missing, extra);
    return left;
}

/* Tries every pairing of the changes from `first` on. */
static void pair_up(const yut_distances *distances, yut_difference trial, int first,
                    yut_difference *best) {
    if (first == trial.count && trial.length < best->length) *best = trial;
    for (int i = first; i < MIN(trial.count, YUT_MAX_PIECES); i++) {
        yut_difference next = trial;
        next.changes[first].actual = trial.changes[i].actual;
        next.changes[i].actual = trial.changes[first].actual;
        next.length += distances->between[next.changes[first].given][next.changes[first].actual];
        pair_up(distances, next, first + 1, best);
    }
}

yut_difference yut_team_difference(const yut_distances *distances, const yut_board *given,
                                   const yut_board *actual, int team) {
    yut_difference best = {.length = INT_MAX};
    pair_up(distances, unmatched_pieces(given, actual, team), 0, &best);
    return best;
}

static int compare_squares(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

void yut_board_normalise(yut_board *board) {
    for (int team = 0; team < 2; team++) {
        qsort(board->squares[team], (size_t)board->count[team], sizeof(int), compare_squares);
        for (int i = board->count[team]; i < YUT_MAX_PIECES; i++) board->squares[team][i] = 0;
    }
}

void yut_board_set_team(yut_board *board, int team, const yut_side *side, int pieces) {
    board->count[team] = 0;
    for (int i = 0; i < pieces; i++) {
        int square = yut_square_of[side->at[i]];
        if (square < YUT_SQUARES) board->squares[team][board->count[team]++] = square;
    }
}
