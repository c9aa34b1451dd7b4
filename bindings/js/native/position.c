/* Positions. JavaScript holds them as plain values, and each call builds its own copy. */
#include "take.h"

/* Frees the position, after giving it back if all went well. */
static yut_status give_back(yut_position *position, yut_status status) {
    PUT_VIEW(status, "value", yut_view_position, position);
    yut_position_free(position);
    return status;
}

EXPORT(position_start)(uint32_t rules, int teams, int pieces) {
    yut_position *position;
    yut_status status = yut_position_new_teams(yut_rules_from_id(rules), teams, pieces, &position);
    return give_back(position, status);
}

/* Parts that the rules forbid give a "fault", and no failure. */
EXPORT(position_set)(numbers *in) {
    yut_position *position;
    yut_status status = take_position(in, &position);
    status = give_back(position, status);
    return status == YUT_ERROR_ILLEGAL ? YUT_OK : status;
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

static bool visit_plan(void *context, const yut_plan *plan, UNUSED const yut_position *after) {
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

EXPORT(position_draw)(numbers *in, yut_medium medium, yut_language language, const text *named) {
    yut_position *position;
    const char *names[YUT_MAX_TEAMS];
    yut_drawing how = {medium, language, .tells_turn = true, .names = names};
    take_names(named, names);
    yut_status status = take_position(in, &position);
    PUT_WRITTEN(status, "value", yut_draw_position, &how, position);
    yut_position_free(position);
    return status;
}

/* `index` is that of one of the position's moves. */
EXPORT(position_describe)(numbers *in, size_t index, const text *named) {
    yut_position *position;
    yut_move moves[YUT_MAX_MOVES];
    const char *names[YUT_MAX_TEAMS];
    take_names(named, names);
    yut_status status = take_position(in, &position);
    if (!status && index >= yut_position_moves(position, moves, YUT_MAX_MOVES))
        status = YUT_ERROR_ARGUMENT;
    PUT_SENTENCES(status, "value", yut_describe_game_move, yut_position_rules(position), names,
                  &moves[index]);
    yut_position_free(position);
    return status;
}

EXPORT(position_playouts)(numbers *in, double flat, double games, uint64_t seed) {
    yut_position *position;
    uint64_t wins[YUT_MAX_TEAMS];
    yut_options options = options_with(0);
    yut_status status = take_position(in, &position);
    if (!status) status = yut_playouts(position, flat, (uint64_t)games, seed, &options, wins);
    open_object("value");
    for (int team = 0; !status && team < yut_position_teams(position); team++)
        put_number(yut_team_name(NULL, (yut_team)team), (double)wins[team]);
    yut_position_free(position);
    return status;
}
