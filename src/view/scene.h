/* What a drawing shows, whether it becomes text or a picture. */
#ifndef YUT_VIEW_SCENE_H
#define YUT_VIEW_SCENE_H

#include "text/catalogue.h"

#include <yut/view.h>

/* The most notes on a turn are its team, its bank, its throws owed, and three memories. */
enum { MOST_NOTES = 6, NOTE_ROOM = 512, PIECES_ROOM = 12 };

/* Lines of words that go beside or under the board. */
typedef struct {
    int count;
    char lines[MOST_NOTES][NOTE_ROOM];
} yut_notes;

typedef struct {
    char pieces[PIECES_ROOM]; /* "A", or "B2" for a stack; empty if none stand there */
    yut_team team;            /* the first of those */
} yut_scene_square;

typedef struct {
    yut_scene_square squares[YUT_SQUARES];
    yut_notes turn;  /* on the state of the turn */
    yut_notes teams; /* a line for each team, on its pieces that are off the board */
} yut_scene;

/* ADD_NOTE(notes, language, key, string...) adds a line. */
#define ADD_NOTE(notes, language, ...)                                                             \
    do {                                                                                           \
        yut_text note = yut_text_start((notes)->lines[(notes)->count++], NOTE_ROOM, language);     \
        ADD_MESSAGE(&note, __VA_ARGS__);                                                           \
    } while (0)

void yut_scene_as_text(yut_text *text, const yut_scene *scene, const yut_drawing *how);
void yut_scene_as_svg(yut_text *text, const yut_scene *scene);

#endif
