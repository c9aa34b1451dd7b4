#include "check/tables.h"

#include <string.h>

enum { FINISH_WEAR = 60 };

static yut_side with_first_piece_on(const yut_teams *teams, uint32_t team, int from, int to) {
    yut_side side = teams->sides[team];
    int slot = 0;
    while (side.at[slot] != from) slot++;
    side.at[slot] = (uint8_t)to;
    return side;
}

static void list_put_backs(yut_check_tables *tables) {
    const yut_teams *teams = &tables->teams;
    for (uint32_t team = tables->first_waiting; team < teams->count; team++) {
        for (int square = 0; square < YUT_SQUARES; square++) {
            yut_side side = with_first_piece_on(teams, team, YUT_WAITING, square);
            tables->put_back[team - tables->first_waiting][square] = yut_team_number(teams, &side);
        }
    }
}

/* Shortest paths. Every move lowers a team's number, so one pass downwards settles them. */
static void measure_needs(yut_check_tables *tables) {
    const yut_teams *teams = &tables->teams;
    for (uint32_t team = teams->start; team-- > 0;) {
        int least = UINT8_MAX;
        for (int kind = 0; kind < THROW_KINDS; kind++) {
            const yut_move_lists *lists = &tables->backward[kind];
            int steps = teams->rules->throw_rules[kind].steps;
            for (uint32_t i = lists->first[team]; i < lists->first[team + 1]; i++)
                least = MIN(least, tables->facts[lists->moves[i].team].need + steps);
        }
        tables->facts[team].need = (uint8_t)least;
    }
    for (int square = 0; square < YUT_SQUARES; square++) {
        uint16_t alone = tables->put_back[teams->start - tables->first_waiting][square];
        tables->square_need[square] = tables->facts[alone].need;
    }
}

/* A place's wear is how much shorter its longest way to the finish is than a waiting piece's.
 * Adding its square makes a search spread its steps over the pieces, which keeps them within reach
 * of captures. */
static void measure_place_wear(const yut_rules *rules, int wear[PLACES]) {
    int longest[PLACES] = {0};
    for (int i = PLACES - 2; i >= 0; i--) {
        int place = rules->in_travel_order[i];
        for (int kind = 0; kind < THROW_KINDS; kind++) {
            int steps = (int)yut_route(rules, place, (yut_throw)kind, NULL, 0);
            int onward = longest[yut_destination(rules, place, (yut_throw)kind)];
            longest[place] = MAX(longest[place], steps + onward);
        }
    }
    for (int place = 0; place < PLACES; place++) {
        int used = longest[YUT_WAITING] - longest[place];
        wear[place] = used + used * used / 16;
    }
    wear[YUT_FINISHED] = FINISH_WEAR;
}

static void describe_teams(yut_check_tables *tables) {
    const yut_teams *teams = &tables->teams;
    int wear[PLACES];
    measure_place_wear(teams->rules, wear);
    for (uint32_t team = 0; team < teams->count; team++) {
        yut_team_facts *facts = &tables->facts[team];
        yut_side side = teams->sides[team];
        for (int i = 0; i < teams->pieces; i++) facts->wear += wear[side.at[i]];
        facts->finished = (uint8_t)yut_side_move(&side, teams->pieces, YUT_FINISHED, YUT_WAITING);
        facts->ease = tables->facts[yut_team_number(teams, &side)].need;
    }
}

bool yut_check_tables_init(yut_check_tables *tables, yut_work *work, const yut_rules *rules,
                           int pieces) {
    memset(tables, 0, sizeof *tables);
    if (!yut_teams_init(&tables->teams, work, rules, pieces)) return false;
    for (int kind = 0; kind < THROW_KINDS; kind++)
        if (yut_teams_reverse(&tables->teams, work, (yut_throw)kind, &tables->backward[kind]))
            yut_tiled_moves_init(&tables->tiled[kind], work, &tables->teams,
                                 &tables->backward[kind]);
    uint32_t with_waiting = yut_arrangements(PLACES, pieces - 1);
    tables->first_waiting = tables->teams.count - with_waiting;
    tables->put_back = yut_work_alloc(work, with_waiting, sizeof *tables->put_back);
    tables->facts = yut_work_alloc(work, tables->teams.count, sizeof *tables->facts);
    if (work->status != YUT_OK) return false;
    list_put_backs(tables);
    measure_needs(tables);
    describe_teams(tables);
    return true;
}

void yut_check_tables_free(yut_check_tables *tables, yut_work *work) {
    for (int kind = 0; kind < THROW_KINDS; kind++) {
        yut_move_lists_free(&tables->backward[kind], work);
        yut_tiled_moves_free(&tables->tiled[kind], work);
    }
    yut_work_free(work, tables->put_back);
    yut_work_free(work, tables->facts);
    yut_teams_free(&tables->teams, work);
    memset(tables, 0, sizeof *tables);
}
