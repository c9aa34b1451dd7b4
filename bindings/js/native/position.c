/* Positions and games. JavaScript holds them as plain values, and each call builds its own copy. */
#include "take.h"

/* Frees the position, after giving it back if all went well. */
static yut_status give_back(yut_position *position, yut_status status) {
    PUT_VIEW(status, "value", yut_view_position, position);
    yut_position_free(position);
    return status;
}

EXPORT(position_set)(numbers *in) {
    yut_position *position;
    yut_status status = take_position(in, &position);
    return give_back(position, status);
}

EXPORT(position_throw)(numbers *in, yut_throw thrown) {
    yut_position *position;
    yut_status status = take_position(in, &position);
    return give_back(position, status ? status : yut_position_throw(position, thrown));
}

EXPORT(position_play)(numbers *in, numbers *played) {
    yut_position *position;
    yut_status status = take_position(in, &position);
    yut_move move = take_move(played);
    return give_back(position, status ? status : yut_position_play(position, &move));
}

EXPORT(position_moves)(numbers *in) {
    yut_position *position;
    yut_move moves[YUT_MAX_MOVES];
    yut_status status = take_position(in, &position);
    size_t count = status ? 0 : yut_position_moves(position, moves, YUT_MAX_MOVES);
    open_list("value");
    for (size_t i = 0; i < count; i++) PUT_VIEW(status, NULL, yut_view_move, position, &moves[i]);
    yut_position_free(position);
    return status;
}

typedef struct {
    yut_position *start;
    yut_status status;
} plan_walk;

static bool visit_plan(void *context, const yut_plan *plan, const yut_position *after) {
    plan_walk *walk = context;
    PUT_VIEW(walk->status, NULL, yut_view_plan, walk->start, plan);
    return !walk->status;
}

EXPORT(position_plans)(numbers *in) {
    plan_walk walk = {0};
    yut_status status = take_position(in, &walk.start);
    open_list("value");
    if (!status) status = yut_position_plans(walk.start, visit_plan, &walk);
    yut_position_free(walk.start);
    return status ? status : walk.status;
}

EXPORT(write_position)(numbers *in) {
    yut_position *position;
    yut_status status = take_position(in, &position);
    PUT_WRITTEN(status, "value", yut_write_full_position, position);
    yut_position_free(position);
    return status;
}

EXPORT(position_draw)(numbers *in, yut_medium medium) {
    yut_position *position;
    yut_drawing how = {.medium = medium, .tells_turn = true};
    yut_status status = take_position(in, &position);
    PUT_WRITTEN(status, "value", yut_draw_position, &how, position);
    yut_position_free(position);
    return status;
}

EXPORT(describe_move)(numbers *in, bool banked) {
    yut_move move = take_move(in);
    move.team = (yut_team)take(in);
    move.carried = take(in);
    move.joined = take(in);
    move.captured = take(in);
    move.flags = (unsigned)take(in);
    yut_status status = YUT_OK;
    __typeof__(yut_describe_move) *describe = banked ? yut_describe_banked_move : yut_describe_move;
    open_object("value");
    PUT_WRITTEN(status, "en", describe, YUT_ENGLISH, &move);
    PUT_WRITTEN(status, "ko", describe, YUT_KOREAN, &move);
    return status;
}

/* `players` is empty, or holds A's and B's. */
EXPORT(write_record)(numbers *in, double flat, bool has_seed, uint64_t seed, numbers *players) {
    yut_record_header header = {flat, has_seed, players->size > 0, seed};
    for (int team = 0; team < 2; team++) header.players[team] = (yut_player)take(players);
    yut_history *history;
    yut_status status = take_history(in, &history);
    PUT_WRITTEN(status, "value", yut_write_record, &header, history);
    yut_history_free(history);
    return status;
}
