/* A game as text, in the stored format of docs/records.md. text.h states the conventions for
 * readers and for `out` and `room`. */
#ifndef YUT_RECORD_H
#define YUT_RECORD_H

#include <yut/players.h>
#include <yut/text.h>

/* The most throws and moves that a record may hold. */
enum { YUT_MAX_EVENTS = 20000 };

/* What a record says besides the game's start and its events. */
typedef struct yut_record_header {
    double flat;
    bool has_seed, has_players;
    uint64_t seed;         /* for yut_toss and yut_choose */
    yut_player players[2]; /* A, then B */
} yut_record_header;

/* Reads all the input. The caller frees the history. */
YUT_API yut_status yut_read_record(yut_reader *reader, yut_record_header *header,
                                   yut_history **history);

/* `header` may be NULL, for the default sticks and no more. */
YUT_API size_t yut_write_record(char *out, size_t room, const yut_record_header *header,
                                const yut_history *history);

/* A legal move as a record has it: "w-4", or "28-f/Gae" where another throw could make it too. */
YUT_API size_t yut_write_move(char *out, size_t room, const yut_position *position,
                              const yut_move *move);

#endif
