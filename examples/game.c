/* Three levels play a game, which is then saved and reviewed.
 * Build with: cc game.c $(pkg-config --cflags --libs yut) */
#include <stdio.h>
#include <stdlib.h>
#include <yut/yut.h>

enum { TEAMS = 3, PIECES = 2 };

static void require(yut_status status) {
    if (status == YUT_OK) return;
    fprintf(stderr, "the library failed: %s\n", yut_status_text(status));
    exit(1);
}

static void play_to_the_end(yut_game *game, const yut_odds *odds) {
    const yut_game_header *header = yut_game_get_header(game);
    while (!yut_position_over(yut_game_position(game), NULL)) {
        const yut_position *now = yut_game_position(game);
        yut_move move;
        if (yut_position_throw_due(now)) {
            require(yut_game_toss(game, NULL, NULL));
        } else {
            require(yut_choose(odds, now, header->players[yut_position_turn(now)], header->seed,
                               &move));
            require(yut_game_play(game, &move));
        }
    }
}

/* The first call measures the text. */
static void print_record(const yut_game *game) {
    size_t room = yut_write_record(NULL, 0, game) + 1;
    char *text = malloc(room);
    require(text ? YUT_OK : YUT_ERROR_MEMORY);
    yut_write_record(text, room, game);
    fputs(text, stdout);
    free(text);
}

static void print_review(const yut_game *game, const yut_odds *odds) {
    yut_analysis *analysis;
    require(yut_analyse(odds, game, NULL, &analysis));
    for (int team = 0; team < TEAMS; team++)
        printf("# %s gave away about %.1f points\n", yut_team_name(NULL, (yut_team)team),
               100 * yut_analysis_summary(analysis, (yut_team)team)->given_away);
    yut_analysis_free(analysis);
}

int main(void) {
    yut_game_header header = {.flat = YUT_DEFAULT_FLAT,
                              .has_seed = true,
                              .seed = 7,
                              .has_players = true,
                              .players = {YUT_PLAYER_EASY, YUT_PLAYER_BEST, YUT_PLAYER_RANDOM}};
    yut_position *start;
    yut_game *game;
    yut_odds *odds;
    require(yut_position_new_teams(yut_rules_common(), TEAMS, PIECES, &start));
    require(yut_game_new(start, &header, &game));
    require(yut_odds_estimator(yut_rules_common(), PIECES, header.flat, &odds));

    play_to_the_end(game, odds);
    print_record(game);
    print_review(game, odds);

    yut_odds_free(odds);
    yut_game_free(game);
    yut_position_free(start);
    return 0;
}
