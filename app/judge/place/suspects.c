/* Works out from one wrong answer which moves may be at fault, and in which ways. */
#include "judge/place/suspects.h"

#include "judge/mistakes/lanes.h"

/* Models keep track of lanes only if some mistake depends on them. This one covers no move. */
static model with_lanes(const model *base) {
    return model_with(base, &(mistake){SLIP_UNKNOWN, NO_SQUARE, .mover = OTHER_LANES});
}

/* The places of the pieces before each move of the best play, and the piece that moves. */
typedef struct {
    dice_state states[DICE_ROLLS];
    int pieces[DICE_ROLLS];
} dice_play;

static dice_play best_play(const dice_rules *rules, const puzzle_case *one) {
    dice_play play = {0};
    dice_answer(rules, one, play.pieces);
    for (int i = 1; i < DICE_ROLLS; i++) {
        play.states[i] = play.states[i - 1];
        dice_move(rules, &play.states[i], play.pieces[i - 1], steps_at(one, i - 1));
    }
    return play;
}

static move_list best_dice_moves(const dice_rules *rules, const puzzle_case *one) {
    move_list moves = {0};
    dice_play play = best_play(rules, one);
    for (int i = 0; i < DICE_ROLLS; i++)
        APPEND(&moves, see_dice_move(rules, play.states[i].at[play.pieces[i]], steps_at(one, i)));
    return moves;
}

static move_list playable_dice_moves(const dice_rules *rules, const puzzle_case *one) {
    move_list moves = {0};
    uint64_t reached = bit(YUT_DICE_START);
    for (int i = 0; i < DICE_ROLLS; i++) {
        uint64_t before = reached & ~bit(GOAL);
        for (int from = 0; from < LINGERING; from++) {
            if (!(before & bit(from))) continue;
            APPEND(&moves, see_dice_move(rules, from, steps_at(one, i)));
            reached |= bit(rules->to[from][steps_at(one, i) - 1]);
        }
    }
    return moves;
}

static move_list game_moves(const board_rules *rules, const puzzle_case *one) {
    move_list moves = {0};
    int line[LONGEST_LOG];
    board_state state = board_start(one->pieces);
    bool is_possible = board_answer(rules, one, line);
    for (int i = 0; is_possible && one->log[i]; i++) {
        APPEND(&moves, see_board_move(rules, &state, line[i], steps_at(one, i)));
        board_move(rules, &state, line[i], steps_at(one, i));
    }
    return moves;
}

static move_list moves_that_matter(const model *base, const puzzle_case *one, bool is_low) {
    model solver = with_lanes(base);
    if (base->set == SET_DICE)
        return is_low ? best_dice_moves(&solver.dice, one) : playable_dice_moves(&solver.dice, one);
    return is_low ? game_moves(&solver.board, one) : playable_board_moves(&solver.board, one);
}

mistake_list suspect_moves(const model *base, const observation *lead) {
    bool is_low = lead->given < model_answer(base, &lead->question);
    move_list moves = moves_that_matter(base, &lead->question, is_low);
    mistake_list sets = move_sets_around(base->set, &moves);
    free(moves.items);
    return sets;
}

static int answer_with(const model *base, mistake slip, const puzzle_case *one) {
    model solver = model_with(base, &slip);
    return model_answer(&solver, one);
}

bool could_cause(const model *base, const mistake *moves, const observation *fact) {
    const puzzle_case *one = &fact->question;
    if (answer_with(base, slip_as(*moves, SLIP_MISSED, 0), one) > fact->given) return false;
    if (base->set == SET_DICE)
        return answer_with(base, slip_as(*moves, SLIP_UNKNOWN, MOST_GAIN), one) >= fact->given;
    if (model_answer(base, one) >= fact->given) return true;
    move_list playable = moves_that_matter(base, one, false);
    bool is_met = false;
    for (size_t i = 0; i < playable.count; i++) is_met |= slip_covers(moves, &playable.items[i]);
    free(playable.items);
    return is_met;
}

/* The least change in the moves' points that takes the best score to the one given, by bisection.
 */
static int points_needed(const model *base, const mistake *moves, const observation *lead,
                         int sign) {
    int too_little = 0, enough = MOST_GAIN;
    while (enough - too_little > 1) {
        int middle = (too_little + enough) / 2;
        int score = answer_with(base, slip_as(*moves, SLIP_POINTS, sign * middle), &lead->question);
        if (sign * score >= sign * lead->given)
            enough = middle;
        else
            too_little = middle;
    }
    return sign * enough;
}

static void add_dice_slips(mistake_list *slips, const model *base, const mistake *moves,
                           const observation *lead) {
    int sign = lead->given < model_answer(base, &lead->question) ? -1 : 1;
    mistake stuck = *moves;
    stuck.details |= COUNTS_DEAD_ENDS;
    APPEND(slips, stuck);
    APPEND(slips, slip_as(*moves, SLIP_POINTS, points_needed(base, moves, lead, sign)));
    if (sign < 0) APPEND(slips, slip_as(*moves, SLIP_POINTS, -MOST_GAIN));
    if (moves->square == GOAL) APPEND(slips, slip_as(*moves, SLIP_LINGERS, 0));
}

mistake_list slips_on(const model *base, const mistake *moves, const observation *lead) {
    mistake_list slips = {0};
    APPEND(&slips, *moves);
    APPEND(&slips, slip_as(*moves, SLIP_UNCHECKED, 0));
    if (base->set == SET_DICE) add_dice_slips(&slips, base, moves, lead);
    for (int how = 0; how <= NOT_FOR_CAPTURE && base->set != SET_DICE; how++)
        APPEND(&slips, slip_as(*moves, SLIP_TURN, how));
    int last = base->set == SET_DICE ? GOAL : YUT_FINISHED;
    for (int to = 0; moves->square != NO_SQUARE && !moves->also && to <= last; to++)
        APPEND(&slips, slip_as(*moves, SLIP_ELSEWHERE, to));
    return slips;
}

static void add_clashes(mistake_list *list, const dice_rules *rules, int to, int other) {
    mistake clash = {FALSE_COLLISION, rules->square[to], rules->square[other]};
    bool has_lanes[] = {lanes_to(clash.square) != bit(rules->lane[to]),
                        lanes_to(clash.value) != bit(rules->lane[other])};
    for (int by_mover = 0; by_mover <= has_lanes[0]; by_mover++) {
        for (int by_stander = 0; by_stander <= has_lanes[1]; by_stander++) {
            clash.mover = by_mover ? rules->lane[to] : ANY_LANE;
            clash.stander = by_stander ? rules->lane[other] : ANY_LANE;
            for (clash.details = 0; clash.details <= BOTH_WAYS; clash.details++)
                APPEND(list, clash);
        }
    }
}

/* A lane's row of ids with an entry too many or too few, at each of its squares. The later come
 * first, since they claim less. */
static void add_shifts(mistake_list *list) {
    enum { LONGEST_LANE = 6 };
    const dice_layout *board = right_layout();
    for (int lane = WEST; lane <= EAST; lane++) {
        for (int steps = LONGEST_LANE; steps > 0; steps--) {
            int square = dice_walk(board, board->junctions[lane - WEST], steps);
            for (int shift = -1; shift <= 1 && square != board->shared[AT_40]; shift += 2)
                for (int spares = 0; spares <= SPARES_LAST; spares += SPARES_LAST)
                    APPEND(list, (mistake){SLIP_SHIFTED, square, shift, 0, lane, 0, spares});
        }
    }
}

mistake_list suspect_blockers(const model *base, const observation *lead) {
    mistake_list list = {0};
    if (base->set != SET_DICE) return list;
    model solver = with_lanes(base);
    const dice_rules *rules = &solver.dice;
    dice_play play = best_play(rules, &lead->question);
    for (int i = 0; i < DICE_ROLLS; i++) {
        const uint8_t *at = play.states[i].at;
        int to = rules->to[at[play.pieces[i]]][steps_at(&lead->question, i) - 1];
        for (int other = 0; other < YUT_DICE_CONTEST_PIECES; other++)
            if (other != play.pieces[i] && rules->points[to] && rules->points[at[other]])
                add_clashes(&list, rules, to, at[other]);
    }
    add_shifts(&list);
    return list;
}

static void add_single_move(mistake_list *list, test_set set, mistake move) {
    bool finishes = set == SET_DICE
                        ? yut_dice_destination(move.square, move.steps) == GOAL
                        : board_walk(right_arrows(), move.square, move.steps) == YUT_FINISHED;
    APPEND(list, move);
    if (!finishes) APPEND(list, slip_as(move, SLIP_UNCHECKED, 0));
    if (!finishes) return;
    int last_square = set == SET_DICE ? right_layout()->shared[AT_40] : 0;
    APPEND(list, slip_as(move, SLIP_ELSEWHERE, last_square));
    if (set != SET_DICE) return;
    APPEND(list, slip_as(move, SLIP_LINGERS, 0));
    list_for_lanes(list, slip_as(move, SLIP_LINGERS, 0), lanes_to(move.square));
}

/* Squares that a row of ids, off by one or laid beside another lane's, would take for one. */
static void add_confusions(mistake_list *list) {
    const dice_layout *board = right_layout();
    for (int square = YUT_DICE_START + 1; square < GOAL; square++) {
        for (int other = square + 1; other < GOAL; other++) {
            bool are_neighbours = board->first[square] == other || board->first[other] == square;
            if (are_neighbours || board->first[square] == board->first[other])
                APPEND(list, (mistake){FALSE_COLLISION, square, other, .details = BOTH_WAYS});
        }
    }
}

/* Large's suite holds Small's, which exposes the board check's. */
mistake_list list_single_slips(test_set set) {
    mistake_list list = {0};
    int starts = set == SET_DICE ? GOAL : YUT_WAITING + 1;
    for (int from = 0; from < starts && set != SET_LARGE; from++)
        for (int steps = 1; steps <= MOST_STEPS; steps++)
            add_single_move(&list, set, (mistake){SLIP_MISSED, from, .steps = steps});
    if (set == SET_DICE) add_confusions(&list);
    return list;
}

mistake_list list_targeted(test_set set) {
    mistake_list all = list_mistakes(set), slips = list_single_slips(set);
    for (size_t i = 0; i < slips.count; i++) APPEND(&all, slips.items[i]);
    free(slips.items);
    return all;
}
