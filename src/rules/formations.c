/* Numbers the formations, and lists the moves of each. */
#include "rules/formations.h"

#include "base/memory.h"

#include <string.h>

uint32_t yut_arrangements(int places, int pieces) {
    uint32_t ways = 1;
    for (int i = 0; i < pieces; i++) ways = ways * (uint32_t)(places + i) / (uint32_t)(i + 1);
    return ways;
}

yut_ranking yut_ranking_of(const yut_rules *rules) {
    yut_ranking ranking = {0};
    for (int index = ALL_PLACES; index-- > 0;) {
        uint8_t place = yut_in_travel_order[index];
        if (place >= BARE_PLACES && !yut_may_stand(rules, place)) continue;
        ranking.rank_of[place] = (uint8_t)ranking.count;
        ranking.place_at[ranking.count++] = place;
    }
    return ranking;
}

yut_side yut_next_side(const yut_ranking *ranking, yut_side side, int pieces) {
    int i = pieces - 1;
    for (; i && side.at[i] == side.at[i - 1]; i--) side.at[i] = YUT_FINISHED;
    side.at[i] = ranking->place_at[ranking->rank_of[side.at[i]] + 1];
    return side;
}

uint32_t yut_first_with_waiting(const yut_ranking *ranking, int pieces, int waiting) {
    uint32_t count = yut_arrangements(ranking->count, pieces);
    return waiting > pieces ? count : count - yut_arrangements(ranking->count, pieces - waiting);
}

static uint32_t formation_after(const yut_formations *formations, yut_side side, int from, int to) {
    return yut_formation_of(&formations->ranking, yut_side_moved(side, from, to),
                            formations->pieces);
}

static void list_sides(yut_formations *formations) {
    yut_side side = yut_side_of(NULL, 0);
    for (uint32_t formation = 0; formation < formations->count; formation++) {
        if (formation) side = yut_next_side(&formations->ranking, side, formations->pieces);
        formations->sides[formation] = side;
        for (int i = 0; i < formations->pieces; i++) {
            formations->sent_back[formation][i] = formations->start;
            if (yut_square_of[side.at[i]] >= YUT_SQUARES) continue;
            formations->occupied[formation] |= 1U << yut_square_of[side.at[i]];
            formations->sent_back[formation][i] =
                formation_after(formations, side, side.at[i], YUT_WAITING);
        }
    }
}

/* The foremost piece's moves come first. */
static void list_moves(yut_formations *formations, yut_throw kind) {
    yut_move_lists *lists = &formations->forward[kind];
    uint32_t count = 0;
    for (uint32_t formation = 1; formation < formations->count; formation++) {
        yut_side side = formations->sides[formation];
        yut_step steps[MAX_STEPS];
        for (int i = yut_side_steps(formations->rules, side, kind, steps); i--;)
            lists->moves[count++] =
                (yut_formation_move){formation_after(formations, side, steps[i].from, steps[i].to),
                                     steps[i].from, steps[i].to};
        lists->first[formation + 1] = count;
    }
}

/* Each way from a place is a move of every formation that has a piece there, and an empty Backdo is
 * one of each formation with none on the board. */
static uint32_t most_moves(const yut_formations *formations, yut_throw kind) {
    uint32_t ways = 0;
    uint8_t to[MAX_WAYS];
    const yut_ranking *ranking = &formations->ranking;
    for (int rank = 0; rank < ranking->count; rank++)
        ways += (uint32_t)yut_leads_to(formations->rules, ranking->place_at[rank], kind, to);
    return ways * yut_arrangements(ranking->count, formations->pieces - 1) +
           (uint32_t)formations->pieces;
}

static bool allocate_lists(const yut_formations *formations, yut_work *work, yut_throw kind,
                           yut_move_lists *lists) {
    lists->first = yut_work_alloc(work, formations->count + 2, sizeof *lists->first);
    lists->moves = yut_work_alloc(work, most_moves(formations, kind), sizeof *lists->moves);
    return lists->first && lists->moves;
}

bool yut_formations_init(yut_formations *formations, yut_work *work, const yut_rules *rules,
                         int pieces) {
    yut_ranking ranking = yut_ranking_of(rules);
    uint32_t count = yut_arrangements(ranking.count, pieces);
    *formations = (yut_formations){rules, ranking, pieces, count, .start = count - 1, .done = 0};
    formations->sides = yut_work_alloc(work, count, sizeof *formations->sides);
    formations->occupied = yut_work_alloc(work, count, sizeof *formations->occupied);
    formations->sent_back = yut_work_alloc(work, count, sizeof *formations->sent_back);
    if (work->status != YUT_OK) return false;
    list_sides(formations);
    for (yut_throw kind = YUT_DO; yut_sticks_show(rules, kind); kind++) {
        if (!allocate_lists(formations, work, kind, &formations->forward[kind])) return false;
        list_moves(formations, kind);
    }
    return true;
}

bool yut_formations_reverse(const yut_formations *formations, yut_work *work, yut_throw thrown,
                            yut_move_lists *backward) {
    const yut_move_lists *forward = &formations->forward[thrown];
    if (!allocate_lists(formations, work, thrown, backward)) return false;
    /* A counting sort. Each start is kept one slot late, and filling walks it into place. */
    for (uint32_t i = 0; i < forward->first[formations->count]; i++)
        backward->first[forward->moves[i].formation + 2]++;
    for (uint32_t formation = 0; formation < formations->count; formation++)
        backward->first[formation + 2] += backward->first[formation + 1];
    for (uint32_t formation = 0; formation < formations->count; formation++) {
        for (uint32_t i = forward->first[formation]; i < forward->first[formation + 1]; i++) {
            yut_formation_move move = forward->moves[i];
            backward->moves[backward->first[move.formation + 1]++] =
                (yut_formation_move){formation, move.from, move.to};
        }
    }
    return true;
}

void yut_move_lists_free(yut_move_lists *lists, yut_work *work) {
    yut_work_free(work, lists->first);
    yut_work_free(work, lists->moves);
    *lists = (yut_move_lists){0};
}

void yut_formations_free(yut_formations *formations, yut_work *work) {
    for (int kind = 0; kind < THROW_KINDS; kind++)
        yut_move_lists_free(&formations->forward[kind], work);
    yut_work_free(work, formations->sides);
    yut_work_free(work, formations->occupied);
    yut_work_free(work, formations->sent_back);
    memset(formations, 0, sizeof *formations);
}
