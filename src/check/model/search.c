/* Begins and ends a search, and turns its board into formations. */
#include "check/model/search.h"

#include "base/memory.h"

#include <string.h>

yut_search yut_search_start(yut_work *work, const yut_check_tables *tables,
                            const yut_timeline *timeline, const yut_board *board) {
    yut_search search = {work, tables, timeline, timeline->plies, board, .builder = {work}};
    for (int team = 0; team < 2; team++)
        search.most_finished[team] = tables->formations.pieces - (board ? board->count[team] : 0);
    return search;
}

void yut_search_free(yut_search *search) {
    yut_work_free(search->work, search->relaxation);
    yut_layer_builder_free(&search->builder);
}

static bool has_place(yut_side side, int place) {
    return memchr(side.at, place, sizeof side.at) != NULL;
}

/* Each memory that fits a side of the list adds a copy of that side which has it. */
static size_t add_memories(const yut_ranking *ranking, yut_side *sides, size_t count) {
    for (int rank = 0; rank < ranking->count; rank++) {
        int place = ranking->place_at[rank], square = yut_square_of[place];
        for (size_t i = 0, listed = count; place != square && i < listed; i++)
            if (has_place(sides[i], square))
                sides[count++] = yut_side_moved(sides[i], square, place);
    }
    return count;
}

size_t yut_goal_formations(const yut_search *search, uint32_t team, uint32_t goals[MOST_GOALS]) {
    const yut_formations *formations = &search->tables->formations;
    int places[YUT_MAX_PIECES];
    for (int i = 0; i < formations->pieces; i++)
        places[i] = i < search->board->count[team] ? search->board->squares[team][i] : YUT_WAITING;
    yut_side sides[MOST_GOALS];
    size_t count = 0, reachable = 0;
    for (int finished = 0; finished <= search->most_finished[team]; finished++)
        sides[count++] = yut_side_of(places, formations->pieces - finished);
    count = add_memories(&formations->ranking, sides, count);
    for (size_t i = 0; i < count; i++) {
        uint32_t goal = yut_formation_of(&formations->ranking, sides[i], formations->pieces);
        if (search->tables->facts[goal].need != UNREACHABLE) goals[reachable++] = goal;
    }
    return reachable;
}
