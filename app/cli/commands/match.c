/* yut match: many games between levels or an outside bot, and how each player did. */
#include "cli/commands/commands.h"
#include "cli/games/bot.h"
#include "cli/games/match_folder.h"
#include "cli/io/arguments.h"
#include "cli/io/input.h"
#include "cli/io/progress.h"
#include "cli/render/critique.h"

#include <stdlib.h>

enum { USUAL_GAMES = 100, MOST_GAMES = 1000000000, USUAL_SECONDS = 10, MOST_SECONDS = 100000 };

typedef struct {
    yut_match_setup setup;
    odds_source source;
    char *names[YUT_MAX_TEAMS];
    match_folder folder; /* for the records, if they are saved */
} match_job;

static bool save_game(void *context, uint64_t number, const yut_game *game) {
    match_job *job = context;
    save_match_game(&job->folder, number, game);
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
    if (job->setup.teams > 2) SAY("match.even", DECIMAL(100.0 / job->setup.teams, 1));
    for (int player = 0; player < job->setup.teams; player++) {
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

/* An outside command comes last, after the "--". */
static void name_players(match_job *job, const arguments *given) {
    int levels = given->before_dashes;
    bool has_bot = levels < given->operand_count;
    job->setup.teams = levels + has_bot;
    if (job->setup.teams < 2 || job->setup.teams > YUT_MAX_TEAMS) FAIL_USAGE("match.players");
    for (int i = 0; i < levels; i++) {
        job->setup.players[i] =
            player_option(message("name.player"), given->operands[i], YUT_PLAYER_RANDOM);
        job->names[i] = formatted("%s", yut_player_name(job->setup.players[i]));
    }
    if (!has_bot) return;
    char *command = join_words(given->operands + levels);
    job->names[levels] = require_memory(escaped_copy(command));
    job->setup.players[levels] = YUT_PLAYER_HUMAN;
    job->setup.bot = ask_bot;
    free(command);
}

static void run_match(const match_job *job, bool json) {
    yut_match *match;
    require_sound(&job->source, yut_play_match(job->source.odds, &job->setup,
                                               &job->source.request.options, &match));
    end_progress();
    if (job->setup.bot) dismiss_bot();
    if (json) {
        print_as_json(job, match);
    } else {
        show_result(job, match);
        if (job->setup.bot) show_worst_moves(job, yut_match_standing(match, job->setup.teams - 1));
    }
    yut_match_free(match);
}

int match_command(int argc, char **argv) {
    match_job job = {.setup = {.games = USUAL_GAMES, .context = &job}};
    odds_options typed = {0};
    const char *games = NULL, *pieces = NULL, *seed = NULL, *limit = NULL, *folder = NULL;
    bool json = false, force = false;
    const option_spec specs[] = {
        ODDS_OPTION_SPECS(typed),        {"games", .value = &games}, {"pieces", .value = &pieces},
        {"seed", .value = &seed},        {"save", .value = &folder}, {"force", .flag = &force},
        {"time-limit", .value = &limit}, {"json", .flag = &json},    {0}};
    arguments given = parse_arguments(argc, argv, specs);
    name_players(&job, &given);
    if (games) job.setup.games = whole_option("--games", games, 1, MOST_GAMES);
    if (folder && !*folder) FAIL_USAGE("usage.needs-value", "--save");
    if (force && !folder) FAIL_USAGE("usage.needs", "--force", "--save");
    job.setup.seed = seed_option(seed);
    double seconds = limit ? decimal_option("--time-limit", limit, 0, MOST_SECONDS) : USUAL_SECONDS;
    odds_request request = read_odds_options(typed, yut_rules_standard(), given.options);
    int piece_count = pieces_option(pieces, &request);
    if (folder) {
        job.folder = claim_match_folder(folder, job.setup.games, force);
        job.setup.game_over = save_game;
    }
    job.source = open_odds(&request, job.setup.teams, piece_count);
    if (job.setup.bot)
        start_bot((const char *const *)given.operands + given.before_dashes, seconds, &job.source);
    run_match(&job, json);
    close_odds(&job.source);
    for (int player = 0; player < job.setup.teams; player++) free(job.names[player]);
    return EXIT_ANSWERED;
}
