/* The edits that make a case simpler, and every short case. */
#include "judge/examine/simpler.h"

#include "judge/model/witness.h"

enum { LONGEST_CUT = 4, NEAREST_BOARDS = 3, PAIRS_UP_TO = 12, PREDICTIONS = 8 };

static void add_lowered(case_list *edits, const puzzle_case *one) {
    for (int i = 0; one->log[i]; i++) {
        puzzle_case edit = *one;
        for (edit.log[i] = '1'; edit.log[i] < one->log[i]; edit.log[i]++) APPEND(edits, edit);
        if (!one->log[i + 1]) break;
        edit.log[i] = one->log[i + 1];
        edit.log[i + 1] = one->log[i];
        APPEND(edits, edit);
    }
}

/* A dice case stays ten rolls, so 1s at either end make up for what is cut. */
static void add_cut(case_list *edits, const puzzle_case *one, int index, int count) {
    puzzle_case edit = *one;
    remove_from_log(&edit, index, count);
    if (!is_dice_case(one)) {
        if (edit.log[0]) APPEND(edits, edit);
        return;
    }
    puzzle_case moved_up = edit;
    for (int i = 0; i < count; i++) {
        insert_in_log(&edit, log_length(&edit), 1);
        insert_in_log(&moved_up, 0, 1);
    }
    APPEND(edits, edit);
    APPEND(edits, moved_up);
}

static void add_log_edits(case_list *edits, const puzzle_case *one) {
    int length = log_length(one), longest_cut = is_dice_case(one) ? 1 : LONGEST_CUT;
    add_lowered(edits, one);
    for (int i = 0; i < length; i++) {
        add_cut(edits, one, i, length - i);
        for (int count = 1; count <= longest_cut && i + count < length; count++)
            add_cut(edits, one, i, count);
    }
}

/* A cut changes whose turn it is, and where a piece stands. These edits can put that right. */
static void add_game_edits(case_list *edits, const puzzle_case *one) {
    int length = log_length(one);
    for (int i = 0; i < length; i++) {
        add_cut(edits, one, 0, i);
        for (int j = i + 1; j < length && (length <= PAIRS_UP_TO || j <= i + 2); j++) {
            puzzle_case edit = *one;
            remove_from_log(&edit, j, 1);
            add_cut(edits, &edit, i, 1);
            if (steps_at(one, i) + steps_at(one, j) > MOST_STEPS) continue;
            edit.log[i] = (char)(edit.log[i] + steps_at(one, j));
            APPEND(edits, edit);
        }
    }
    puzzle_case edit = *one;
    edit.pieces = 1;
    for (int team = 0; team < 2; team++) edit.board.count[team] = MIN(one->board.count[team], 1);
    APPEND(edits, edit);
}

static void add_board_edits(case_list *edits, const puzzle_case *one) {
    for (int team = 0; team < 2; team++) {
        int count = one->board.count[team];
        const int *squares = one->board.squares[team];
        for (int i = 0; i < count; i++) {
            puzzle_case edit = *one;
            int *square = &edit.board.squares[team][i];
            for (*square = 0; *square < squares[i]; ++*square) APPEND(edits, edit);
            edit.board.squares[team][0] = squares[count - 1 - i];
            edit.board.squares[team][1] = squares[i];
            APPEND(edits, edit);
            edit.board.count[team]--;
            APPEND(edits, edit);
        }
    }
}

static int board_distance(const yut_board *a, const yut_board *b) {
    int distance = 0;
    for (int team = 0; team < 2; team++) {
        distance += abs(a->count[team] - b->count[team]) * YUT_SQUARES;
        for (int i = 0; i < a->count[team]; i++) {
            int nearest = YUT_SQUARES;
            for (int j = 0; j < b->count[team]; j++)
                nearest = MIN(nearest, abs(a->squares[team][i] - b->squares[team][j]));
            distance += b->count[team] && nearest ? nearest + MOST_STEPS : 0;
        }
    }
    return distance;
}

/* An edited log seldom reaches the old board, so it is also tried with the nearest that it does. */
static void add_nearest_boards(case_list *edits, const board_rules *right, puzzle_case edit) {
    yut_board old = edit.board;
    board_endings endings = find_endings(right, &edit);
    for (int added = 0; added < NEAREST_BOARDS && endings.count; added++) {
        board_ending *best = endings.items;
        for (board_ending *at = best; at < END_OF(&endings); at++)
            if (board_distance(&at->board, &old) < board_distance(&best->board, &old)) best = at;
        edit.board = best->board;
        APPEND(edits, edit);
        *best = endings.items[--endings.count];
    }
    free(endings.items);
}

/* For a YES, the game so far at each throw. */
static void add_earlier_moments(case_list *edits, const board_rules *right,
                                const puzzle_case *one) {
    int line[LONGEST_LOG];
    if (!board_answer(right, one, line)) return;
    board_state state = board_start(one->pieces);
    puzzle_case edit = {.pieces = one->pieces};
    for (int i = 0; one->log[i]; i++) {
        board_move(right, &state, line[i], steps_at(one, i));
        edit.log[i] = one->log[i];
        edit.board = board_of(&state);
        APPEND(edits, edit);
    }
}

case_list simpler_cases(const puzzle_case *one) {
    case_list edits = {0};
    add_log_edits(&edits, one);
    if (!is_dice_case(one)) {
        board_rules right = make_board_rules(NULL, 0);
        add_game_edits(&edits, one);
        sort_cases(&edits);
        for (size_t i = 0, logs = edits.count; i < logs; i++)
            if (is_quick(&edits.items[i])) add_nearest_boards(&edits, &right, edits.items[i]);
        add_earlier_moments(&edits, &right, one);
        add_board_edits(&edits, one);
    }
    sort_cases(&edits);
    while (edits.count && compare_cases(&edits.items[edits.count - 1], one) >= 0) edits.count--;
    return edits;
}

static void add_reachable(case_list *cases, const model *right, puzzle_case one) {
    board_endings endings = find_endings(&right->board, &one);
    for (size_t i = 0; i < endings.count; i++) {
        one.board = endings.items[i].board;
        APPEND(cases, one);
    }
    free(endings.items);
}

/* Boards that only a general mistake accepts, or that only one refuses for their order. */
static void add_predicted(case_list *cases, const model *right, int pieces, int length) {
    case_list found = {0};
    mistake_list mistakes = list_mistakes(right->set);
    for (size_t i = 0; i < mistakes.count; i++) {
        if (mistakes.items[i].square != NO_SQUARE) continue;
        model wrong = model_with(right, &mistakes.items[i]);
        puzzle_case one = first_log(pieces, length);
        size_t enough = found.count + PREDICTIONS;
        do add_witnesses(right, &wrong, &one, &found);
        while (found.count < enough && next_log(&one));
    }
    sort_cases(&found);
    for (size_t i = 0; i < found.count; i++) {
        const yut_board *board = &found.items[i].board;
        bool is_reordered = (board->count[0] == 2 && board->squares[0][0] > board->squares[0][1]) ||
                            (board->count[1] == 2 && board->squares[1][0] > board->squares[1][1]);
        if (is_reordered || !model_answer(right, &found.items[i])) APPEND(cases, found.items[i]);
    }
    free(found.items);
    free(mistakes.items);
}

case_list short_cases(int pieces, int length) {
    case_list cases = {0};
    model right = right_model(SET_LARGE);
    puzzle_case one = first_log(pieces, length);
    do add_reachable(&cases, &right, one);
    while (next_log(&one));
    sort_cases(&cases);
    add_predicted(&cases, &right, pieces, length);
    return cases;
}
