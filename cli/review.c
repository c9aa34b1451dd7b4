#include "review.h"

#include "advice.h"
#include "draw.h"

/* A change of chance in percentage points, with its sign. */
#define POINTS(change) points_text((char[32]){0}, 32, change)
static const char *points_text(char *out, size_t room, double change) {
    snprintf(out, room, "%+.1f", change > -0.0005 && change <= 0 ? 0 : 100 * change);
    return out;
}

static void show_costly_turn(const odds_source *source, const yut_game *game, size_t index) {
    size_t count;
    const yut_turn *turn = &yut_game_turns(game, &count)[index];
    putchar('\n');
    SAY("review.turn", NUMBER(index + 1), DECIMAL(100 * (turn->best.win - turn->played.win), 2));
    SAY("review.played", MOVE_TEXT(yut_rules_standard(), &turn->played.move),
        PERCENT(source, turn->played.win));
    SAY("review.better", MOVE_TEXT(yut_rules_standard(), &turn->best.move),
        PERCENT(source, turn->best.win));
    draw_choices(yut_game_position_before(game, index),
                 (yut_move[]){turn->played.move, turn->best.move}, 2);
}

void show_review(const odds_source *source, const yut_game *game, yut_team player) {
    yut_review review;
    require_sound(source, yut_game_review(game, player, &review));
    printf("\n%s\n",
           TEXT(yut_odds_exact(source->odds) ? "review.title" : "review.estimated-title"));
    SAY("review.course", PERCENT(source, review.start), PERCENT(source, review.end));
    SAY("review.luck", POINTS(review.luck));
    SAY("review.skill", POINTS(-review.given_away));
    printf("\n%s\n", TEXT(review.costly_count ? "review.costliest" : "review.flawless"));
    for (size_t i = 0; i < review.costly_count; i++)
        show_costly_turn(source, game, review.costly[i]);
}
