/* yut review */
#include "cli/arguments.h"
#include "cli/commands/commands.h"
#include "cli/records.h"
#include "cli/render/critique.h"
#include "cli/render/draw.h"

#include <stdlib.h>

static json_t *costly_json(const critique *review, yut_team team) {
    static const char *const GRADES[] = {"best", "slip", "mistake", "blunder"};
    size_t total, count, *costly = costly_events(review, team, &count);
    const yut_assessment *events = yut_analysis_events(review->analysis, &total);
    json_t *list = json_array();
    for (const size_t *index = costly; index < costly + count; index++) {
        const yut_assessment *event = &events[*index];
        json_t *move = costly_move_json(yut_history_position(review->history, *index),
                                        &yut_history_event(review->history, *index)->move,
                                        &event->best, event->cost);
        json_object_set_new(move, "grade", json_string(GRADES[event->grade]));
        json_object_set_new(move, "move",
                            json_integer((json_int_t)moves_among(review->history, *index) + 1));
        append_json(list, move);
    }
    free(costly);
    return list;
}

static void print_as_json(const critique *review, yut_team team) {
    const yut_summary *sum = yut_analysis_summary(review->analysis, team);
    print_json(json_pack("{ss sI so so so sb so so so so}", "team", team_name(team), "decisions",
                         (json_int_t)sum->decisions, "given_away", chance_json(sum->given_away),
                         "per_decision", chance_json(per_decision(sum->given_away, sum->decisions)),
                         "luck", chance_json(sum->luck), "exact",
                         yut_odds_exact(review->source->odds), "start", chance_json(sum->start),
                         "received", chance_json(sum->received), "end", chance_json(sum->end),
                         "costly", costly_json(review, team)));
}

int review_command(int argc, char **argv) {
    odds_options typed = {0};
    bool json = false;
    const option_spec specs[] = {{"table", .value = &typed.table},
                                 {"estimate", .flag = &typed.estimate},
                                 {"json", .flag = &json},
                                 {0}};
    arguments given = parse_arguments(argc, argv, specs);
    limit_operands(&given, 1);
    odds_request request = read_odds_options(typed, given.options);
    record game = load_record(given.operands[0]);
    odds_source source = open_odds_for(&game, request);
    critique review = start_critique(&source, game.history);
    if (!yut_history_length(game.history)) NOTE("review.empty");
    if (!json) show_course(&review);
    for (yut_team team = YUT_TEAM_A; team <= YUT_TEAM_B; team++) {
        if (json)
            print_as_json(&review, team);
        else
            show_team(&review, team, SIZE_MAX);
    }
    end_critique(&review);
    yut_history_free(game.history);
    close_odds(&source);
    return EXIT_ANSWERED;
}
