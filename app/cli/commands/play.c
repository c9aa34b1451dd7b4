/* yut play: sets up a game from the options or a record, has it played, and reviews it. */
#include "cli/commands/commands.h"
#include "cli/games/setup.h"
#include "cli/games/sitting.h"
#include "cli/io/arguments.h"
#include "cli/render/critique.h"
#include "cli/render/rules.h"
#include "cli/render/suggest.h"

#include <stdlib.h>

enum { COSTLY_MOVES_SHOWN = 3 };

static void welcome(const sitting *play, const play_options *typed) {
    const yut_game_header *header = yut_game_get_header(play->game);
    const yut_position *now = yut_game_position(play->game);
    SAY("play.welcome", NUMBER(yut_position_pieces(now)));
    for (int team = 0; team < yut_position_teams(now); team++) {
        yut_player player = header->players[team];
        const char *letter = yut_team_name(NULL, (yut_team)team), *name = team_names()[team];
        printf("  %s\n",
               TEXT(player == YUT_PLAYER_HUMAN ? "play.person" : "play.level",
                    TEXT(name ? "play.named-seat" : "play.seat", letter, name ? name : ""),
                    yut_player_name(player)));
    }
    say_rules(yut_position_rules(now));
    show_rule_meanings(yut_position_rules(now));
    if (!play->real_sticks) SAY("play.seed", NUMBER(header->seed));
    if (typed->load && !typed->save) SAY("play.unsaved");
    SAY("play.commands");
    SAY("board.key");
}

/* The people's teams, or all of them if there are no people. */
static void close_with_review(const sitting *play) {
    if (!yut_game_moves_among(play->game, yut_game_length(play->game))) return;
    critique review = start_critique(&play->source, play->game);
    putchar('\n');
    show_course(&review);
    for (int team = 0; team < yut_position_teams(yut_game_position(play->game)); team++)
        if (is_person(play, (yut_team)team) || !count_people(play))
            show_team(&review, (yut_team)team, COSTLY_MOVES_SHOWN);
    end_critique(&review);
}

static void say_what_next(const sitting *play, const char *path) {
    bool is_over = yut_position_over(yut_game_position(play->game), NULL);
    char *command = is_over ? review_suggestion(path) : resume_suggestion(path);
    putchar('\n');
    SAY(is_over ? "play.review-later" : "play.resume-later", command);
    free(command);
}

int play_command(int argc, char **argv) {
    play_options typed = {0};
    const option_spec specs[] = {ODDS_OPTION_SPECS(typed.odds),
                                 {"pieces", .value = &typed.pieces},
                                 {"teams", .value = &typed.teams},
                                 {"seed", .value = &typed.seed},
                                 {"a", .value = &typed.players[YUT_TEAM_A]},
                                 {"b", .value = &typed.players[YUT_TEAM_B]},
                                 {"c", .value = &typed.players[YUT_TEAM_C]},
                                 {"d", .value = &typed.players[YUT_TEAM_D]},
                                 {"names", .value = &typed.names},
                                 {"position", .value = &typed.position},
                                 {"save", .value = &typed.save},
                                 {"load", .value = &typed.load},
                                 {"force", .flag = &typed.force},
                                 {"second", .flag = &typed.second},
                                 {"real-sticks", .flag = &typed.real_sticks},
                                 {0}};
    arguments given = parse_arguments(argc, argv, specs);
    limit_operands(&given, 0);
    if (typed.force && !typed.save) FAIL_USAGE("usage.needs", "--force", "--save");
    odds_request request = read_odds_options(typed.odds, yut_rules_common(), given.options);
    sitting play = {start_game(&typed, &request)};
    /* Before the seating, since a game may go on with other players and names. */
    if (typed.save) play.file = claim_record(typed.save, play.game, typed.force);
    play.real_sticks = seat_players(play.game, &typed);
    play.source = open_odds_for(play.game, request);
    bool is_saved = typed.load && typed.save && is_same_file(typed.load, typed.save);
    if (typed.save && !is_saved) save_record(&play.file, play.game);
    use_team_names(yut_game_names(play.game));
    welcome(&play, &typed);
    play_out(&play);
    close_with_review(&play);
    if (typed.save) say_what_next(&play, typed.save);
    release_claim(&play.file);
    yut_game_free(play.game);
    close_odds(&play.source);
    return EXIT_ANSWERED;
}
