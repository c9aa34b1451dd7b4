/* yut review: the luck and the mistakes in a recorded game. */
#include "cli/commands/commands.h"
#include "cli/games/records.h"
#include "cli/io/arguments.h"
#include "cli/render/critique.h"

static void print_as_json(const critique *review, yut_team team) {
    json_t *object = json_object();
    ADD_VIEW(object, yut_view_summary, review->source->odds, review->game, review->analysis, team);
    print_json(object);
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
    odds_request request = read_odds_options(typed, yut_rules_standard(), given.options);
    yut_game *game = load_record(given.operands[0]);
    odds_source source = open_odds_for(game, request);
    critique review = start_critique(&source, game);
    use_team_names(yut_game_names(game));
    if (!yut_game_length(game)) NOTE("review.empty");
    if (!json) show_course(&review);
    for (int team = 0; team < yut_position_teams(yut_game_position(game)); team++) {
        if (json)
            print_as_json(&review, (yut_team)team);
        else
            show_team(&review, (yut_team)team, SIZE_MAX);
    }
    end_critique(&review);
    yut_game_free(game);
    close_odds(&source);
    return EXIT_ANSWERED;
}
