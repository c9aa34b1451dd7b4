/* What has happened in a game, with undo. yut.h states the conventions for errors and threads. */
#ifndef YUT_HISTORY_H
#define YUT_HISTORY_H

#include <yut/rules.h>

/* A throw or a move. For a throw only the move's team and thrown are set. */
typedef struct yut_event {
    bool is_move;
    yut_move move;
} yut_event;

typedef struct yut_history yut_history;

/* Errors: YUT_ERROR_MEMORY. */
YUT_API yut_status yut_history_new(const yut_position *start, yut_history **history);
YUT_API void yut_history_free(yut_history *history);

/* These five cannot fail, and their results last until the history next changes. */
YUT_API size_t yut_history_length(const yut_history *history);
YUT_API const yut_position *yut_history_now(const yut_history *history);

/* The throws so far, Nak aside, which is the index of the next for yut_toss. */
YUT_API uint64_t yut_history_tosses(const yut_history *history);

/* An event, and the position after so many events; NULL past the end. */
YUT_API const yut_event *yut_history_event(const yut_history *history, size_t index);
YUT_API const yut_position *yut_history_position(const yut_history *history, size_t events);

/* Errors: as yut_position_throw and yut_position_play; YUT_ERROR_MEMORY. */
YUT_API yut_status yut_history_throw(yut_history *history, yut_throw thrown);
YUT_API yut_status yut_history_play(yut_history *history, const yut_move *move);

/* Keeps the first events. Errors: YUT_ERROR_ARGUMENT if there are fewer. */
YUT_API yut_status yut_history_rewind(yut_history *history, size_t events);

#endif
