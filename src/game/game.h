/* The inside of a game, which the reader and writer of records share. */
#ifndef YUT_GAME_GAME_H
#define YUT_GAME_GAME_H

#include "rules/position.h"

#include <yut/game.h>

/* An event, and the game just after it. */
typedef struct {
    yut_event event;
    yut_position position;
    uint32_t tosses, moves; /* so far */
} yut_moment;

typedef struct {
    int count; /* 0, or one for each team */
    char of[YUT_MAX_TEAMS][YUT_MAX_NAME + 1];
} yut_names;

/* The record that a game was read from: see text/record/typed.h. It is one block of memory. */
typedef struct yut_typed yut_typed;

struct yut_game {
    yut_game_header header;
    size_t length, room;
    yut_moment *moments; /* the start, and one for each event; an undo leaves the later ones */
    yut_typed *typed;    /* or NULL */
    size_t typed_bytes;
    size_t typed_events; /* the first moments, undone or not, that are still those of `typed` */
    /* Last, so that what each event reads lies together. */
    const char *name_list[YUT_MAX_TEAMS];
    yut_names names;
};

void yut_game_set_names(yut_game *game, const yut_names *names);

bool yut_is_same_event(const yut_event *first, const yut_event *second);

/* Whether one more event would leave a record that cannot be read. */
bool yut_game_is_full(const yut_game *game);

#endif
