/* Follows one team's formations along a link, with what the other team can have invested. */
#include "check/bounds/allowance.h"

enum { UNBOUNDED = UINT8_MAX };

/* One row's way along one link. */
typedef struct {
    const yut_search *search;
    const yut_link *link;
    uint32_t team;
    uint8_t *after[OUTCOMES]; /* NULL for an outcome that the link lacks */
} crossing;

static inline void reach(const crossing *way, yut_outcome outcome, uint32_t formation,
                         int allowance) {
    uint8_t *row = way->after[outcome];
    if (row) row[formation] = (uint8_t)MAX(row[formation], allowance);
}

static inline void play_own_throw(const crossing *way, uint32_t formation, int allowance) {
    const yut_check_tables *tables = way->search->tables;
    const yut_formations *formations = &tables->formations;
    const yut_move_lists *lists = &formations->forward[way->link->thrown];
    for (uint32_t i = lists->first[formation], end = lists->first[formation + 1]; i < end; i++) {
        yut_formation_move move = lists->moves[i];
        if (!yut_may_play(way->search, way->link, way->team, move)) continue;
        reach(way, move.formation == formations->done ? OUTCOME_WIN : OUTCOME_PLAIN, move.formation,
              allowance);
        if (!yut_could_capture(tables, formation, move.to)) continue;
        /* A full allowance has lost count, so nothing may be taken from it. */
        int lost = allowance == UNBOUNDED ? 0 : tables->square_need[yut_square_of[move.to]];
        reach(way, OUTCOME_CAPTURE, move.formation, allowance - lost);
    }
}

static inline void play_other_throw(const crossing *way, uint32_t formation, int allowance) {
    const yut_check_tables *tables = way->search->tables;
    const yut_formations *formations = &tables->formations;
    allowance = MIN(allowance + yut_worth(way->link->thrown), UNBOUNDED);
    reach(way, OUTCOME_PLAIN, formation, allowance);
    for (int i = 0; i < formations->pieces; i++) {
        int square = yut_square_of[formations->sides[formation].at[i]];
        if (square < YUT_SQUARES && tables->square_need[square] < allowance)
            reach(way, OUTCOME_CAPTURE, formations->sent_back[formation][i], allowance);
    }
    if (yut_other_may_win(way->search, way->team)) reach(way, OUTCOME_WIN, formation, allowance);
}

void yut_spread_allowances(const yut_search *search, const yut_link *link, uint32_t team,
                           bool to_move) {
    yut_relaxation *relaxation = search->relaxation;
    size_t row = yut_relaxation_row(link->from, team, to_move);
    const uint64_t *kept = yut_kept_row(relaxation, row);
    const uint8_t *allowance = yut_allowance_row(relaxation, row);
    crossing way = {search, link, team};
    for (int outcome = 0; outcome < OUTCOMES; outcome++)
        if (link->to[outcome] != NO_TARGET)
            way.after[outcome] =
                yut_allowance_row(relaxation, yut_row_after(link->to[outcome], team, to_move));
    for (size_t word = 0; word < relaxation->row_words; word++) {
        for (uint64_t left = kept[word]; left; left &= left - 1) {
            uint32_t formation = (uint32_t)word * 64 + (uint32_t)__builtin_ctzll(left);
            if (!link->moves)
                reach(&way, OUTCOME_PLAIN, formation, allowance[formation]);
            else if (to_move)
                play_own_throw(&way, formation, allowance[formation]);
            else
                play_other_throw(&way, formation, allowance[formation]);
        }
    }
    relaxation->effort += yut_count_kept(relaxation, row) / CELLS_A_STATE;
}

/* A bit for each of eight bytes that is not zero, with no branch. */
static inline uint64_t nonzero_bytes(const uint8_t *bytes) {
    const uint64_t LOW_SEVEN = 0x7f7f7f7f7f7f7f7fU, GATHER = 0x0002040810204081U;
    uint64_t word = 0;
    for (int i = 0; i < 8; i++) word |= (uint64_t)bytes[i] << 8 * i;
    /* Adding 127 carries into a byte's top bit if any of its lower bits is set. */
    uint64_t top_bits = (((word & LOW_SEVEN) + LOW_SEVEN) | word) & ~LOW_SEVEN;
    /* The product shifts each top bit by its own amount, so that they line up in the last byte. */
    return top_bits * GATHER >> 56;
}

void yut_keep_allowed(const yut_relaxation *relaxation, size_t row) {
    const uint8_t *allowance = yut_allowance_row(relaxation, row);
    uint64_t *kept = yut_kept_row(relaxation, row);
    for (size_t first = 0; first < relaxation->row_words * 64; first += 8)
        kept[first / 64] |= nonzero_bytes(allowance + first) << first % 64;
}
