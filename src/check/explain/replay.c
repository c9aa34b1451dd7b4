/* Recovers the throws and moves that join the states of a game. */
#include "check/explain/replay.h"

#include "rules/position.h"

/* Whether the link leads from the game's state at `ply` to its next, and if so by which move.
 * That has bare squares, since the tables may lack memories that the real game has. */
static bool leads_on(const yut_search *search, size_t ply, const yut_link *link, yut_move *move) {
    const yut_move_lists *lists = &search->tables->formations.forward[link->thrown];
    yut_state state = search->game[ply], next = search->game[ply + 1];
    uint32_t mover = yut_state_mover(state);
    if (!link->moves)
        return next == yut_state_at(link->to[OUTCOME_PLAIN], yut_state_turn(state), mover,
                                    yut_state_other(state));
    for (uint32_t i = lists->first[mover]; i < lists->first[mover + 1]; i++) {
        *move = (yut_move){.thrown = link->thrown,
                           .from = yut_square_of[lists->moves[i].from],
                           .to = yut_square_of[lists->moves[i].to]};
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
        yut_move found = {0};
        while (!leads_on(search, ply, link, &found)) link++;
        if (link->moves) {
            yut_move *move = &replay->moves[replay->move_count++];
            yut_find_move(&position, &found, move);
            position = yut_after_move(&position, move);
        } else {
            make_throw(replay, &position, link->thrown);
        }
    }
}
