/* Begins and ends a search, and turns its board into formations. */
#include "check/model/search.h"

#include "base/memory.h"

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

uint32_t yut_goal_formation(const yut_search *search, uint32_t team, int finished) {
    int listed = search->board->count[team], pieces = search->tables->formations.pieces;
    int places[YUT_MAX_PIECES];
    for (int i = 0; i < pieces; i++)
        places[i] = i < listed ? search->board->squares[team][i] : YUT_WAITING;
    return yut_formation_of(&search->tables->formations.ranking,
                            yut_side_of(places, pieces - finished), pieces);
}
