#include "check/relaxation.h"

#include <string.h>

/* One team's allowances at one moment. */
typedef struct {
    uint8_t *waits, *moves; /* when it is the other team's turn, and its own */
} team_rows;

static void raise_to(uint8_t *allowance, int value) {
    if (value > *allowance) *allowance = (uint8_t)value;
}

/* A full allowance has lost count, so nothing may be taken from it. */
static int after_loss(int allowance, int steps) {
    return allowance == UINT8_MAX ? allowance : allowance - steps;
}

static void play_own_throw(const yut_search *search, size_t moment, int finish_limit,
                           const uint8_t *before, team_rows after) {
    const yut_check_tables *tables = search->tables;
    const yut_move_lists *lists = &tables->formations.forward[search->throws[moment]];
    bool again = yut_keeps_turn(tables->formations.rules, search->throws[moment], false);
    for (uint32_t formation = 0; formation < tables->formations.count; formation++) {
        if (!before[formation]) continue;
        for (uint32_t i = lists->first[formation]; i < lists->first[formation + 1]; i++) {
            yut_formation_move move = lists->moves[i];
            if (move.to == YUT_FINISHED && tables->facts[move.formation].finished > finish_limit)
                continue;
            raise_to(&(again ? after.moves : after.waits)[move.formation], before[formation]);
            if (move.to != YUT_FINISHED &&
                !yut_formation_occupies(&tables->formations, formation, move.to))
                raise_to(&after.moves[move.formation],
                         after_loss(before[formation], tables->square_need[move.to]));
        }
    }
}

static void play_other_throw(const yut_search *search, size_t moment, const uint8_t *before,
                             team_rows after) {
    const yut_check_tables *tables = search->tables;
    const yut_formations *formations = &tables->formations;
    bool again = yut_keeps_turn(formations->rules, search->throws[moment], false);
    for (uint32_t formation = 0; formation < formations->count; formation++) {
        if (!before[formation]) continue;
        int allowance = MIN(before[formation] + yut_steps(search->throws[moment]), UINT8_MAX);
        raise_to(&(again ? after.waits : after.moves)[formation], allowance);
        for (int i = 0; i < formations->pieces; i++) {
            int place = formations->sides[formation].at[i];
            if (place < YUT_SQUARES && tables->square_need[place] < allowance)
                raise_to(&after.waits[formations->sent_back[formation][i]], allowance);
        }
    }
}

/* Moments past the kept ones take turns in two spare slots. */
static team_rows rows_at(const yut_search *search, yut_relaxation *relaxation, size_t moment,
                         uint32_t team) {
    size_t slot = moment < relaxation->moments ? moment : relaxation->moments + moment % 2;
    size_t count = search->tables->formations.count;
    return (team_rows){relaxation->allowance + yut_relaxation_row(slot, team, false) * count,
                       relaxation->allowance + yut_relaxation_row(slot, team, true) * count};
}

static void advance(const yut_search *search, yut_relaxation *relaxation, size_t moment,
                    uint32_t team) {
    team_rows before = rows_at(search, relaxation, moment, team);
    team_rows after = rows_at(search, relaxation, moment + 1, team);
    memset(after.waits, 0, search->tables->formations.count);
    memset(after.moves, 0, search->tables->formations.count);
    play_own_throw(search, moment, yut_finish_limit(search, team, moment + 1), before.moves, after);
    play_other_throw(search, moment, before.waits, after);
}

static bool any_reached(const uint8_t *row, size_t count) {
    uint8_t any = 0;
    for (size_t i = 0; i < count; i++) any |= row[i];
    return any;
}

/* It can be a team's turn only if both teams' tables allow that. If not, both forget it. */
static bool turn_is_possible(const yut_search *search, yut_relaxation *relaxation, size_t moment,
                             uint32_t turn) {
    size_t count = search->tables->formations.count;
    uint8_t *mover = rows_at(search, relaxation, moment, turn).moves,
            *other = rows_at(search, relaxation, moment, !turn).waits;
    if (any_reached(mover, count) && any_reached(other, count)) return true;
    memset(mover, 0, count);
    memset(other, 0, count);
    return false;
}

yut_answer yut_relax(yut_search *search) {
    const yut_formations *formations = &search->tables->formations;
    size_t moments = MIN(search->length + 1, RELAXED_MOMENTS);
    size_t bytes =
        sizeof(yut_relaxation) + yut_relaxation_row(moments + 2, 0, false) * formations->count;
    yut_relaxation *relaxation = yut_work_alloc(search->work, bytes, 1);
    if (!relaxation) return ANSWER_UNKNOWN;
    search->relaxation = relaxation;
    relaxation->moments = moments;
    rows_at(search, relaxation, 0, YUT_TEAM_A).moves[formations->start] = 1;
    rows_at(search, relaxation, 0, YUT_TEAM_B).waits[formations->start] = 1;
    /* Later moments can only show that no game lasts, and one may be known to. */
    size_t end = search->lasting_width ? moments - 1 : search->length;
    for (size_t moment = 0; moment < end && yut_search_continues(search, "stage.exact", moment);
         moment++) {
        int turns = 0;
        for (uint32_t team = 0; team < 2; team++) advance(search, relaxation, moment, team);
        for (uint32_t turn = 0; turn < 2; turn++)
            turns += turn_is_possible(search, relaxation, moment + 1, turn);
        if (!turns) return ANSWER_NO;
        search->effort += formations->count;
    }
    return ANSWER_UNKNOWN;
}
