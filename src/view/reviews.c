/* The events and reviews of games, and the standings of matches, as data. */
#include "view/fields.h"

typedef struct {
    const yut_odds *odds;
    const yut_game *game;
    const yut_analysis *analysis;
} reviewed_game;

void yut_view_event(yut_sink *sink, const char *key, const yut_game *game, size_t index) {
    const yut_event *event = yut_game_event(game, index);
    if (!yut_sink_require(sink, event ? YUT_OK : YUT_ERROR_ARGUMENT)) return;
    sink->open(sink, key, "event");
    yut_put_team(sink, "team", event->move.team);
    yut_put_throw(sink, "throw", event->move.thrown);
    if (event->is_move)
        yut_view_move(sink, "move", yut_game_position_after(game, index), &event->move);
    yut_view_position(sink, "after", yut_game_position_after(game, index + 1));
    sink->close(sink);
}

static void put_losses(yut_sink *sink, double given_away, uint64_t decisions) {
    sink->whole(sink, "decisions", decisions);
    sink->chance(sink, "given_away", given_away);
    sink->chance(sink, "per_decision", decisions ? given_away / (double)decisions : 0);
}

static void put_alternative(yut_sink *sink, const yut_position *position, const yut_move *played,
                            const yut_move *best) {
    yut_view_position(sink, "position", position);
    yut_view_move(sink, "played", position, played);
    yut_view_move(sink, "best", position, best);
}

static void put_assessment(yut_sink *sink, const reviewed_game *review, size_t index) {
    static const char *const GRADES[] = {[YUT_GRADE_BEST] = "best",
                                         [YUT_GRADE_SLIP] = "slip",
                                         [YUT_GRADE_MISTAKE] = "mistake",
                                         [YUT_GRADE_BLUNDER] = "blunder"};
    size_t count;
    const yut_assessment *assessment = &yut_analysis_events(review->analysis, &count)[index];
    const yut_event *event = yut_game_event(review->game, index);
    sink->open(sink, NULL, "assessment");
    sink->whole(sink, "index", index);
    yut_put_team(sink, "team", event->move.team);
    sink->chance(sink, "win", assessment->after);
    yut_view_wins(sink, "wins", yut_game_position_after(review->game, index), assessment->wins);
    sink->chance(sink, "cost", assessment->cost);
    sink->name(sink, "grade", GRADES[assessment->grade]);
    sink->whole(sink, "choices", assessment->choices);
    if (event->is_move) {
        sink->whole(sink, "move", yut_game_moves_among(review->game, index + 1));
        put_alternative(sink, yut_game_position_after(review->game, index), &event->move,
                        &assessment->best);
    }
    sink->close(sink);
}

static void put_costly_moves(yut_sink *sink, const reviewed_game *review, yut_team team) {
    size_t count = yut_analysis_costly(review->analysis, team, NULL, 0);
    size_t *costly = calloc(count + 1, sizeof *costly);
    sink->open(sink, "costly", NULL);
    if (yut_sink_require(sink, costly ? YUT_OK : YUT_ERROR_MEMORY)) {
        yut_analysis_costly(review->analysis, team, costly, count);
        for (size_t i = 0; i < count; i++) put_assessment(sink, review, costly[i]);
    }
    sink->close(sink);
    free(costly);
}

void yut_view_summary(yut_sink *sink, const char *key, const yut_odds *odds, const yut_game *game,
                      const yut_analysis *analysis, yut_team team) {
    const yut_summary *summary = yut_analysis_summary(analysis, team);
    if (!yut_sink_require(sink, summary ? YUT_OK : YUT_ERROR_ARGUMENT)) return;
    sink->open(sink, key, "summary");
    yut_put_team(sink, "team", team);
    sink->text(sink, "name", yut_team_name(yut_game_names(game), team));
    put_losses(sink, summary->given_away, summary->decisions);
    sink->chance(sink, "luck", summary->luck);
    sink->flag(sink, "exact", yut_odds_exact(odds));
    sink->chance(sink, "start", summary->start);
    sink->chance(sink, "received", summary->received);
    sink->chance(sink, "end", summary->end);
    put_costly_moves(sink, &(reviewed_game){odds, game, analysis}, team);
    sink->close(sink);
}

void yut_view_review(yut_sink *sink, const char *key, const yut_odds *odds, const yut_game *game,
                     const yut_analysis *analysis) {
    sink->open(sink, key, "review");
    sink->flag(sink, "exact", yut_odds_exact(odds));
    sink->open(sink, "teams", NULL);
    for (yut_team team = YUT_TEAM_A; yut_analysis_summary(analysis, team); team++)
        yut_view_summary(sink, NULL, odds, game, analysis, team);
    sink->close(sink);
    sink->open(sink, "events", NULL);
    for (size_t i = 0; i < yut_game_length(game); i++)
        put_assessment(sink, &(reviewed_game){odds, game, analysis}, i);
    sink->close(sink);
    sink->close(sink);
}

void yut_view_standing(yut_sink *sink, const char *key, const char *name,
                       const yut_standing *standing) {
    sink->open(sink, key, "standing");
    sink->text(sink, "name", name);
    sink->whole(sink, "wins", standing->wins);
    put_losses(sink, standing->given_away, standing->decisions);
    sink->chance(sink, "adjusted", standing->adjusted);
    sink->chance(sink, "margin", standing->margin);
    sink->open(sink, "worst", NULL);
    for (size_t i = 0; i < standing->worst_count; i++) {
        const yut_costly_move *move = &standing->worst[i];
        sink->open(sink, NULL, "costly_move");
        put_alternative(sink, move->position, &move->played.move, &move->best.move);
        sink->chance(sink, "cost", move->best.win - move->played.win);
        sink->close(sink);
    }
    sink->close(sink);
    sink->close(sink);
}
