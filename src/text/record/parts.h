/* Readers of the parts of a record's line. Each starts at the reader's cursor, and records an error
 * and returns false if the text means nothing. */
#ifndef YUT_TEXT_RECORD_PARTS_H
#define YUT_TEXT_RECORD_PARTS_H

#include "game/game.h"
#include "text/words.h"

#include <yut/record.h>

/* A move as it was typed, which may not be legal. */
typedef struct {
    yut_move move; /* `thrown` is YUT_NAK if none was named */
    yut_word word;
} yut_typed_move;

/* Whether the text has a dash or an arrow. */
bool yut_has_dash(yut_word word);

/* Reads a move such as "w-4/Yut" from the start of `word`. */
bool yut_take_move(yut_reader *reader, yut_word word, const yut_rules *rules,
                   yut_typed_move *typed);

/* If a dash comes next, as after the "w-4" of "w-4-6", reads the same piece's next move. */
bool yut_take_onward_move(yut_reader *reader, const yut_rules *rules, yut_typed_move *typed);

/* Finds the one legal move that was meant. */
bool yut_match_move(yut_reader *reader, const yut_typed_move *typed, const yut_position *position,
                    yut_move *move);

/* Fails with a message that lists the legal moves. */
bool yut_fail_with_moves(yut_reader *reader, yut_word word, const char *id,
                         const yut_position *position);

/* Adds the throws and moves of one team to a game, up to the line's end. `added`, which may be
 * NULL, is called after each that was typed, with the cursor at its end. */
typedef void (*yut_added_fn)(void *context);
bool yut_take_events(yut_reader *reader, yut_team team, yut_game *game, yut_added_fn added,
                     void *context);

/* Reads names up to the line's end. */
bool yut_take_names(yut_reader *reader, yut_names *names);

/* Passes over a team's letter or name, as in "A:" or "엄마 팀:", and returns the team. If there is
 * none it returns -1, and records no error. */
int yut_take_label(yut_reader *reader, const yut_names *names);

#endif
