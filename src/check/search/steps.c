/* Lists the states one ply after those of a layer, or one ply before them. */
#include "check/search/steps.h"

#include "check/bounds/relaxation.h"

/* The stacks that one move can have captured: of any size, with any memory or none. */
enum { MOST_VICTIMS = YUT_MAX_PIECES * (1 + YUT_MAX_MEMORIES) };

static inline bool is_affordable(const yut_formation_facts *facts, uint32_t mover, uint32_t other,
                                 yut_budget budget) {
    return ((uint32_t)facts[mover].need + facts[other].need <= budget.worth) &
           ((uint32_t)facts[mover].moves + facts[other].moves <= budget.moves);
}

bool yut_is_plausible(const yut_search *search, yut_state state) {
    return is_affordable(search->tables->facts, yut_state_mover(state), yut_state_other(state),
                         search->timeline->nodes[yut_state_node(state)].budget) &&
           (!search->is_relaxed || yut_relaxation_allows(search, state));
}

void yut_draft_start(yut_search *search) {
    uint32_t waiting = search->tables->formations.start;
    yut_draft_add(&search->builder,
                  yut_state_at(search->timeline->start, YUT_TEAM_A, waiting, waiting));
}

void yut_draft_goal(yut_search *search) {
    uint32_t done = search->tables->formations.done, end = search->timeline->node_count - 1;
    if (!yut_ply_width(search->timeline, search->length)) return;
    uint32_t goals[2][MOST_GOALS];
    size_t a_count = yut_goal_formations(search, YUT_TEAM_A, goals[YUT_TEAM_A]);
    size_t b_count = yut_goal_formations(search, YUT_TEAM_B, goals[YUT_TEAM_B]);
    for (size_t i = 0; i < a_count; i++) {
        for (size_t j = 0; j < b_count; j++) {
            uint32_t a = goals[YUT_TEAM_A][i], b = goals[YUT_TEAM_B][j];
            if (b != done) yut_draft_add(&search->builder, yut_state_of(end, YUT_TEAM_A, a, b));
            if (a != done) yut_draft_add(&search->builder, yut_state_of(end, YUT_TEAM_B, b, a));
        }
    }
}

/* Going forwards, only the relaxation can rule a state out. */
static inline yut_entry *add_successor(const yut_search *search, yut_entry entry, yut_entry *out) {
    *out = entry;
    return out + (entry.state != NO_STATE &&
                  (!search->is_relaxed || yut_relaxation_keeps(search, entry.state)));
}

static inline yut_entry *follow(const yut_search *search, yut_entry from, const yut_link *link,
                                yut_entry *out) {
    const yut_move_lists *lists = &search->tables->formations.forward[link->thrown];
    yut_state state = from.state;
    uint32_t mover = yut_state_mover(state);
    if (!link->moves) {
        from.state = yut_state_at(link->to[OUTCOME_PLAIN], yut_state_turn(state), mover,
                                  yut_state_other(state));
        return add_successor(search, from, out);
    }
    for (uint32_t i = lists->first[mover], end = lists->first[mover + 1]; i < end; i++) {
        from.state = yut_state_after(search, state, link, lists->moves[i]);
        out = add_successor(search, from, out);
    }
    return out;
}

static void end_draft(yut_search *search) {
    search->effort += search->builder.draft.count + 1;
    yut_draft_drop_repeats(&search->builder);
}

void yut_draft_next(yut_search *search, const yut_layer *from) {
    yut_layer *draft = &search->builder.draft;
    const yut_search fixed = *search; /* which the compiler need not read again after each store */
    for (uint32_t i = 0; i < from->count; i++) {
        yut_entry entry = {from->entries[i].state, i};
        uint32_t node = yut_state_node(entry.state);
        if (!yut_draft_reserve(&search->builder, THROW_KINDS * MAX_STEPS)) return;
        yut_entry *out = draft->entries + draft->count;
        const yut_link *end = yut_links_from(fixed.timeline, node + 1);
        for (const yut_link *link = yut_links_from(fixed.timeline, node); link < end; link++)
            out = follow(&fixed, entry, link, out);
        draft->count = (size_t)(out - draft->entries);
    }
    end_draft(search);
}

/* A state just after a link, seen by the team that followed it. */
typedef struct {
    uint32_t node; /* that the link came from */
    yut_budget budget;
    uint32_t turn, mover, other, parent;
} arrival;

static inline yut_entry *add_predecessor(const yut_search *search, const arrival *after,
                                         uint32_t mover, uint32_t other, yut_entry *out) {
    yut_state state = yut_state_of(after->node, after->turn, mover, other);
    *out = (yut_entry){state, after->parent};
    return out + (search->is_relaxed
                      ? yut_is_plausible(search, state)
                      : is_affordable(search->tables->facts, mover, other, after->budget));
}

static inline yut_entry *undo_move(const yut_search *search, const arrival *after, bool captures,
                                   yut_formation_move move, yut_entry *out) {
    const yut_check_tables *tables = search->tables;
    if (yut_formation_occupies(&tables->formations, after->other, move.from)) return out;
    if (!captures) return add_predecessor(search, after, move.formation, after->other, out);
    int square = yut_square_of[move.to];
    if (!yut_could_capture(tables, move.formation, move.to)) return out;
    /* The victims were any number of the pieces that now wait, with any memory. */
    for (int i = 0; i < tables->on_square[square].count; i++) {
        int place = tables->on_square[square].places[i];
        for (uint32_t victim = after->other; victim >= tables->first_waiting;) {
            victim = tables->put_back[victim - tables->first_waiting][place];
            out = add_predecessor(search, after, move.formation, victim, out);
        }
    }
    return out;
}

static bool could_end_so(const yut_check_tables *tables, const arrival *after,
                         yut_outcome outcome) {
    uint32_t done = tables->formations.done;
    if (after->other == done || (after->mover == done) != (outcome == OUTCOME_WIN)) return false;
    return outcome != OUTCOME_CAPTURE || after->other >= tables->first_waiting;
}

static inline void undo_entrance(const yut_search *search, yut_layer_builder *builder,
                                 yut_entry from, yut_entrance entrance) {
    const yut_link *link = &search->timeline->links[entrance / OUTCOMES];
    const yut_move_lists *lists = &search->tables->backward[link->thrown];
    yut_outcome outcome = entrance % OUTCOMES;
    uint32_t turn = yut_state_turn(from.state) ^ yut_target_passes(link->to[outcome]);
    arrival after = {link->from,
                     search->timeline->nodes[link->from].budget,
                     turn,
                     yut_state_formation(from.state, turn),
                     yut_state_formation(from.state, !turn),
                     from.parent};
    if (link->moves && !could_end_so(search->tables, &after, outcome)) return;
    uint32_t first = lists->first[after.mover], end = lists->first[after.mover + 1];
    if (!yut_draft_reserve(builder, (end - first) * MOST_VICTIMS + 1)) return;
    yut_layer *draft = &builder->draft;
    yut_entry *out = draft->entries + draft->count;
    if (!link->moves) out = add_predecessor(search, &after, after.mover, after.other, out);
    for (uint32_t i = first; link->moves && i < end; i++)
        if (lists->moves[i].from != link->barred)
            out = undo_move(search, &after, outcome == OUTCOME_CAPTURE, lists->moves[i], out);
    draft->count = (size_t)(out - draft->entries);
}

void yut_draft_previous(yut_search *search, const yut_layer *from) {
    const yut_search fixed = *search;
    const yut_timeline *timeline = search->timeline;
    for (uint32_t i = 0; i < from->count && search->work->status == YUT_OK; i++) {
        yut_entry entry = {from->entries[i].state, i};
        const yut_node *node = &timeline->nodes[yut_state_node(entry.state)];
        for (uint32_t at = node->first_entrance; at < node[1].first_entrance; at++)
            undo_entrance(&fixed, &search->builder, entry, timeline->entrances[at]);
    }
    end_draft(search);
}
