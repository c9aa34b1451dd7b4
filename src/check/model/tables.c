/* Builds the tables of one rule set and number of pieces: moves in both directions, and the facts
 * about each formation that the bounds and the beam search use. */
#include "check/model/tables.h"

#include "base/macros.h"
#include "base/memory.h"
#include "check/model/small_wiring.h"
#include "check/model/timeline.h"

#include <string.h>

enum { FINISHED_PROGRESS = 60 };

static uint32_t formation_of(const yut_check_tables *tables, yut_side side) {
    return yut_formation_of(&tables->formations.ranking, side, tables->formations.pieces);
}

/* Only a Backdo raises a formation's number. True if one did, so that another pass is needed. */
static bool shorten_needs(const yut_formations *formations, yut_formation_facts *facts) {
    bool again = false;
    for (uint32_t formation = formations->start; formation; formation--) {
        for (yut_throw kind = YUT_DO; yut_sticks_show(formations->rules, kind); kind++) {
            const yut_move_lists *lists = &formations->forward[kind];
            int need = facts[formation].need + yut_worth(kind), moves = facts[formation].moves + 1;
            for (uint32_t i = lists->first[formation]; i < lists->first[formation + 1]; i++) {
                yut_formation_facts *next = &facts[lists->moves[i].formation];
                again |= next > &facts[formation] && (need < next->need || moves < next->moves);
                next->need = (uint8_t)MIN(next->need, need);
                next->moves = (uint8_t)MIN(next->moves, moves);
            }
        }
    }
    return again;
}

static void measure_needs(yut_check_tables *tables) {
    const yut_formations *formations = &tables->formations;
    for (uint32_t formation = 0; formation < formations->start; formation++)
        tables->facts[formation] = (yut_formation_facts){.need = UNREACHABLE, .moves = UNREACHABLE};
    while (shorten_needs(formations, tables->facts)) continue;
    memset(tables->square_need, UNREACHABLE, sizeof tables->square_need);
    for (uint32_t formation = 0; formation < formations->count; formation++) {
        for (uint32_t left = formations->occupied[formation]; left; left &= left - 1) {
            uint8_t *need = &tables->square_need[__builtin_ctz(left)];
            *need = MIN(*need, tables->facts[formation].need);
        }
    }
}

/* So that a search backwards never steps into an unreachable formation. */
static void drop_unreachable_moves(const yut_check_tables *tables, const yut_move_lists *lists) {
    uint32_t kept = 0, next = 0;
    for (uint32_t formation = 0; formation < tables->formations.count; formation++) {
        bool is_reachable = tables->facts[formation].need != UNREACHABLE;
        for (; next < lists->first[formation + 1]; next++)
            if (is_reachable) lists->moves[kept++] = lists->moves[next];
        lists->first[formation + 1] = kept;
    }
}

static void list_put_backs(yut_check_tables *tables, int place) {
    const yut_formations *formations = &tables->formations;
    for (uint32_t formation = tables->first_waiting; formation < formations->count; formation++) {
        yut_side side = yut_side_moved(formations->sides[formation], YUT_WAITING, place);
        tables->put_back[formation - tables->first_waiting][place] = formation_of(tables, side);
    }
}

static void list_reachable_places(yut_check_tables *tables) {
    const yut_formations *formations = &tables->formations;
    bool is_reached[ALL_PLACES] = {false};
    for (uint32_t formation = 0; formation < formations->count; formation++)
        for (int i = 0; tables->facts[formation].need != UNREACHABLE && i < YUT_MAX_PIECES; i++)
            is_reached[formations->sides[formation].at[i]] = true;
    for (int place = 0; place < ALL_PLACES; place++) {
        if (!is_reached[place] || yut_square_of[place] >= YUT_SQUARES) continue;
        yut_square_places *list = &tables->on_square[yut_square_of[place]];
        list->places[list->count++] = (uint8_t)place;
        list_put_backs(tables, place);
    }
}

/* A place's progress is how much shorter its longest way to the finish is than a waiting piece's.
 * Adding the square of that makes a search spread its steps over the pieces, which keeps them
 * within reach of captures. */
static void measure_progress(const yut_rules *rules, int progress[BARE_PLACES]) {
    int longest[BARE_PLACES] = {0};
    for (int i = ALL_PLACES - 2; i >= 0; i--) {
        int place = yut_in_travel_order[i];
        if (place >= BARE_PLACES) continue;
        for (yut_move move = {.from = place}; move.thrown <= YUT_MO; move.thrown++) {
            uint8_t to[MAX_WAYS];
            for (int way = yut_leads_to(rules, place, move.thrown, to); way--;) {
                move.to = yut_square_of[to[way]];
                int steps = (int)yut_move_route(rules, &move, NULL, 0);
                longest[place] = MAX(longest[place], steps + longest[move.to]);
            }
        }
    }
    for (int place = 0; place < BARE_PLACES; place++) {
        int used = longest[YUT_WAITING] - longest[place];
        progress[place] = used + used * used / 16;
    }
    progress[YUT_FINISHED] = FINISHED_PROGRESS;
}

static void describe_formations(yut_check_tables *tables) {
    const yut_formations *formations = &tables->formations;
    int progress[BARE_PLACES];
    measure_progress(formations->rules, progress);
    for (uint32_t formation = 0; formation < formations->count; formation++) {
        yut_formation_facts *facts = &tables->facts[formation];
        int unfinished[YUT_MAX_PIECES];
        for (int i = 0; i < formations->pieces; i++) {
            int place = formations->sides[formation].at[i];
            facts->progress += progress[yut_square_of[place]];
            facts->finished += place == YUT_FINISHED;
            unfinished[i] = place == YUT_FINISHED ? YUT_WAITING : place;
        }
        yut_side side = yut_side_of(unfinished, formations->pieces);
        facts->board_need = tables->facts[formation_of(tables, side)].need;
    }
}

bool yut_check_tables_init(yut_check_tables *tables, yut_work *work, const yut_rules *rules,
                           int pieces) {
    yut_formations *formations = &tables->formations;
    memset(tables, 0, sizeof *tables);
    if (!yut_formations_init(formations, work, rules, pieces)) return false;
    tables->first_waiting = yut_first_with_waiting(&formations->ranking, pieces, 1);
    tables->put_back =
        yut_work_alloc(work, formations->count - tables->first_waiting, sizeof *tables->put_back);
    tables->facts = yut_work_alloc(work, formations->count, sizeof *tables->facts);
    if (work->status != YUT_OK) return false;
    measure_needs(tables);
    list_reachable_places(tables);
    describe_formations(tables);
    for (yut_throw kind = YUT_DO; yut_sticks_show(rules, kind); kind++) {
        drop_unreachable_moves(tables, &formations->forward[kind]);
        yut_formations_reverse(formations, work, kind, &tables->backward[kind]);
    }
    tables->small = yut_wire_small_game(tables, work);
    return work->status == YUT_OK;
}

void yut_check_tables_free(yut_check_tables *tables, yut_work *work) {
    for (int kind = 0; kind < THROW_KINDS; kind++)
        yut_move_lists_free(&tables->backward[kind], work);
    yut_work_free(work, tables->small);
    yut_work_free(work, tables->put_back);
    yut_work_free(work, tables->facts);
    yut_formations_free(&tables->formations, work);
    memset(tables, 0, sizeof *tables);
}
