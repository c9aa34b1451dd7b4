/* yut match: many games between levels or an outside bot, and how each player did. */
#include "cli/commands/commands.h"
#include "cli/games/bot.h"
#include "cli/games/records.h"
#include "cli/io/arguments.h"
#include "cli/io/input.h"
#include "cli/io/progress.h"
#include "cli/io/saving.h"
#include "cli/render/critique.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_GAMES = 100, MOST_GAMES = 1000000000, USUAL_SECONDS = 10, MOST_SECONDS = 100000 };

typedef struct {
    yut_match_setup setup;
    odds_source source;
    char *names[2];
    const char *folder; /* for the records, or NULL */
} match_job;

static bool save_game(void *context, uint64_t number, const yut_game *history) {
    const match_job *job = context;
    char *path = formatted("%s/game-%0*" PRIu64 ".txt", job->folder,
                           (int)strlen(NUMBER(job->setup.games)), number + 1);
    if (!number) require_folders_for(path, 0777);
    record_file file = claim_record_file(path);
    save_record(&file, history);
    release_record_file(&file);
    free(path);
    return true;
}

static void print_as_json(const match_job *job, const yut_match *match) {
    const yut_odds *odds = job->source.odds;
    json_t *players = json_array();
    for (int player = 0; yut_match_standing(match, player); player++)
        ADD_VIEW(players, yut_view_standing, job->names[player], yut_match_standing(match, player));
    print_json(json_pack("{sI sb ss si ss so}", "games", (json_int_t)job->setup.games, "exact",
                         yut_odds_exact(odds), "rules", YUT_RULES_NAME(yut_odds_rules(odds)),
                         "pieces", yut_odds_pieces(odds), "seed", NUMBER(job->setup.seed),
                         "players", players));
}

static void show_result(const match_job *job, const yut_match *match) {
    const yut_odds *odds = job->source.odds;
    SAY("match.title", NUMBER(job->setup.games), YUT_RULES_NAME(yut_odds_rules(odds)),
        NUMBER(yut_odds_pieces(odds)), NUMBER(job->setup.seed));
    SAY(yut_odds_exact(odds) ? "match.exact" : "match.estimated");
    for (int player = 0; player < 2; player++) {
        const yut_standing *standing = yut_match_standing(match, player);
        printf("\n%s\n", job->names[player]);
        SAY("match.wins", NUMBER(standing->wins),
            DECIMAL(100 * (double)standing->wins / (double)job->setup.games, 1));
        SAY("match.adjusted", DECIMAL(100 * standing->adjusted, 1),
            DECIMAL(100 * standing->margin, 1));
        SAY("match.loss", DECIMAL(100 * per_decision(standing->given_away, standing->decisions), 3),
            NUMBER(standing->decisions));
    }
}

static void show_worst_moves(const match_job *job, const yut_standing *standing) {
    for (size_t i = 0; i < standing->worst_count; i++) {
        const yut_costly_move *move = &standing->worst[i];
        printf("\n%s\n", TEXT("match.worst", NUMBER(i + 1),
                              DECIMAL(100 * (move->best.win - move->played.win), 2)));
        show_costly_move(&job->source, move->position, &move->played);
    }
}

static void name_players(match_job *job, const arguments *given) {
    bool has_bot = given->before_dashes < given->operand_count;
    if (given->before_dashes != 2 - has_bot) FAIL_USAGE("match.players");
    for (int i = 0; i < given->before_dashes; i++) {
        job->setup.players[i] =
            player_option(message("name.player"), given->operands[i], YUT_PLAYER_RANDOM);
        job->names[i] = formatted("%s", yut_player_name(job->setup.players[i]));
    }
    if (!has_bot) return;
    char *command = join_words(given->operands + 1);
    job->names[1] = require_memory(escaped_copy(command));
    job->setup.bot = ask_bot;
    free(command);
}

static void run_match(const match_job *job, const yut_options *options, bool json) {
    yut_match *match;
    require_sound(&job->source, yut_play_match(job->source.odds, &job->setup, options, &match));
    end_progress();
    if (job->setup.bot) dismiss_bot();
    (json ? print_as_json : show_result)(job, match);
    if (job->setup.bot && !json) show_worst_moves(job, yut_match_standing(match, 1));
    yut_match_free(match);
}

int match_command(int argc, char **argv) {
    match_job job = {.setup = {.games = USUAL_GAMES, .context = &job}};
    odds_options typed = {0};
    const char *games = NULL, *pieces = NULL, *seed = NULL, *limit = NULL;
    bool json = false;
    const option_spec specs[] = {ODDS_OPTION_SPECS(typed),       {"games", .value = &games},
                                 {"pieces", .value = &pieces},   {"seed", .value = &seed},
                                 {"save", .value = &job.folder}, {"time-limit", .value = &limit},
                                 {"json", .flag = &json},        {0}};
    arguments given = parse_arguments(argc, argv, specs);
    name_players(&job, &given);
    if (games) job.setup.games = whole_option("--games", games, 1, MOST_GAMES);
    if (job.folder && !*job.folder) FAIL_USAGE("usage.needs-value", "--save");
    if (job.folder) job.setup.game_over = save_game;
    job.setup.seed = seed_option(seed);
    double seconds = limit ? decimal_option("--time-limit", limit, 0, MOST_SECONDS) : USUAL_SECONDS;
    odds_request request = read_odds_options(typed, yut_rules_standard(), given.options);
    job.source = open_odds(&request, 2, pieces_option(pieces, &request));
    if (job.setup.bot) start_bot((const char *const *)given.operands + 1, seconds);
    run_match(&job, &given.options, json);
    close_odds(&job.source);
    free(job.names[0]);
    free(job.names[1]);
    return EXIT_ANSWERED;
}
