/* Results as plain data and as drawings, described once for every front end. yut.h states the
 * conventions for errors and threads.
 *
 * A front end fills a yut_sink with calls that build its own values: JSON, or the objects of
 * another language. Each yut_view_* function then gives the sink one object, under `key`. The
 * comments below list the fields, with those of an optional part in brackets. A field that does not
 * apply is left out. Later releases may add fields. */
#ifndef YUT_VIEW_H
#define YUT_VIEW_H

#include <yut/analysis.h>
#include <yut/players.h>
#include <yut/text.h>

/* The optional parts of a description. */
enum {
    YUT_VIEW_SENTENCES = 1,  /* each `description`, which is "words": en, ko */
    YUT_VIEW_ROUTES = 2,     /* a move's notation, and the places that it steps on */
    YUT_VIEW_AFTER = 4,      /* the position after each move */
    YUT_VIEW_MOVER_FIRST = 8 /* `wins` is a list, in the order of the position's text */
};

typedef struct yut_sink yut_sink;

/* Each call adds to the innermost open object, or with a NULL key to the innermost open list. Keys,
 * kinds and names are never freed, so a sink may remember them by their address. */
struct yut_sink {
    void (*whole)(yut_sink *sink, const char *key, uint64_t value);
    void (*chance)(yut_sink *sink, const char *key, double value); /* or a change in one */
    void (*flag)(yut_sink *sink, const char *key, bool value);
    void (*name)(yut_sink *sink, const char *key, const char *name);
    void (*text)(yut_sink *sink, const char *key, const char *text);

    /* `kind` names the object, as the comments below do. It is NULL for a list. */
    void (*open)(yut_sink *sink, const char *key, const char *kind);
    void (*close)(yut_sink *sink);

    /* For a front end with a form of its own for these two. NULL to have them described. */
    void (*position)(yut_sink *sink, const char *key, const yut_position *position);
    void (*move)(yut_sink *sink, const char *key, const yut_move *move);

    /* Takes a whole game, which is left out if this is NULL. */
    void (*game)(yut_sink *sink, const char *key, const yut_game *game);

    unsigned parts;    /* YUT_VIEW_* */
    yut_status status; /* set by either side on a failure; the calls go on to the end */
    void *context;
};

/* A square's number, or the name "w" or "f". */
YUT_API void yut_view_place(yut_sink *sink, const char *key, int place);

/* "rules": name, choices, throws, whether nak may be entered, and the memories that a piece can
 * have. "choices" has the value of each key that has a meaning. A "memory" has square, came_from.
 */
YUT_API void yut_view_rules(yut_sink *sink, const char *key, const yut_rules *rules);

/* "rule_key": name, question, values. Each "rule_value" has a name and a description. The question
 * and the descriptions are always given, as "words". */
YUT_API void yut_view_rule_key(yut_sink *sink, const char *key, yut_rule rule);

/* "position": rules, teams, a list of places for each team from a on, memories, turn, bank, owed,
 * throw_due, winner. */
YUT_API void yut_view_position(yut_sink *sink, const char *key, const yut_position *position);

/* "move": team, throw, from, to, carried, joined, captured, victim, came_from, next,
 * [notation, route], [after]. `position` is the one that it is played in. Without it, which is
 * allowed, there are no optional parts. */
YUT_API void yut_view_move(yut_sink *sink, const char *key, const yut_position *position,
                           const yut_move *move);

/* "wins": the chance of each team of the position, under its letter. `wins` is by yut_team. */
YUT_API void yut_view_wins(yut_sink *sink, const char *key, const yut_position *position,
                           const double *wins);

/* "choice": move, win, wins. */
YUT_API void yut_view_choice(yut_sink *sink, const char *key, const yut_position *position,
                             const yut_choice *choice);

/* "reply": throw, chance, win, captures. */
YUT_API void yut_view_reply(yut_sink *sink, const char *key, const yut_reply *reply);

/* "why": kind ("nothing", "wins", "danger", "capture", "steps" or "throw"), [description], and
 * unless it is nothing the next team, best and other. Each of those two is an "outlook": moves,
 * after, steps_left, steps_taken, replies. `names` is as for yut_team_name. */
YUT_API void yut_view_why(yut_sink *sink, const char *key, const yut_position *position,
                          const char *const *names, const yut_why *why);

/* "plan": moves, after. */
YUT_API void yut_view_plan(yut_sink *sink, const char *key, const yut_position *start,
                           const yut_plan *plan);

/* "rated_plan": moves, after, win, wins. */
YUT_API void yut_view_rated_plan(yut_sink *sink, const char *key, const yut_position *start,
                                 const yut_rated_plan *rated);

/* "event" number `index` of a game, from 0: team, throw, the move if it is one, after. */
YUT_API void yut_view_event(yut_sink *sink, const char *key, const yut_game *game, size_t index);

/* "summary" of one team in a review: team, name, exact, start, end, luck, given_away, received,
 * decisions, per_decision, and its costly moves as assessments, the worst first.
 *
 * An "assessment" has index, team, win, wins, cost, grade and choices. That of a move also has its
 * number as `move`, from 1, and position, played and best. */
YUT_API void yut_view_summary(yut_sink *sink, const char *key, const yut_odds *odds,
                              const yut_game *game, const yut_analysis *analysis, yut_team team);

/* "review": exact, a summary for each of the teams, and an assessment for each of the events. */
YUT_API void yut_view_review(yut_sink *sink, const char *key, const yut_odds *odds,
                             const yut_game *game, const yut_analysis *analysis);

/* "standing" of a player in a match: name, wins, decisions, given_away, per_decision, adjusted,
 * margin, worst. Each of the worst is a "costly_move": position, played, best, cost. */
YUT_API void yut_view_standing(yut_sink *sink, const char *key, const char *name,
                               const yut_standing *standing);

/* The game behind a YES, which the caller frees.
 * Errors: YUT_ERROR_ARGUMENT for a NO; YUT_ERROR_MEMORY. */
YUT_API yut_status yut_verdict_replay(const yut_case *question, const yut_verdict *verdict,
                                      yut_game **game);

/* "verdict": rules, possible, [description], [explanation, as yut_explain_verdict gives it].
 * A YES adds throws, moves and [game].
 * A NO adds reason, nearest, nearest_exact, possible_under and [other_rules]. Each of the nearest
 * is a "board": a, b, [description]. possible_under names rule sets, and each "other_rules" tells
 * one of them: rules, description. */
YUT_API void yut_view_verdict(yut_sink *sink, const char *key, const yut_case *question,
                              const yut_verdict *verdict);

/* "dice_play": rolls, score, its legal moves, and for a faulty plan the fault and [description].
 * A "dice_move" has piece, roll, from, to, points, [route], [description]. */
YUT_API void yut_view_dice_play(yut_sink *sink, const char *key, const int *rolls, size_t count,
                                const yut_dice_play *play);

/* "error" in some input: id, line, column, found, [description]. */
YUT_API void yut_view_error(yut_sink *sink, const char *key, const yut_error *error);

typedef enum yut_medium {
    YUT_PLAIN_TEXT = 0,
    YUT_COLOURED_TEXT = 1, /* for a terminal; colour only adds to what the letters say */
    YUT_SVG = 2            /* a picture that needs no style sheet */
} yut_medium;

/* How to draw. All zeros give plain English text. */
typedef struct yut_drawing {
    yut_medium medium;
    yut_language language;
    bool tells_turn;          /* adds who is to throw or move, or has won */
    const char *const *names; /* of the teams, from A on; it and each of them may be NULL */
    /* Text can mark the move just played, and number the places where other moves would land. */
    const yut_move *last, *choices;
    size_t choice_count;
} yut_drawing;

/* The rest write as text.h says of `out` and `room`. A drawing in text ends with a line break. */

/* The board, with the throws in hand, what pieces remember, and the pieces that are off it. */
YUT_API size_t yut_draw_position(char *out, size_t room, const yut_drawing *how,
                                 const yut_position *position);

/* The board of a board check, where both teams may be on one square. NULL draws it empty. */
YUT_API size_t yut_draw_board(char *out, size_t room, const yut_drawing *how,
                              const yut_board *board);

/* The dice board after the first `played` moves, always as text. With no pieces `play` may be NULL,
 * and the board is empty. */
YUT_API size_t yut_draw_dice(char *out, size_t room, const yut_drawing *how, int pieces,
                             const yut_dice_play *play, size_t played);

/* The whole answer of a board check: the moves of a YES, or the other rules and the nearest boards
 * of a NO. */
YUT_API size_t yut_explain_verdict(char *out, size_t room, yut_language language,
                                   const yut_case *question, const yut_verdict *verdict);

/* The throws in hand: "Yut x2, Gae". Empty if there are none. */
YUT_API size_t yut_describe_bank(char *out, size_t room, yut_language language,
                                 const yut_position *position);

#endif
