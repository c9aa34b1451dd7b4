/* Which mistakes the dice puzzle has, and what each does to the board. */
#include "judge/models/dice_rules.h"

#include <string.h>

enum { GOAL = YUT_DICE_GOAL, OUTER_LANE = -1, SCORE_SLIP = 10, TOP_SCORE = 40 };

typedef struct {
    uint8_t first[DICE_SQUARES]; /* for a move that starts here */
    uint8_t next[DICE_SQUARES];  /* for a move that passes through */
    int lane[DICE_SQUARES];      /* the inner lane that a move from here has taken, if known */
    int junctions[INNER_LANES];
    int shared[SHARED_SQUARES]; /* 25, 30, 35 and 40 */
} layout;

static bool is_junction(const layout *board, int square) {
    return board->first[square] != board->next[square];
}

static bool is_on_home_lane(int square) {
    return strncmp(yut_dice_square_name(square), "home", strlen("home")) == 0;
}

static void trace_lanes(layout *board) {
    for (int square = 0; square < DICE_SQUARES; square++) board->lane[square] = OUTER_LANE;
    for (int square = 0, lane = 0; square < GOAL && lane < INNER_LANES; square++) {
        if (!is_junction(board, square)) continue;
        int at = square;
        for (; !is_on_home_lane(at); at = board->first[at]) board->lane[at] = lane;
        for (int i = 0; i < SHARED_SQUARES; i++, at = board->next[at]) board->shared[i] = at;
        board->junctions[lane++] = square;
    }
}

static layout right_layout(void) {
    layout board = {.first[GOAL] = GOAL, .next[GOAL] = GOAL};
    for (int from = 0; from < GOAL; from++) {
        board.first[from] = (uint8_t)yut_dice_destination(from, 1);
        board.next[board.first[from]] = (uint8_t)yut_dice_destination(from, 2);
    }
    /* A move never passes through Start, nor arrives beyond a junction by a roll of 1. */
    for (int square = 0; square < GOAL; square++)
        if (!board.next[square]) board.next[square] = board.first[square];
    trace_lanes(&board);
    return board;
}

/* The lowest square with the same score. */
static int first_with_label(int square) {
    int first = 0;
    while (yut_dice_square_points(first) != yut_dice_square_points(square)) first++;
    return square == GOAL ? GOAL : first;
}

static int walk(const layout *board, int from, int steps) {
    int at = board->first[from];
    while (--steps) at = board->next[at];
    return at;
}

static void bend_arrows(layout *board, const mistake *one) {
    int square = one->square, home_30 = board->shared[1];
    if (one->kind == WRONG_JUMP || (one->kind == WRONG_ARROW && !is_junction(board, square)))
        board->first[square] = (uint8_t)one->value;
    if (one->kind == WRONG_ARROW) board->next[square] = (uint8_t)one->value;
    if (one->kind == TURNS_WHEN_PASSING) board->next[square] = board->first[square];
    if (one->kind == HOME_30_IS_JUNCTION)
        board->first[home_30] = board->first[first_with_label(home_30)];
}

static int lane_copy(const layout *board, int square, int lane) {
    for (int i = 0; i < SHARED_SQUARES && lane != OUTER_LANE; i++)
        if (board->shared[i] == square) return DICE_SQUARES + lane * SHARED_SQUARES + i;
    return square;
}

static void lay_place(dice_rules *rules, const layout *board, int place) {
    int copy = place - DICE_SQUARES;
    int square = copy < 0 ? place : board->shared[copy % SHARED_SQUARES];
    int lane = copy < 0 ? board->lane[square] : copy / SHARED_SQUARES;
    if (!dice_has(rules, HOME_STORED_PER_LANE) && !dice_has(rules, SQUARE_STORED_PER_LANE))
        lane = OUTER_LANE;
    rules->square[place] = (uint8_t)square;
    rules->points[place] = (uint8_t)yut_dice_square_points(square);
    rules->cell[place] = (uint8_t)(rules->points[place] ? square : NEVER_TAKEN);
    for (int steps = 1; steps <= MOST_STEPS; steps++)
        rules->to[place][steps - 1] = (uint8_t)lane_copy(board, walk(board, square, steps), lane);
}

static int changed_cell(const dice_rules *rules, const mistake *one, int place) {
    int square = rules->square[place], cell = rules->cell[place];
    bool here = one->square == square || one->square == NO_SQUARE;
    switch (one->kind) {
    case NEVER_COLLIDES:
    case MISSED_COLLISION:
        return here ? NEVER_TAKEN : cell;
    case HOME_STORED_PER_LANE:
        return place >= DICE_SQUARES && (one->value || is_on_home_lane(square)) ? place : cell;
    case SQUARE_STORED_PER_LANE:
        return here ? place : cell;
    case LABELS_AS_SQUARES:
    case LABEL_AS_SQUARE:
        return here && cell == square ? first_with_label(square) : cell;
    case GOAL_HOLDS_ONE:
        return square == GOAL ? GOAL : cell;
    default:
        return cell;
    }
}

static void apply(dice_rules *rules, const layout *board, const mistake *one) {
    for (int place = 0; place < DICE_PLACES; place++) {
        rules->cell[place] = (uint8_t)changed_cell(rules, one, place);
        if (rules->square[place] != one->square) continue;
        if (one->kind == WRONG_SCORE) rules->points[place] = (uint8_t)one->value;
        if (one->kind == WRONG_MOVE) rules->to[place][one->steps - 1] = (uint8_t)one->value;
    }
    uint64_t confuse_30s = bit(LABELS_AS_SQUARES) | bit(LABEL_AS_SQUARE) | bit(HOME_30_IS_JUNCTION);
    if (confuse_30s & bit(one->kind) && one->value)
        rules->blocks_itself |= bit(rules->cell[board->shared[1]]);
    if (one->kind == THREE_PIECES) rules->pieces = 3;
    if (one->kind == OCCUPANCY_NOT_RESTORED) rules->occupancy = (unrestored)one->value;
    if (one->kind == PRUNES_ON_SCORE) rules->prunes = (pruning)one->value;
}

dice_rules make_dice_rules(const mistake *mistakes, int count) {
    dice_rules rules = {.pieces = YUT_DICE_CONTEST_PIECES};
    layout board = right_layout();
    for (int i = 0; i < count; i++) {
        rules.kinds |= bit(mistakes[i].kind);
        bend_arrows(&board, &mistakes[i]);
    }
    for (int place = 0; place < DICE_PLACES; place++) lay_place(&rules, &board, place);
    for (int i = 0; i < count; i++) apply(&rules, &board, &mistakes[i]);
    for (int place = 0; place < DICE_PLACES; place++)
        rules.most_points = MAX(rules.most_points, rules.points[place]);
    return rules;
}

static void list_general(mistake_list *list, const layout *right) {
    static const struct {
        mistake_kind kind;
        int variations;
    } KINDS[] = {{NEVER_COLLIDES, 1},      {HOME_STORED_PER_LANE, 2},   {LABELS_AS_SQUARES, 2},
                 {HOME_30_IS_JUNCTION, 2}, {BLOCKED_MOVE_PASSES, 1},    {FINISHED_PIECE_PASSES, 1},
                 {GOAL_HOLDS_ONE, 1},      {OCCUPANCY_NOT_RESTORED, 2}, {PRUNES_ON_SCORE, 3},
                 {THREE_PIECES, 1},        {STOPS_AT_BLOCKED_PIECE, 1}};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        for (int value = 0; value < KINDS[i].variations; value++)
            APPEND(list, (mistake){KINDS[i].kind, NO_SQUARE, value});
    for (int i = 0; i < SHARED_SQUARES; i++)
        APPEND(list, (mistake){SQUARE_STORED_PER_LANE, right->shared[i]});
    for (int i = 0; i < INNER_LANES; i++)
        APPEND(list, (mistake){TURNS_WHEN_PASSING, right->junctions[i]});
    for (int square = YUT_DICE_START + 1; square < GOAL; square++) {
        if (first_with_label(square) != square) APPEND(list, (mistake){LABEL_AS_SQUARE, square});
        APPEND(list, (mistake){MISSED_COLLISION, square});
    }
    APPEND(list, (mistake){LABEL_AS_SQUARE, right->shared[1], 1});
}

/* Every piece follows the first two arrows. Some wrong ones give every input the same answer, and
 * so leave nothing to tell them by. */
static bool stops_all_play(int from, int to) {
    if (from == YUT_DICE_START) return to == from || to > MOST_STEPS;
    return from == YUT_DICE_START + 1 && (to == from || to == GOAL);
}

static void list_routes(mistake_list *list, const layout *right, int from) {
    for (int to = YUT_DICE_START; to <= GOAL; to++) {
        if (stops_all_play(from, to)) continue;
        if (to != right->next[from]) APPEND(list, (mistake){WRONG_ARROW, from, to});
        if (is_junction(right, from) && to != right->first[from])
            APPEND(list, (mistake){WRONG_JUMP, from, to});
    }
    for (int steps = 1; steps <= MOST_STEPS; steps++)
        for (int walked = MAX(steps - 1, 1); walked <= steps + 1; walked++)
            if (walk(right, from, walked) != walk(right, from, steps))
                APPEND(list, (mistake){WRONG_MOVE, from, walk(right, from, walked), steps});
}

static void list_scores(mistake_list *list, int square) {
    int points = yut_dice_square_points(square);
    for (int value = 0; value <= TOP_SCORE + SCORE_SLIP; value++) {
        bool likely = !value || abs(value - points) <= SCORE_SLIP;
        if (value != points && (likely || (square == GOAL && value == TOP_SCORE)))
            APPEND(list, (mistake){WRONG_SCORE, square, value});
    }
}

mistake_list list_dice_mistakes(void) {
    mistake_list list = {0};
    layout right = right_layout();
    list_general(&list, &right);
    for (int square = YUT_DICE_START; square < GOAL; square++) {
        list_routes(&list, &right, square);
        list_scores(&list, square + 1);
    }
    return list;
}
