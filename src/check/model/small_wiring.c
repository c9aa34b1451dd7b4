/* Copies a small game's moves and captures into tables of a fixed shape, which need no branch. */
#include "check/model/small_wiring.h"

#include "base/macros.h"
#include "base/memory.h"

static void wire_moves(yut_small_wiring *wiring, const yut_move_lists *lists, yut_throw kind) {
    for (uint32_t row = 0; row < TILE; row++) {
        int moves = row < wiring->count ? (int)(lists->first[row + 1] - lists->first[row]) : 0;
        wiring->pulls = MAX(wiring->pulls, moves);
        for (int i = 0; i < MOST_PULLS; i++)
            wiring->after[kind][row][i] =
                i < moves ? (uint16_t)lists->moves[lists->first[row] + i].formation : EMPTY_ROW;
    }
}

/* No mover is marked on waiting or finished, so a piece that is off the board is never hit. */
static void wire_captures(yut_small_wiring *wiring, const yut_formations *formations) {
    for (uint32_t row = 0; row < wiring->count; row++) {
        for (int i = 0; i < SMALL_PIECES; i++) {
            uint8_t square = yut_square_of[formations->sides[row].at[i]];
            wiring->targets[row].squares[i] = square;
            if (square >= YUT_SQUARES) continue;
            wiring->targets[row].sent_back[i] =
                (uint8_t)(formations->sent_back[row][i] - wiring->first_victim);
            wiring->on_square[square].words[row / WORD_BITS] |= (uint64_t)1 << row % WORD_BITS;
        }
    }
}

yut_small_game *yut_wire_small_game(const yut_check_tables *tables, yut_work *work) {
    const yut_formations *formations = &tables->formations;
    uint32_t first_victim = tables->first_waiting / WORD_BITS * WORD_BITS;
    if (formations->count > EMPTY_ROW || formations->count > first_victim + WORD_BITS) return NULL;
    yut_small_game *game = yut_work_alloc(work, 1, sizeof *game);
    if (!game) return NULL;
    game->wiring.count = formations->count;
    game->wiring.first_victim = first_victim;
    for (yut_throw kind = YUT_DO; yut_sticks_show(formations->rules, kind); kind++)
        wire_moves(&game->wiring, &formations->forward[kind], kind);
    wire_captures(&game->wiring, formations);
    return game;
}
