/* What each mistake does to the dice board. */
#include "judge/dice/rules.h"

#include "judge/mistakes/lanes.h"

static void bend_arrows(dice_layout *board, const mistake *one) {
    int square = one->square, home_30 = board->shared[AT_30];
    if (one->kind == WRONG_JUMP || (one->kind == WRONG_ARROW && !is_dice_junction(board, square)))
        board->first[square] = (uint8_t)one->value;
    if (one->kind == WRONG_ARROW) board->next[square] = (uint8_t)one->value;
    if (one->kind == TURNS_WHEN_PASSING) board->next[square] = board->first[square];
    if (one->kind == PAST_GOAL_RESTARTS) board->next[GOAL] = YUT_DICE_START;
    if (one->kind == HOME_30_IS_JUNCTION)
        board->first[home_30] = board->first[first_with_label(home_30)];
}

/* Copies make more positions, so they are used only where a mistake can tell them apart. */
static bool needs_copies(const mistake *one) {
    return depends_on_lanes(one) || one->details & KEEPS_LANES || one->kind == INDEX_AS_SQUARE ||
           (one->kind >= HOME_STORED_PER_LANE && one->kind <= TWO_FORTIES);
}

static int lane_copy(int square, int lane) {
    const uint8_t *shared = right_layout()->shared;
    for (int i = 0; i < SHARED_SQUARES && lane != OUTER; i++)
        if (shared[i] == square) return DICE_SQUARES + (lane - WEST) * SHARED_SQUARES + i;
    return square;
}

static void lay_place(dice_rules *rules, const dice_layout *by_lane, bool with_copies, int place) {
    const dice_layout *right = right_layout();
    int copy = place - DICE_SQUARES;
    bool is_copy = copy >= 0 && place != LINGERING;
    int square = is_copy ? right->shared[copy % SHARED_SQUARES] : MIN(place, GOAL);
    int lane = is_copy ? WEST + copy / SHARED_SQUARES : right->lane[square];
    rules->square[place] = (uint8_t)square;
    rules->lane[place] = (uint8_t)(is_dice_junction(right, square) ? OUTER : lane);
    rules->points[place] = (uint8_t)yut_dice_square_points(square);
    rules->cell[place] = (uint8_t)(rules->points[place] ? square : NEVER_TAKEN);
    for (int steps = 1; steps <= MOST_STEPS; steps++)
        rules->to[place][steps - 1] = (uint8_t)lane_copy(dice_walk(&by_lane[lane], square, steps),
                                                         with_copies ? lane : OUTER);
}

/* Its index in its lane's array, which begins at Start or else at the junction. */
static int index_in_lane(const dice_rules *rules, int place, bool from_junction) {
    const dice_layout *right = right_layout();
    int square = rules->square[place], steps = 1;
    if (rules->lane[place] == OUTER) return square;
    int junction = right->junctions[rules->lane[place] - WEST];
    while (dice_walk(right, junction, steps) != square) steps++;
    return from_junction ? steps : junction + steps;
}

static int shifted_cell(const dice_rules *rules, const mistake *slip, int place) {
    const dice_layout *right = right_layout();
    bool is_spared = slip->details & SPARES_LAST && rules->square[place] == right->shared[AT_40];
    if (rules->lane[place] != slip->mover || is_spared) return rules->cell[place];
    int index = index_in_lane(rules, place, true);
    if (index < index_in_lane(rules, lane_copy(slip->square, slip->mover), true))
        return rules->cell[place];
    int junction = right->junctions[slip->mover - WEST], steps = index + slip->value;
    int mistaken = steps ? dice_walk(right, junction, steps) : junction;
    return mistaken == GOAL ? place : mistaken;
}

static int changed_cell(const dice_rules *rules, const mistake *one, int place) {
    int square = rules->square[place], cell = rules->cell[place];
    bool here = one->square == square || one->square == NO_SQUARE;
    bool is_copy = place >= DICE_SQUARES, is_40 = square == right_layout()->shared[AT_40];
    switch (one->kind) {
    case NEVER_COLLIDES:
    case MISSED_COLLISION:
        return here && !depends_on_lanes(one) ? NEVER_TAKEN : cell;
    case HOME_STORED_PER_LANE:
        return is_copy && (one->value || !is_40) ? place : cell;
    case SQUARE_STORED_PER_LANE:
        return here ? place : cell;
    case SQUARES_STORED_PER_LANE:
        return is_copy && one->value & bit(yut_dice_square_points(square) / 5) ? place : cell;
    case TWO_FORTIES:
        return is_copy && is_40 ? lane_copy(square, WEST) : cell;
    case LABELS_AS_SQUARES:
    case LABEL_AS_SQUARE:
        return here && cell == square ? first_with_label(square) : cell;
    case INDEX_AS_SQUARE:
        return cell == NEVER_TAKEN || depends_on_lanes(one)
                   ? cell
                   : index_in_lane(rules, place, one->value);
    case GOAL_HOLDS_ONE:
        return square == GOAL ? GOAL : cell;
    case FORTY_IS_GOAL:
        return is_40 ? NEVER_TAKEN : cell;
    case SLIP_SHIFTED:
        return shifted_cell(rules, one, place);
    default:
        return cell;
    }
}

static void change_places(dice_rules *rules, const mistake *one) {
    for (int place = 0; place < DICE_PLACES; place++) {
        rules->cell[place] = (uint8_t)changed_cell(rules, one, place);
        if (rules->square[place] != one->square || !holds_on(one, rules->lane[place])) continue;
        if (one->kind == WRONG_SCORE) rules->points[place] = (uint8_t)one->value;
        if (one->kind == WRONG_MOVE)
            rules->to[place][one->steps - 1] =
                (uint8_t)lane_copy(one->value, one->mover ? one->mover : OUTER);
    }
    if (one->kind == THREE_PIECES) rules->pieces = 3;
    if (one->kind == PIECE_UNSEEN) rules->unseen_piece = one->value;
    if (one->kind == TOO_FEW_ROLLS) rules->rolls = one->value;
    if (one->kind == OCCUPANCY_BY_LABEL) rules->blocked_by_mark = one->value;
    if (one->kind == OCCUPANCY_NOT_RESTORED) rules->occupancy = (unrestored)one->value;
    if (one->kind == PRUNES_ON_SCORE) rules->prunes = (pruning)one->value;
}

/* Whether the mistake reverses what a piece on `other` means for a move to `to`. */
static bool reverses(const dice_rules *rules, const mistake *one, int to, int other) {
    int square = rules->square[to], stands = rules->square[other];
    int label = yut_dice_square_points(square);
    if (!holds_one_way(one, rules->lane[to], rules->lane[other])) return false;
    if (one->kind == MISSED_COLLISION) return square == one->square && stands == square;
    if (one->kind == FALSE_COLLISION) return square == one->square && stands == one->value;
    int last_label = one->kind == LABELS_CLASH ? 30 : 40;
    if (!label || (one->details & SPARES_LAST && label == last_label)) return false;
    if (one->kind == INDEX_AS_SQUARE)
        return yut_dice_square_points(stands) &&
               index_in_lane(rules, to, one->value) == index_in_lane(rules, other, one->value);
    if (one->kind == LABELS_CLASH)
        return stands != square && label == yut_dice_square_points(stands);
    return stands == square && lanes_to(square) != bit(rules->lane[to]);
}

static void set_bit(uint64_t *bits, int index, bool is_set) {
    *bits = is_set ? *bits | bit(index) : *bits & ~bit(index);
}

static void change_pairs(const dice_rules *rules, const mistake *one, uint64_t *blockers) {
    bool misses = one->kind == MISSED_COLLISION || one->kind == LANES_NEVER_MEET;
    bool clashes = one->kind == FALSE_COLLISION || one->kind == LABELS_CLASH ||
                   (one->kind == INDEX_AS_SQUARE && depends_on_lanes(one));
    if (!misses && !clashes) return;
    for (int to = 0; to < DICE_PLACES; to++) {
        if (one->square != NO_SQUARE && one->square != rules->square[to]) continue;
        for (int other = 0; other < DICE_PLACES; other++) {
            if (!reverses(rules, one, to, other)) continue;
            set_bit(&blockers[to], other, clashes);
            if (one->details & BOTH_WAYS) set_bit(&blockers[other], to, clashes);
        }
    }
}

static bool changes_moves(const mistake *one) {
    return one->details & WITH_ITSELF || one->kind == MOVE_UNCHECKED ||
           one->kind == OCCUPANCY_BY_LABEL || one->kind == BLOCKED_ON_THE_WAY ||
           one->kind == GOAL_NEEDS_EXACT_ROLL || one->kind == FORTY_IS_GOAL;
}

/* A move that its own piece blocks is never available. */
static uint64_t changed_move(const dice_rules *rules, const mistake *one, int from, int steps) {
    const dice_layout *right = right_layout();
    const uint8_t *to = rules->to[from];
    uint64_t blockers = rules->blockers[from][steps - 1];
    int square = rules->square[from];
    bool keeps_label = square != GOAL && rules->points[from] == rules->points[to[steps - 1]];
    bool meets_itself = one->kind == HOME_30_IS_JUNCTION ? to[steps - 1] == from : keeps_label;
    if (one->details & WITH_ITSELF && meets_itself) return blockers | bit(from);
    switch (one->kind) {
    case MOVE_UNCHECKED:
        return (one->square == NO_SQUARE ? is_dice_junction(right, square) : square == one->square)
                   ? 0
                   : blockers;
    case OCCUPANCY_BY_LABEL:
        return keeps_label ? 0 : blockers;
    case BLOCKED_ON_THE_WAY:
        return steps > 1 ? blockers | rules->blockers[from][steps - 2] : blockers;
    case GOAL_NEEDS_EXACT_ROLL:
        return steps > 1 && to[steps - 2] == GOAL ? bit(from) : blockers;
    case FORTY_IS_GOAL:
        return square == right->shared[AT_40] ? bit(from) : blockers;
    default:
        return blockers;
    }
}

seen_move see_dice_move(const dice_rules *rules, int from, int roll) {
    const uint8_t *ahead = rules->to[from];
    int to = ahead[roll - 1];
    seen_move move = {rules->square[from], rules->square[to], roll, rules->lane[from],
                      rules->lane[to]};
    for (int steps = roll; steps > 0 && rules->square[ahead[steps - 1]] == GOAL; steps--)
        move.to_finish = steps;
    if (move.to == GOAL) move.lane_after = move.lane_before;
    return move;
}

/* A bit for each roll that the slip covers, from each place. */
typedef struct {
    uint8_t rolls[DICE_PLACES];
} move_set;

static move_set moves_of(const dice_rules *rules, const mistake *slip) {
    move_set covered = {{0}};
    for (int from = 0; from < LINGERING; from++) {
        for (int roll = 1; roll <= MOST_STEPS && from != GOAL; roll++) {
            int end = slip->details & ON_LANDING ? rules->to[from][roll - 1] : from;
            if (!has_square(slip, rules->square[end])) continue;
            seen_move move = see_dice_move(rules, from, roll);
            if (slip_covers(slip, &move)) covered.rolls[from] |= (uint8_t)bit(roll);
        }
    }
    return covered;
}

/* `blockers` has the places that block a move onto each place. */
static void apply_slip(dice_rules *rules, const mistake *slip, const uint64_t *blockers) {
    move_set covered = moves_of(rules, slip);
    for (int from = 0; from < LINGERING; from++) {
        for (int i = 0; covered.rolls[from] && i < MOST_STEPS; i++) {
            if (!(covered.rolls[from] & bit(i + 1))) continue;
            if (slip->kind == SLIP_ELSEWHERE) {
                int to = lane_copy(slip->value, slip->mover ? slip->mover : OUTER);
                rules->to[from][i] = (uint8_t)to;
                rules->gain[from][i] = rules->points[to];
                rules->blockers[from][i] = blockers[to] & ~bit(from);
            }
            if (slip->kind == SLIP_LINGERS) rules->to[from][i] = LINGERING;
            if (slip->kind == SLIP_MISSED) rules->blockers[from][i] = bit(from);
            if (slip->kind == SLIP_UNCHECKED || slip->kind == SLIP_UNKNOWN)
                rules->blockers[from][i] = 0;
            if (slip->kind == SLIP_POINTS || slip->kind == SLIP_UNKNOWN)
                rules->gain[from][i] = (uint8_t)MAX(rules->gain[from][i] + slip->value, 0);
        }
    }
}

static void settle_moves(dice_rules *rules, const mistake *mistakes, int count) {
    uint64_t in_cell[DICE_PLACES + 1] = {0}, of_place[DICE_PLACES];
    for (int place = 0; place < DICE_PLACES; place++) in_cell[rules->cell[place]] |= bit(place);
    in_cell[NEVER_TAKEN] = 0;
    for (int place = 0; place < DICE_PLACES; place++) of_place[place] = in_cell[rules->cell[place]];
    for (int i = 0; i < count; i++) change_pairs(rules, &mistakes[i], of_place);
    for (int from = 0; from < DICE_PLACES; from++) {
        for (int i = 0; i < MOST_STEPS; i++) {
            rules->gain[from][i] = rules->points[rules->to[from][i]];
            rules->blockers[from][i] = of_place[rules->to[from][i]] & ~bit(from);
        }
    }
    for (const mistake *one = mistakes; count && one < mistakes + count; one++) {
        if (is_slip(one)) apply_slip(rules, one, of_place);
        for (int from = 0; changes_moves(one) && from < DICE_PLACES; from++)
            for (int steps = 1; steps <= MOST_STEPS; steps++)
                rules->blockers[from][steps - 1] = changed_move(rules, one, from, steps);
    }
}

dice_rules make_dice_rules(const mistake *mistakes, int count) {
    dice_rules rules = {.pieces = YUT_DICE_CONTEST_PIECES, .rolls = DICE_ROLLS};
    dice_layout by_lane[1 + LANES];
    bool with_copies = false;
    for (int lane = 1; lane <= LANES; lane++) by_lane[lane] = *right_layout();
    for (const mistake *one = mistakes; count && one < mistakes + count; one++) {
        rules.has[one->kind] = true;
        rules.details |= one->details;
        with_copies |= needs_copies(one);
        for (int lane = 1; lane <= LANES; lane++)
            if (holds_on(one, lane)) bend_arrows(&by_lane[lane], one);
    }
    for (int place = 0; place < DICE_PLACES; place++)
        lay_place(&rules, by_lane, with_copies, place);
    for (int i = 0; i < count; i++) change_places(&rules, &mistakes[i]);
    settle_moves(&rules, mistakes, count);
    for (int place = 0; place < DICE_PLACES; place++)
        for (int i = 0; i < MOST_STEPS; i++)
            rules.most_points = MAX(rules.most_points, rules.gain[place][i]);
    return rules;
}

uint32_t ordered_key(const dice_state *state) {
    uint32_t key = 0;
    for (int i = 0; i < YUT_DICE_CONTEST_PIECES; i++) key |= (uint32_t)state->at[i] << 8 * i;
    return key;
}

uint32_t sorted_key(const dice_state *state) {
    uint32_t key = 0;
    for (int i = 0; i < YUT_DICE_CONTEST_PIECES; i++) {
        int rank = 0;
        for (int j = 0; j < YUT_DICE_CONTEST_PIECES; j++)
            rank += state->at[j] < state->at[i] || (state->at[j] == state->at[i] && j < i);
        key |= (uint32_t)state->at[i] << 8 * rank;
    }
    return key;
}
