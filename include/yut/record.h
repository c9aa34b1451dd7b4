/* A game as text, in the stored format of docs/records.md. text.h states the conventions for
 * readers and for `out` and `room`. */
#ifndef YUT_RECORD_H
#define YUT_RECORD_H

#include <yut/game.h>
#include <yut/text.h>

/* Reads all the input as a game, which the caller frees. The game keeps the text as it was typed.
 */
YUT_API yut_status yut_read_record(yut_reader *reader, yut_game **game);

/* A game's record. If it was read from one, its comments stay where they were, and so does all
 * that was typed but what has since been undone or changed. */
YUT_API size_t yut_write_record(char *out, size_t room, const yut_game *game);

/* Whether `later`'s record holds all that `earlier`'s does, so that it may replace it: the same
 * start, sticks, names and comments, and the same events followed by any more. */
YUT_API bool yut_game_continues(const yut_game *later, const yut_game *earlier);

/* Reads all the input as throws and moves of the team whose turn it is, such as "Yut Gae w-4-6",
 * and adds them to a game. After an error, none has been added. */
YUT_API yut_status yut_read_events(yut_reader *reader, yut_game *game);

/* Reads all the input as a name for each team, such as "Mum, Dad". Empty input removes the names.
 */
YUT_API yut_status yut_read_names(yut_reader *reader, yut_game *game);

/* Reads all the input as one legal move, such as "w-4" or "28→home/Gae". */
YUT_API yut_status yut_read_move(yut_reader *reader, const yut_position *position, yut_move *move);

/* A legal move as a record has it: "w-4", or "28-f/Gae" where another throw could make it too. */
YUT_API size_t yut_write_move(char *out, size_t room, const yut_position *position,
                              const yut_move *move);

#endif
