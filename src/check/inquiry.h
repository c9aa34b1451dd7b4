/* An inquiry is one log under one rule set, ready to be asked about boards. */
#ifndef YUT_CHECK_INQUIRY_H
#define YUT_CHECK_INQUIRY_H

#include "check/explain/replay.h"

typedef struct yut_kept_tables yut_kept_tables;

struct yut_checker {
    const yut_rules *rules;
    yut_work work;
    uint64_t replay_limit; /* bytes, for rebuilding a game that only the sweep could find */
    yut_kept_tables *kept; /* a list; each is built on first use */
    yut_checker **helpers; /* for yut_check_many: NULL, or one for each thread, made on first use */
};

typedef struct {
    yut_checker *checker;
    const yut_check_tables *tables;
    yut_timeline timeline;
} yut_inquiry;

bool yut_case_is_valid(const yut_rules *rules, const yut_case *question);

/* False only if the log has no throw that a key acts on, so that all its values give one answer. */
bool yut_key_matters(yut_rule key, const yut_case *question);

/* The case must be valid. False if the work failed; end the inquiry either way. */
bool yut_inquiry_begin(yut_inquiry *asked, yut_checker *checker, const yut_rules *rules,
                       const yut_case *question);
void yut_inquiry_end(yut_inquiry *asked);

/* Whether a game ends on `board`, or lasts at all if that is NULL. Such a game is stored in `game`
 * unless that is NULL. False too if the work failed. */
bool yut_has_game(yut_inquiry *asked, const yut_board *board, yut_replay *game);

/* The same with a bounded effort, so that false proves nothing. */
bool yut_finds_game_quickly(yut_inquiry *asked, const yut_board *board);

/* Frees the tables that the checker has kept. No inquiry may be open. */
void yut_forget_tables(yut_checker *checker);

#endif
