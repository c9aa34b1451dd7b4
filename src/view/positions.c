/* Positions, moves, their chances and plans as data. */
#include "rules/position.h"
#include "view/fields.h"

#include <yut/record.h>

enum { LONGEST_ROUTE = 8 };

static void put_pieces(yut_sink *sink, const yut_position *position, yut_team team) {
    sink->open(sink, yut_team_key(team), NULL);
    for (int place = 0; place <= YUT_FINISHED; place++)
        for (int n = yut_position_count(position, team, place); n > 0; n--)
            yut_view_place(sink, NULL, place);
    sink->close(sink);
}

static void put_memories(yut_sink *sink, const yut_position *position) {
    sink->open(sink, "memories", NULL);
    for (int square = 0; square < YUT_SQUARES; square++) {
        int came_from = yut_position_came_from(position, square);
        if (came_from != YUT_NO_MEMORY) yut_put_memory(sink, (yut_memory){square, came_from});
    }
    sink->close(sink);
}

static void put_bank(yut_sink *sink, const yut_position *position) {
    sink->open(sink, "bank", NULL);
    for (int i = 0; i < BANK_KINDS; i++)
        for (int n = yut_position_banked(position, yut_bank_order[i]); n > 0; n--)
            yut_put_throw(sink, NULL, yut_bank_order[i]);
    sink->close(sink);
}

void yut_view_position(yut_sink *sink, const char *key, const yut_position *position) {
    if (sink->position) {
        sink->position(sink, key, position);
        return;
    }
    yut_team winner;
    int teams = yut_position_teams(position);
    sink->open(sink, key, "position");
    yut_put_rules(sink, "rules", yut_position_rules(position));
    sink->whole(sink, "teams", (uint64_t)teams);
    for (int team = 0; team < teams; team++) put_pieces(sink, position, (yut_team)team);
    put_memories(sink, position);
    yut_put_team(sink, "turn", yut_position_turn(position));
    put_bank(sink, position);
    sink->whole(sink, "owed", (uint64_t)yut_position_owed(position));
    sink->flag(sink, "throw_due", yut_position_throw_due(position));
    if (yut_position_over(position, &winner)) yut_put_team(sink, "winner", winner);
    sink->close(sink);
}

static const char *what_follows(const yut_move *move) {
    if (move->flags & YUT_MOVE_WINS) return "won";
    if (move->flags & YUT_MOVE_MOVES_AGAIN) return "move";
    return move->flags & YUT_MOVE_THROWS_AGAIN ? "throw" : "other";
}

static void put_route(yut_sink *sink, const yut_position *position, const yut_move *move) {
    int route[LONGEST_ROUTE];
    size_t steps = yut_move_route(yut_position_rules(position), move, route, LONGEST_ROUTE);
    PUT_WRITTEN(sink, "notation", yut_write_move, position, move);
    sink->open(sink, "route", NULL);
    for (size_t i = 0; i < steps; i++) yut_view_place(sink, NULL, route[i]);
    sink->close(sink);
}

static void put_after(yut_sink *sink, const yut_position *position, const yut_move *move) {
    yut_position after = *position;
    if (yut_sink_require(sink, yut_position_play(&after, move)))
        yut_view_position(sink, "after", &after);
}

void yut_view_move(yut_sink *sink, const char *key, const yut_position *position,
                   const yut_move *move) {
    if (sink->move) {
        sink->move(sink, key, move);
        return;
    }
    sink->open(sink, key, "move");
    yut_put_team(sink, "team", move->team);
    yut_put_throw(sink, "throw", move->thrown);
    yut_view_place(sink, "from", move->from);
    yut_view_place(sink, "to", move->to);
    sink->whole(sink, "carried", (uint64_t)move->carried);
    sink->whole(sink, "joined", (uint64_t)move->joined);
    sink->whole(sink, "captured", (uint64_t)move->captured);
    if (move->captured) yut_put_team(sink, "victim", move->victim);
    if (move->came_from != YUT_NO_MEMORY) sink->whole(sink, "came_from", (uint64_t)move->came_from);
    sink->name(sink, "next", what_follows(move));
    if (position && sink->parts & YUT_VIEW_ROUTES) put_route(sink, position, move);
    if (position && sink->parts & YUT_VIEW_AFTER) put_after(sink, position, move);
    sink->close(sink);
}

void yut_view_wins(yut_sink *sink, const char *key, const yut_position *position,
                   const double *wins) {
    bool as_list = sink->parts & YUT_VIEW_MOVER_FIRST;
    int teams = yut_position_teams(position);
    yut_team first = yut_position_turn(position);
    yut_position_over(position, &first);
    sink->open(sink, key, as_list ? NULL : "wins");
    for (int i = 0; i < teams; i++) {
        if (as_list)
            sink->chance(sink, NULL, wins[((int)first + i) % teams]);
        else
            sink->chance(sink, yut_team_name(NULL, (yut_team)i), wins[i]);
    }
    sink->close(sink);
}

void yut_view_choice(yut_sink *sink, const char *key, const yut_position *position,
                     const yut_choice *choice) {
    sink->open(sink, key, "choice");
    yut_view_move(sink, "move", position, &choice->move);
    sink->chance(sink, "win", choice->win);
    yut_view_wins(sink, "wins", position, choice->wins);
    sink->close(sink);
}

void yut_view_reply(yut_sink *sink, const char *key, const yut_reply *reply) {
    sink->open(sink, key, "reply");
    yut_put_throw(sink, "throw", reply->thrown);
    sink->chance(sink, "chance", reply->chance);
    sink->chance(sink, "win", reply->win);
    sink->whole(sink, "captures", (uint64_t)reply->captures);
    sink->close(sink);
}

static void put_plan(yut_sink *sink, const yut_position *start, const yut_plan *plan) {
    yut_position position = *start;
    sink->open(sink, "moves", NULL);
    for (size_t i = 0; i < plan->move_count; i++) {
        yut_view_move(sink, NULL, &position, &plan->moves[i]);
        yut_sink_require(sink, yut_position_play(&position, &plan->moves[i]));
    }
    sink->close(sink);
    yut_view_position(sink, "after", &position);
}

void yut_view_plan(yut_sink *sink, const char *key, const yut_position *start,
                   const yut_plan *plan) {
    sink->open(sink, key, "plan");
    put_plan(sink, start, plan);
    sink->close(sink);
}

void yut_view_rated_plan(yut_sink *sink, const char *key, const yut_position *start,
                         const yut_rated_plan *rated) {
    sink->open(sink, key, "rated_plan");
    put_plan(sink, start, &rated->plan);
    sink->chance(sink, "win", rated->win);
    yut_view_wins(sink, "wins", start, rated->wins);
    sink->close(sink);
}

static void put_outlook(yut_sink *sink, const char *key, const yut_position *start,
                        const yut_outlook *outlook) {
    sink->open(sink, key, "outlook");
    put_plan(sink, start, &outlook->plan);
    sink->whole(sink, "steps_left", (uint64_t)outlook->steps_left);
    sink->whole(sink, "steps_taken", (uint64_t)outlook->steps_taken);
    sink->open(sink, "replies", NULL);
    for (size_t i = 0; i < outlook->reply_count; i++)
        yut_view_reply(sink, NULL, &outlook->replies[i]);
    sink->close(sink);
    sink->close(sink);
}

void yut_view_why(yut_sink *sink, const char *key, const yut_position *position,
                  const char *const *names, const yut_why *why) {
    static const char *const KINDS[] = {
        [YUT_WHY_NOTHING] = "nothing", [YUT_WHY_WINS] = "wins",   [YUT_WHY_DANGER] = "danger",
        [YUT_WHY_CAPTURE] = "capture", [YUT_WHY_STEPS] = "steps", [YUT_WHY_THROW] = "throw"};
    sink->open(sink, key, "why");
    sink->name(sink, "kind", KINDS[why->kind]);
    PUT_DESCRIPTION(sink, yut_describe_why, names, why);
    if (why->kind != YUT_WHY_NOTHING) {
        yut_put_team(sink, "next", why->next);
        put_outlook(sink, "best", position, &why->best);
        put_outlook(sink, "other", position, &why->other);
    }
    sink->close(sink);
}
