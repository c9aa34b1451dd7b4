/* Recovers the throws and moves that join the states of a game. */
#include "check/explain/replay.h"

#include "rules/position.h"

/* Whether the link leads from the game's state at `ply` to its next, and if so by which step. */
static bool leads_on(const yut_search *search, size_t ply, const yut_link *link, yut_step *step) {
    const yut_move_lists *lists = &search->tables->formations.forward[link->thrown];
    yut_state state = search->game[ply], next = search->game[ply + 1];
    uint32_t mover = yut_state_mover(state);
    if (!link->moves)
        return next == yut_state_at(link->to[OUTCOME_PLAIN], yut_state_turn(state), mover,
                                    yut_state_other(state));
    for (uint32_t i = lists->first[mover]; i < lists->first[mover + 1]; i++) {
        *step = (yut_step){link->thrown, lists->moves[i].from, lists->moves[i].to};
        if (yut_state_after(search, state, link, lists->moves[i]) == next) return true;
    }
    return false;
}

static void make_throw(yut_replay *replay, yut_position *position, yut_throw thrown) {
    replay->throws[replay->throw_count++] = thrown;
    *position = yut_after_throw(position, thrown);
}

void yut_replay_game(const yut_search *search, yut_replay *replay) {
    const yut_timeline *timeline = search->timeline;
    const yut_case *question = timeline->question;
    yut_position position = yut_position_start(timeline->rules, 2, question->pieces);
    for (size_t ply = 0;; ply++) {
        uint32_t node = yut_state_node(search->game[ply]);
        while (replay->throw_count < timeline->nodes[node].made)
            make_throw(replay, &position, question->throws[replay->throw_count]);
        if (timeline->nodes[node].hand == TURN_OVER) return;
        const yut_link *link = yut_links_from(timeline, node);
        yut_step step = {0};
        while (!leads_on(search, ply, link, &step)) link++;
        if (link->moves) {
            replay->moves[replay->move_count++] = yut_move_of(&position, step);
            position = yut_after_step(&position, step);
        } else {
            make_throw(replay, &position, link->thrown);
        }
    }
}
