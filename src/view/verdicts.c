/* The answer of a board check as data, and the game behind a YES. */
#include "view/fields.h"

static yut_status replay_into(yut_game *game, const yut_verdict *verdict) {
    size_t throw_count, move_count, thrown = 0, moved = 0;
    const yut_throw *throws = yut_verdict_throws(verdict, &throw_count);
    const yut_move *moves = yut_verdict_moves(verdict, &move_count);
    yut_status status = YUT_OK;
    while (status == YUT_OK) {
        bool throw_due = yut_position_throw_due(yut_game_position(game));
        if (throw_due ? thrown == throw_count : moved == move_count) break;
        status = throw_due ? yut_game_throw(game, throws[thrown++])
                           : yut_game_play(game, &moves[moved++]);
    }
    return status;
}

yut_status yut_verdict_replay(const yut_case *question, const yut_verdict *verdict,
                              yut_game **game) {
    *game = NULL;
    if (yut_verdict_reason(verdict) != YUT_REASON_NONE) return YUT_ERROR_ARGUMENT;
    yut_position *start;
    yut_status status = yut_position_new(yut_verdict_rules(verdict), question->pieces, &start);
    if (status == YUT_OK) status = yut_game_new(start, NULL, game);
    if (status == YUT_OK) status = replay_into(*game, verdict);
    yut_position_free(start);
    if (status == YUT_OK) return YUT_OK;
    yut_game_free(*game);
    *game = NULL;
    return status;
}

static void put_game(yut_sink *sink, const yut_case *question, const yut_verdict *verdict) {
    yut_game *game;
    if (!yut_sink_require(sink, yut_verdict_replay(question, verdict, &game))) return;
    size_t count;
    const yut_throw *throws = yut_verdict_throws(verdict, &count);
    yut_put_throws(sink, "throws", throws, count);
    sink->open(sink, "moves", NULL);
    for (size_t i = 0; i < yut_game_length(game); i++) {
        const yut_event *event = yut_game_event(game, i);
        if (event->is_move)
            yut_view_move(sink, NULL, yut_game_position_after(game, i), &event->move);
    }
    sink->close(sink);
    if (sink->game) sink->game(sink, "game", game);
    yut_game_free(game);
}

static void put_nearest(yut_sink *sink, const yut_case *question, const yut_verdict *verdict) {
    size_t count;
    const yut_board *nearest = yut_verdict_nearest(verdict, &count);
    sink->open(sink, "nearest", NULL);
    for (size_t i = 0; i < count; i++) {
        const yut_board *board = &nearest[i];
        sink->open(sink, NULL, "board");
        for (yut_team team = YUT_TEAM_A; team <= YUT_TEAM_B; team++)
            yut_put_numbers(sink, yut_team_key(team), board->squares[team],
                            (size_t)board->count[team]);
        PUT_DESCRIPTION(sink, yut_describe_difference, yut_verdict_rules(verdict), &question->board,
                        board);
        sink->close(sink);
    }
    sink->close(sink);
    sink->flag(sink, "nearest_exact", yut_verdict_nearest_exact(verdict));
}

static void put_other_rules(yut_sink *sink, const yut_verdict *verdict) {
    size_t count;
    const yut_rules *const *others = yut_verdict_other_rules(verdict, &count);
    sink->open(sink, "possible_under", NULL);
    for (size_t i = 0; i < count; i++) yut_put_rules(sink, NULL, others[i]);
    sink->close(sink);
    if (!(sink->parts & YUT_VIEW_SENTENCES)) return;
    sink->open(sink, "other_rules", NULL);
    for (size_t i = 0; i < count; i++) {
        sink->open(sink, NULL, "other_rules");
        yut_put_rules(sink, "rules", others[i]);
        PUT_DESCRIPTION(sink, yut_describe_other_rules, yut_verdict_rules(verdict), others[i]);
        sink->close(sink);
    }
    sink->close(sink);
}

void yut_view_verdict(yut_sink *sink, const char *key, const yut_case *question,
                      const yut_verdict *verdict) {
    static const char *const REASONS[] = {[YUT_REASON_SHARED_SQUARE] = "shared-square",
                                          [YUT_REASON_GAME_OVER] = "game-over",
                                          [YUT_REASON_UNREACHABLE] = "unreachable"};
    yut_reason reason = yut_verdict_reason(verdict);
    sink->open(sink, key, "verdict");
    yut_put_rules(sink, "rules", yut_verdict_rules(verdict));
    sink->flag(sink, "possible", reason == YUT_REASON_NONE);
    PUT_DESCRIPTION(sink, yut_describe_reason, question, reason);
    PUT_SENTENCES(sink, "explanation", yut_explain_verdict, question, verdict);
    if (reason == YUT_REASON_NONE) {
        put_game(sink, question, verdict);
    } else {
        sink->name(sink, "reason", REASONS[reason]);
        put_nearest(sink, question, verdict);
        put_other_rules(sink, verdict);
    }
    sink->close(sink);
}
