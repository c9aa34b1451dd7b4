#include "check/search.h"

#include "check/relaxation.h"

#include <string.h>

/* States expanded between two checks for room. */
enum { BATCH = 256 };

bool yut_search_init(yut_search *search, yut_work *work, const yut_check_tables *tables,
                     const yut_case *question, const yut_board *board) {
    *search = (yut_search){
        work, tables, question->throws, question->throw_count, board, .builder = {.work = work}};
    for (int team = 0; team < 2; team++)
        search->most_finished[team] = question->pieces - (board ? board->count[team] : 0);
    search->steps_thrown = yut_work_alloc(work, search->length + 1, sizeof *search->steps_thrown);
    if (!search->steps_thrown) return false;
    for (size_t i = 0; i < search->length; i++)
        search->steps_thrown[i + 1] = search->steps_thrown[i] + yut_steps(search->throws[i]);
    return true;
}

void yut_search_free(yut_search *search) {
    yut_work_free(search->work, search->steps_thrown);
    yut_work_free(search->work, search->relaxation);
    yut_layer_builder_free(&search->builder);
}

bool yut_could_be_reached(const yut_search *search, yut_state state, size_t moment) {
    const yut_formation_facts *facts = search->tables->facts;
    uint32_t need = facts[yut_state_mover(state)].need + facts[yut_state_other(state)].need;
    if (need > search->steps_thrown[moment]) return false;
    return !search->relaxation || yut_relaxation_allows(search, state, moment);
}

void yut_draft_start(yut_search *search) {
    yut_draft_add(&search->builder, yut_state_of(YUT_TEAM_A, search->tables->formations.start,
                                                 search->tables->formations.start));
}

/* The board's team, with `finished` of its unlisted pieces finished and the rest waiting. */
static uint32_t goal_formation(const yut_search *search, int team, int finished) {
    int listed = search->board->count[team], pieces = search->tables->formations.pieces;
    int places[YUT_MAX_PIECES];
    for (int i = 0; i < pieces; i++)
        places[i] = i < listed ? search->board->squares[team][i] : YUT_WAITING;
    return yut_formation_of(yut_side_of(places, pieces - finished), pieces);
}

void yut_draft_goal(yut_search *search) {
    uint32_t done = search->tables->formations.done;
    for (int finished_a = 0; finished_a <= search->most_finished[YUT_TEAM_A]; finished_a++) {
        for (int finished_b = 0; finished_b <= search->most_finished[YUT_TEAM_B]; finished_b++) {
            uint32_t a = goal_formation(search, YUT_TEAM_A, finished_a);
            uint32_t b = goal_formation(search, YUT_TEAM_B, finished_b);
            if (a == done && b == done) continue;
            yut_draft_add(&search->builder, yut_state_of(YUT_TEAM_A, a, b));
            yut_draft_add(&search->builder, yut_state_of(YUT_TEAM_B, b, a));
        }
    }
}

/* What the expansion of every state at one moment has in common. */
typedef struct {
    const yut_search *search;
    const yut_check_tables *tables;
    const yut_move_lists *lists;
    size_t moment; /* of the states produced */
    bool throws_again;
    int finish_limit[2];
} expansion;

static inline yut_state *add_successors(const expansion *step, yut_state state, yut_state *out) {
    const yut_formations *formations = &step->tables->formations;
    uint32_t turn = yut_state_turn(state), mover = yut_state_mover(state),
             other = yut_state_other(state);
    for (uint32_t i = step->lists->first[mover]; i < step->lists->first[mover + 1]; i++) {
        yut_formation_move move = step->lists->moves[i];
        if (move.to == YUT_FINISHED &&
            step->tables->facts[move.formation].finished > step->finish_limit[turn])
            continue;
        if (yut_formation_occupies(formations, other, move.to))
            *out++ = yut_state_of(turn, move.formation,
                                  yut_formation_captured(formations, other, move.to));
        else if (step->throws_again)
            *out++ = yut_state_of(turn, move.formation, other);
        else
            *out++ = yut_state_of(!turn, other, move.formation);
    }
    return out;
}

static inline yut_state *add_if_plausible(const expansion *step, yut_state state, yut_state *out) {
    *out = state;
    return out + yut_could_be_reached(step->search, state, step->moment);
}

/* Undoes each move by `turn` that leads to `mover`: as a plain move, as a capture, or both. */
static inline yut_state *undo_moves(const expansion *step, yut_state after, bool plain,
                                    bool capture, yut_state *out) {
    const yut_check_tables *tables = step->tables;
    uint32_t turn = yut_state_turn(after), mover = yut_state_mover(after),
             other = yut_state_other(after);
    if (other == tables->formations.done || !(plain || other >= tables->first_waiting)) return out;
    for (uint32_t i = step->lists->first[mover]; i < step->lists->first[mover + 1]; i++) {
        yut_formation_move move = step->lists->moves[i];
        if (yut_formation_occupies(&tables->formations, other, move.from)) continue;
        if (plain) out = add_if_plausible(step, yut_state_of(turn, move.formation, other), out);
        if (!capture || move.to == YUT_FINISHED ||
            yut_formation_occupies(&tables->formations, move.formation, move.to))
            continue;
        for (uint32_t victim = other; victim >= tables->first_waiting;) {
            victim = tables->put_back[victim - tables->first_waiting][move.to];
            out = add_if_plausible(step, yut_state_of(turn, move.formation, victim), out);
        }
    }
    return out;
}

static inline yut_state *add_predecessors(const expansion *step, yut_state state, yut_state *out) {
    out = undo_moves(step, state, step->throws_again, true, out);
    if (step->throws_again) return out;
    yut_state passed =
        yut_state_of(!yut_state_turn(state), yut_state_other(state), yut_state_mover(state));
    return undo_moves(step, passed, true, false, out);
}

/* The most states that one state can produce. */
static size_t fan_out(const expansion *step, yut_state state) {
    const uint32_t *first = step->lists->first;
    uint32_t mover = yut_state_mover(state), other = yut_state_other(state);
    return (first[mover + 1] - first[mover]) * (YUT_MAX_PIECES + 1) + first[other + 1] -
           first[other];
}

static inline void expand(yut_search *search, const yut_layer *from, size_t moment, bool forwards) {
    yut_throw thrown = search->throws[forwards ? moment : moment - 1];
    const yut_check_tables *tables = search->tables;
    expansion step = {
        search,
        tables,
        forwards ? &tables->formations.forward[thrown] : &tables->backward[thrown],
        forwards ? moment + 1 : moment - 1,
        yut_keeps_turn(tables->formations.rules, thrown, false),
        {yut_finish_limit(search, 0, moment + 1), yut_finish_limit(search, 1, moment + 1)}};
    yut_layer *draft = &search->builder.draft;
    for (size_t first = 0; first < from->count; first += BATCH) {
        size_t end = MIN(first + BATCH, from->count), room = 0;
        for (size_t i = first; i < end; i++)
            room += forwards ? MAX_STEPS : fan_out(&step, from->states[i]);
        if (!yut_draft_reserve(&search->builder, room)) return;
        yut_state *out = draft->states + draft->count;
        for (size_t i = first; i < end; i++) {
            yut_state *child = out;
            out = (forwards ? add_successors : add_predecessors)(&step, from->states[i], out);
            for (; child < out; child++) *child |= (yut_state)i << PARENT_SHIFT;
        }
        draft->count = (size_t)(out - draft->states);
    }
    search->effort += draft->count + 1;
    yut_draft_drop_repeats(&search->builder);
}

void yut_draft_next(yut_search *search, const yut_layer *from, size_t moment) {
    expand(search, from, moment, true);
}

void yut_draft_previous(yut_search *search, const yut_layer *from, size_t moment) {
    expand(search, from, moment, false);
}
