/* A depth-first search in which the sticks are an opponent: some move must win after every throw.
 */
#include "odds/sure_win.h"

#include "base/macros.h"

void yut_prover_init(yut_prover *prover, yut_work *work) {
    *prover = (yut_prover){.verdicts = {work}, .allowance = UINT64_MAX};
}

static void count_steps_home(yut_prover *prover, const yut_rules *rules) {
    for (int i = ALL_PLACES; i-- > 0;) {
        int place = yut_in_travel_order[i], fewest = place == YUT_FINISHED ? 0 : LONGEST_WAY;
        for (yut_throw kind = YUT_DO; kind <= YUT_MO; kind++) {
            uint8_t to[MAX_WAYS];
            for (int way = yut_leads_to(rules, place, kind, to); way-- > 0;)
                fewest = MIN(fewest, yut_steps(kind) + prover->steps_home[to[way]]);
        }
        prover->steps_home[place] = (uint8_t)fewest;
    }
}

void yut_prover_free(yut_prover *prover) {
    yut_memo_free(&prover->verdicts);
}

static int stacks_on_board(yut_side side) {
    int count = 0;
    for (int i = 0; i < YUT_MAX_PIECES; i++)
        count +=
            yut_square_of[side.at[i]] < YUT_SQUARES && (i == 0 || side.at[i] != side.at[i - 1]);
    return count;
}

static int stacks_to_capture(const yut_position *position) {
    int count = 0;
    for (int turns = 1; turns < position->teams; turns++)
        count += stacks_on_board(position->sides[yut_team_after(position, turns)]);
    return count;
}

/* Whether the hand is too small, if every throw to come is Do and every capture earns one. Each
 * stack and waiting piece needs a move, and the rearmost needs its steps unless a Backdo saves it
 * some. */
static bool falls_short(const yut_prover *prover, const yut_position *position, int captures) {
    yut_side side = yut_mover(position);
    int to_come = yut_hand_owed(position->hand) + captures, steps = to_come, farthest = 0;
    int moves = stacks_on_board(side) + yut_side_count(&side, YUT_MAX_PIECES, YUT_WAITING);
    if (moves > yut_hand_size(position->hand) + to_come) return true;
    for (yut_throw kind = YUT_DO; kind <= YUT_MO; kind++)
        steps += yut_steps(kind) * yut_hand_held(position->hand, kind);
    for (int i = 0; i < YUT_MAX_PIECES; i++)
        farthest = MAX(farthest, prover->steps_home[side.at[i]]);
    return farthest > steps && !yut_hand_held(position->hand, YUT_BACKDO);
}

bool yut_bank_wins_alone(yut_prover *prover, const yut_position *position) {
    yut_position alone = yut_position_start(position->rules, position->teams, position->pieces);
    alone.sides[alone.turn] = yut_mover(position);
    alone.hand = yut_hand_bank(position->hand);
    return alone.hand && yut_has(alone.rules, YUT_RULE_BANK) && yut_wins_for_sure(prover, &alone);
}

/* The longest throws come last in the list, and are the likeliest to win. */
static bool some_move_wins(yut_prover *prover, const yut_position *position) {
    yut_step steps[MAX_MOVES];
    for (int i = yut_legal_steps(position, steps); i-- > 0;) {
        yut_position next = yut_after_step(position, steps[i]);
        if (yut_is_over(&next)) return true;
        if (next.turn == position->turn && yut_wins_for_sure(prover, &next)) return true;
    }
    return false;
}

/* A Yut or Mo that may be left in the bank spoils nothing. */
static bool every_throw_wins(yut_prover *prover, const yut_position *position) {
    for (yut_throw kind = YUT_DO; yut_sticks_show(position->rules, kind); kind++) {
        if (yut_is_free_throw(kind) && yut_has(position->rules, YUT_RULE_BANK)) continue;
        yut_position next = yut_after_throw(position, kind);
        if (!yut_wins_for_sure(prover, &next)) return false;
    }
    return true;
}

bool yut_wins_for_sure(yut_prover *prover, const yut_position *position) {
    int captures = stacks_to_capture(position);
    if (!prover->steps_home[YUT_WAITING]) count_steps_home(prover, position->rules);
    if (falls_short(prover, position, captures)) return false;
    if ((captures || yut_hand_owed(position->hand)) && yut_bank_wins_alone(prover, position))
        return true;
    uint32_t known = prover->verdicts.count, number = yut_memo_number(&prover->verdicts, position);
    if (prover->verdicts.work->status != YUT_OK) return false;
    if (number < known || !prover->allowance)
        return prover->verdicts.entries[number].note.chance == 1;
    prover->allowance--;
    bool is_sure = yut_hand_throw_due(position->rules, position->hand)
                       ? every_throw_wins(prover, position)
                       : some_move_wins(prover, position);
    prover->verdicts.entries[number].note.chance = is_sure;
    return is_sure;
}
