/* Prints the chances of a position, for people and as JSON. */
#include "cli/render/chances.h"

#include "cli/render/advice.h"
#include "cli/render/draw.h"
#include "cli/render/rules.h"

#include <string.h>

/* Single moves share one drawing. Longer plans have one each. */
void show_plans(const odds_source *source, const yut_position *position, bool says_why) {
    plans best = rank_plans(source, position);
    yut_move firsts[PLAN_ROOM];
    bool single = true, exact = yut_odds_exact(source->odds);
    for (size_t i = 0; i < best.count; i++) single &= best.list[i].plan.move_count == 1;
    for (size_t i = 0; i < best.count; i++) {
        const yut_plan *plan = &best.list[i].plan;
        firsts[i] = plan->moves[0];
        print_plan(
            yut_position_rules(position), plan,
            print_lead(TEXT("{0}. {1}  ", NUMBER(i + 1), FINE_PERCENT(source, best.list[i].win))));
        if (!single) draw_choices(position, plan->moves, plan->move_count);
        if (!single || i + 1 == best.count) putchar('\n');
    }
    if (says_why) print_why(source, position, NULL, 0);
    say_rules(yut_position_rules(position));
    SAY(exact ? "odds.figures" : "odds.estimated-figures",
        TEXT(single ? "odds.move-marks" : "odds.plan-marks"));
    if (single) draw_choices(position, firsts, best.count);
}

static void show_throw(const odds_source *source, const yut_position *position, yut_throw thrown) {
    const yut_rules *rules = yut_position_rules(position);
    yut_position *after;
    require_ok(yut_position_copy(position, &after));
    require_ok(yut_position_throw(after, thrown));
    int indent =
        printf("%5.1f%%  ", 100 * yut_throw_chance(rules, thrown, yut_odds_flat(source->odds)));
    indent += print_lead(TEXT("{0}  ", FINE_PERCENT(source, chance_of(source, after))));
    if (yut_position_throw_due(after)) {
        SAY("odds.throws-on", team_name(yut_position_turn(after)),
            yut_throw_name(language, thrown));
    } else {
        plans best = rank_plans(source, after);
        print_plan(rules, &best.list[0].plan, indent);
        print_why(source, after, NULL, indent);
    }
    yut_position_free(after);
}

void show_throws(const odds_source *source, const yut_position *position) {
    size_t count;
    const yut_throw *throws = yut_rules_throws(yut_position_rules(position), &count);
    const char *team = team_name(yut_position_turn(position));
    chances now = chances_of(source, position);
    double win = now.wins[yut_position_turn(position)];
    printf("%.6f\n", win);
    say_rules(yut_position_rules(position));
    SAY("odds.position", PERCENT(source, win), team);
    if (yut_position_teams(position) > 2) say_chances(source, position, now.wins);
    draw_position(position, NULL);
    printf("\n%s\n", TEXT("odds.by-throw", team));
    for (size_t i = 0; i < count; i++) show_throw(source, position, throws[i]);
}

static const char *what_is_next(const yut_position *position) {
    if (yut_position_turn(position) != YUT_TEAM_A) return "other";
    return yut_position_throw_due(position) ? "throw" : "move";
}

static void add_replies(json_t *object, const odds_source *source, const yut_position *position,
                        const yut_move *move) {
    yut_reply replies[YUT_MAX_REPLIES];
    size_t count = 0;
    require_sound(source,
                  yut_odds_replies(source->odds, position, move, replies, YUT_MAX_REPLIES, &count));
    if (!count) return;
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) ADD_VIEW(list, yut_view_reply, &replies[i]);
    json_object_set_new(object, "replies", list);
}

static json_t *moves_json(const odds_source *source, const yut_position *position,
                          const choices *ranked, bool with_replies) {
    json_t *moves = require_memory(json_array());
    for (size_t i = 0; i < ranked->count; i++) {
        ADD_VIEW(moves, yut_view_choice, position, &ranked->list[i]);
        if (with_replies)
            add_replies(json_array_get(moves, i), source, position, &ranked->list[i].move);
    }
    return moves;
}

void print_chances_json(const odds_source *source, const yut_position *position,
                        const yut_position *thrown, bool with_replies) {
    choices ranked = yut_position_throw_due(thrown) ? (choices){0} : rank_moves(source, thrown);
    chances now;
    if (thrown == position && ranked.count)
        memcpy(now.wins, ranked.list[0].wins, sizeof now.wins);
    else
        now = chances_of(source, position);
    json_t *object = json_pack("{so so}", "position", position_json(position), "win",
                               chance_json(now.wins[yut_position_turn(position)]));
    json_sink adapter = sink_into(object);
    yut_view_wins(&adapter.sink, "wins", position, now.wins);
    json_object_set_new(object, "exact", json_boolean(yut_odds_exact(source->odds)));
    json_object_set_new(object, "rules", json_string(YUT_RULES_NAME(yut_position_rules(position))));
    json_object_set_new(object, "next", json_string(what_is_next(position)));
    if (thrown != position || ranked.count)
        json_object_set_new(object, "moves", moves_json(source, thrown, &ranked, with_replies));
    print_json(object);
}
