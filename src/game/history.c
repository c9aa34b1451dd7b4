#include "base/memory.h"
#include "rules/position.h"

#include <stdlib.h>
#include <yut/history.h>

typedef struct {
    yut_event event; /* that led here */
    yut_position position;
    uint64_t tosses;
} moment;

struct yut_history {
    yut_work work;
    size_t length;
    moment *moments; /* the start, and one for each event */
};

static bool set_last(yut_history *history, size_t length, moment last) {
    history->work.status = YUT_OK;
    if (!yut_work_reserve(&history->work, &history->moments, length + 1, sizeof last)) return false;
    history->moments[length] = last;
    history->length = length;
    return true;
}

yut_status yut_history_new(const yut_position *start, yut_history **history) {
    yut_history *made = calloc(1, sizeof *made);
    if (made) yut_work_init(&made->work, NULL, UINT64_MAX);
    *history = made && set_last(made, 0, (moment){.position = *start}) ? made : NULL;
    if (!*history) free(made);
    return *history ? YUT_OK : YUT_ERROR_MEMORY;
}

void yut_history_free(yut_history *history) {
    if (history) yut_work_free(&history->work, history->moments);
    free(history);
}

size_t yut_history_length(const yut_history *history) {
    return history->length;
}

const yut_position *yut_history_now(const yut_history *history) {
    return &history->moments[history->length].position;
}

uint64_t yut_history_tosses(const yut_history *history) {
    return history->moments[history->length].tosses;
}

const yut_event *yut_history_event(const yut_history *history, size_t index) {
    return index < history->length ? &history->moments[index + 1].event : NULL;
}

const yut_position *yut_history_position(const yut_history *history, size_t events) {
    return events <= history->length ? &history->moments[events].position : NULL;
}

yut_status yut_history_throw(yut_history *history, yut_throw thrown) {
    moment next = history->moments[history->length];
    next.event = (yut_event){false, {next.position.turn, thrown}};
    next.tosses += thrown != YUT_NAK;
    yut_status status = yut_position_throw(&next.position, thrown);
    if (status != YUT_OK) return status;
    return set_last(history, history->length + 1, next) ? YUT_OK : YUT_ERROR_MEMORY;
}

yut_status yut_history_play(yut_history *history, const yut_move *move) {
    moment next = history->moments[history->length];
    next.event.is_move = true;
    if (!yut_find_move(&next.position, move, &next.event.move)) return YUT_ERROR_ILLEGAL;
    next.position = yut_after_move(&next.position, &next.event.move);
    return set_last(history, history->length + 1, next) ? YUT_OK : YUT_ERROR_MEMORY;
}

yut_status yut_history_rewind(yut_history *history, size_t events) {
    if (events > history->length) return YUT_ERROR_ARGUMENT;
    history->length = events;
    return YUT_OK;
}
