/* Solves one dice case by dynamic programming: the best score into each position, roll by roll.
 * Merging equal positions keeps the work linear in the rolls. It also plays out a given plan. */
#include "base/macros.h"
#include "base/memory.h"
#include "dice/index.h"

/* How the best line into a position arrived. */
typedef struct {
    uint32_t parent;
    uint16_t score;
    uint8_t from; /* YUT_DICE_GOAL if the roll went unused */
} arrival;

typedef struct {
    yut_work work;
    uint64_t position_limit;
    yut_dice_index now;
    arrival *arrivals[YUT_DICE_MAX_ROLLS + 1];
} dice_search;

static bool is_valid(int pieces, const int *rolls, size_t count) {
    if (pieces < 1 || pieces > YUT_DICE_MAX_PIECES || count < 1 || count > YUT_DICE_MAX_ROLLS)
        return false;
    for (size_t i = 0; i < count; i++)
        if (rolls[i] < 1 || rolls[i] > YUT_DICE_FACES) return false;
    return true;
}

static void extend(const yut_dice_index *now, const arrival *before, int roll, yut_dice_index *next,
                   arrival *after) {
    for (uint32_t parent = 0; parent < now->count; parent++) {
        yut_dice_step steps[YUT_DICE_MAX_PIECES];
        int count = yut_dice_steps(now->positions[parent], roll, steps);
        for (int i = 0; i < count; i++) {
            uint32_t first_new = next->count;
            uint32_t child = yut_dice_index_add(next, steps[i].after);
            uint16_t score = (uint16_t)(before[parent].score + steps[i].points);
            if (child == first_new || score > after[child].score)
                after[child] = (arrival){parent, score, (uint8_t)steps[i].from};
        }
    }
}

static void play_roll(dice_search *search, int pieces, size_t turn, int roll) {
    uint64_t most = MIN((uint64_t)search->now.count * pieces, search->position_limit);
    yut_dice_index next;
    arrival **after = &search->arrivals[turn + 1];
    *after = yut_work_alloc(&search->work, most, sizeof **after);
    if (yut_dice_index_init(&next, &search->work, most)) {
        extend(&search->now, search->arrivals[turn], roll, &next, *after);
        yut_work_shrink(&search->work, after, next.count, sizeof **after);
    }
    yut_dice_index_free(&search->now, &search->work);
    search->now = next;
}

static void trace_starts(const dice_search *search, size_t count, int *starts) {
    const arrival *last = search->arrivals[count];
    uint32_t at = 0;
    for (uint32_t i = 1; i < search->now.count; i++)
        if (last[i].score > last[at].score) at = i;
    for (size_t turn = count; turn > 0; turn--) {
        starts[turn - 1] = search->arrivals[turn][at].from;
        at = search->arrivals[turn][at].parent;
    }
}

/* The search knows squares only. Pieces get their numbers in the order that they leave Start. */
static size_t name_pieces(const int *rolls, const int *starts, size_t count, int *plan) {
    int at[YUT_DICE_MAX_PIECES] = {YUT_DICE_START};
    size_t turn = 0;
    for (; turn < count && starts[turn] != YUT_DICE_GOAL; turn++) {
        int piece = 0;
        while (piece + 1 < YUT_DICE_MAX_PIECES && at[piece] != starts[turn]) piece++;
        at[piece] = yut_dice_destination(at[piece], rolls[turn]);
        plan[turn] = piece + 1;
    }
    return turn;
}

yut_status yut_dice_solve(int pieces, const int *rolls, size_t count, const yut_options *options,
                          yut_dice_play *best) {
    dice_search search = {0};
    yut_work *work = &search.work;
    if (!is_valid(pieces, rolls, count) || yut_work_init(work, options, UINT64_MAX) != YUT_OK)
        return YUT_ERROR_ARGUMENT;
    search.position_limit = yut_dice_position_limit(pieces);
    search.arrivals[0] = yut_work_alloc(work, 1, sizeof(arrival));
    if (yut_dice_index_init(&search.now, work, 1))
        yut_dice_index_add(&search.now, yut_dice_start(pieces));
    for (size_t turn = 0; turn < count; turn++)
        if (yut_work_continues(work, "stage.dice", (double)turn / (double)count))
            play_roll(&search, pieces, turn, rolls[turn]);
    if (work->status == YUT_OK) {
        int starts[YUT_DICE_MAX_ROLLS], plan[YUT_DICE_MAX_ROLLS];
        trace_starts(&search, count, starts);
        size_t played = name_pieces(rolls, starts, count, plan);
        work->status = yut_dice_follow(pieces, rolls, count, plan, played, best);
    }
    for (size_t turn = 0; turn <= count; turn++) yut_work_free(work, search.arrivals[turn]);
    yut_dice_index_free(&search.now, work);
    return work->status;
}

yut_status yut_dice_follow(int pieces, const int *rolls, size_t count, const int *plan,
                           size_t plan_count, yut_dice_play *play) {
    if (!is_valid(pieces, rolls, count) || plan_count > count) return YUT_ERROR_ARGUMENT;
    for (size_t i = 0; i < plan_count; i++)
        if (plan[i] < 1 || plan[i] > pieces) return YUT_ERROR_ARGUMENT;
    int at[YUT_DICE_MAX_PIECES] = {YUT_DICE_START};
    yut_dice_position position = yut_dice_start(pieces);
    play->score = 0;
    play->move_count = 0;
    for (size_t turn = 0; turn < plan_count && position; turn++) {
        int roll = rolls[turn], from = at[plan[turn] - 1];
        int to = from == YUT_DICE_GOAL ? from : yut_dice_destination(from, roll);
        play->fault = yut_dice_fault_of(position, from, roll);
        int points = play->fault ? 0 : yut_dice_square_points(to);
        play->moves[play->move_count++] = (yut_dice_move){plan[turn], roll, from, to, points};
        if (play->fault) return YUT_OK;
        play->score += points;
        position = yut_dice_after(position, from, roll);
        at[plan[turn] - 1] = to;
    }
    play->fault = position && plan_count < count ? YUT_DICE_INCOMPLETE : YUT_DICE_LEGAL;
    return YUT_OK;
}
