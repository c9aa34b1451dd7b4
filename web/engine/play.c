/* A game against the engine. The page sends the whole game with each call, so that any worker can
 * answer; what this one worked out for the last call is kept, since ranking moves takes time. */
#include "values.h"

#include <stdlib.h>

enum { MOST_PIECES_SOLVED = 2, MOST_CHOICES = 16 };

static struct {
    void *table;
    yut_odds *odds;
    yut_game *game;
} kept;

static yut_status solve_table(int pieces) {
    const yut_rules *rules = yut_rules_standard();
    size_t size = (size_t)yut_table_size(rules, pieces);
    yut_options options = page_options(0);
    kept.table = malloc(size);
    if (!kept.table) return YUT_ERROR_MEMORY;
    yut_status status = yut_solve(rules, pieces, YUT_DEFAULT_FLAT, &options, kept.table, size);
    return status ? status : yut_odds_from_table(kept.table, size, &kept.odds);
}

static yut_status prepare_game(int pieces) {
    if (kept.game && yut_odds_pieces(kept.odds) == pieces) return YUT_OK;
    yut_game_free(kept.game);
    yut_odds_free(kept.odds);
    free(kept.table);
    kept.game = NULL, kept.odds = NULL, kept.table = NULL;
    yut_status status =
        pieces <= MOST_PIECES_SOLVED
            ? solve_table(pieces)
            : yut_odds_estimator(yut_rules_standard(), pieces, YUT_DEFAULT_FLAT, &kept.odds);
    return status ? status : yut_game_new(kept.odds, &kept.game);
}

/* A game as the page sends it: each throw, and the two places of each move. */
typedef struct {
    const bytes *throws, *places;
} record;

static bool has_move(record game, size_t turn) {
    return turn < game.throws->size && turn < game.places->size / 2;
}

static yut_move move_at(record game, size_t turn) {
    return (yut_move){.thrown = (yut_throw)game.throws->at[turn],
                      .from = game.places->at[2 * turn],
                      .to = game.places->at[2 * turn + 1]};
}

static size_t turns_in_common(record game) {
    size_t count, same = 0;
    const yut_turn *turns = yut_game_turns(kept.game, &count);
    for (; same < count && has_move(game, same); same++) {
        yut_move move = move_at(game, same), played = turns[same].played.move;
        if (move.thrown != played.thrown || move.from != played.from || move.to != played.to) break;
    }
    return same;
}

/* Stops at the first throw or move that the rules do not allow; the page sees where by counting. */
static yut_status follow(record game) {
    size_t turn = turns_in_common(game);
    yut_status status = yut_game_rewind(kept.game, turn);
    for (; !status && turn < game.throws->size; turn++) {
        report_progress("page.stage.game", (double)turn / (double)game.throws->size);
        status = yut_game_throw(kept.game, (yut_throw)game.throws->at[turn]);
        if (status || !has_move(game, turn)) break;
        yut_move move = move_at(game, turn);
        status = yut_game_play(kept.game, &move);
    }
    return status == YUT_ERROR_ILLEGAL ? YUT_OK : status;
}

static void put_choice(const char *key, const yut_choice *choice) {
    open_object(key);
    put_move("move", &choice->move);
    put_number("win", choice->win);
    close_value();
}

static void put_turns(void) {
    size_t count;
    const yut_turn *turns = yut_game_turns(kept.game, &count);
    const yut_position *now = yut_game_position(kept.game);
    put_position("start", count ? yut_game_position_before(kept.game, 0) : now);
    open_list("turns");
    for (size_t i = 0; i < count; i++) {
        open_object(NULL);
        put_move("move", &turns[i].played.move);
        put_number("win", turns[i].played.win);
        put_choice("best", &turns[i].best);
        put_position("after", i + 1 < count ? yut_game_position_before(kept.game, i + 1) : now);
        close_value();
    }
    close_value();
}

static yut_status put_choices(void) {
    yut_choice choices[MOST_CHOICES];
    size_t count = 0;
    yut_status status =
        yut_odds_rank(kept.odds, yut_game_position(kept.game), choices, MOST_CHOICES, &count);
    open_list("choices");
    for (size_t i = 0; i < count && i < MOST_CHOICES; i++) put_choice(NULL, &choices[i]);
    close_value();
    return status;
}

static yut_status put_review(void) {
    yut_review review;
    yut_status status = yut_game_review(kept.game, YUT_TEAM_A, &review);
    if (status) return status;
    open_object("review");
    put_number("start", review.start);
    put_number("end", review.end);
    put_number("luck", review.luck);
    put_number("givenAway", review.given_away);
    put_number("received", review.received);
    open_list("costly");
    for (size_t i = 0; i < review.costly_count; i++) put_number(NULL, (double)review.costly[i]);
    close_value();
    close_value();
    return YUT_OK;
}

EXPORT(play)(int pieces, const bytes *throws, const bytes *places) {
    yut_status status = prepare_game(pieces);
    if (!status) status = follow((record){throws, places});
    if (status) return status;
    yut_team winner;
    const yut_position *now = yut_game_position(kept.game);
    if (yut_position_over(now, &winner)) put_number("winner", winner);
    put_number("mover", yut_position_turn(now));
    put_flag("exact", yut_odds_exact(kept.odds));
    put_turns();
    status = put_choices();
    return status ? status : put_review();
}

EXPORT(toss)(uint64_t seed, size_t index) {
    unsigned flat_sides;
    put_number("thrown",
               yut_toss(yut_rules_standard(), YUT_DEFAULT_FLAT, seed, index, &flat_sides));
    put_number("sticks", flat_sides);
    return YUT_OK;
}
