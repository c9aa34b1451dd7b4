/* Reading the input formats, and messages in English and Korean. All text is UTF-8.
 * yut.h states the conventions for errors and threads.
 *
 * Functions with `out` and `room` work like snprintf: they return the whole text's length and
 * store as much as fits, with a final NUL. `out` may be NULL if `room` is 0. */
#ifndef YUT_TEXT_H
#define YUT_TEXT_H

#include <yut/check.h>
#include <yut/dice.h>
#include <yut/why.h>

typedef enum yut_language { YUT_ENGLISH = 0, YUT_KOREAN = 1 } yut_language;

/* A message, with {0} to {9} where arguments go; an unknown key is returned as it is. The keys
 * that the library hands out (error ids and stages) last; any wording may change. */
YUT_API const char *yut_message(yut_language language, const char *key);

/* A front end keeps its own messages in lists of these. A list ends with an empty entry. */
typedef struct yut_message_entry {
    const char *key, *english, *korean;
} yut_message_entry;

/* yut_message, looking first in `lists`, which end with NULL. */
YUT_API const char *yut_message_from(const yut_message_entry *const *lists, yut_language language,
                                     const char *key);

/* A message with its arguments filled in. `key` may be a message's own text instead. */
YUT_API size_t yut_format(char *out, size_t room, yut_language language, const char *key,
                          const char *const *arguments, size_t count);

/* A throw's name, in English as the contest spells it; NULL for an unknown throw. */
YUT_API const char *yut_throw_name(yut_language language, yut_throw thrown);

/* A square's traditional name, romanised in English; NULL for an unknown square. */
YUT_API const char *yut_square_name(yut_language language, int square);

/* A team's entry in `names`, or its letter if that entry or `names` is NULL. */
YUT_API const char *yut_team_name(const char *const *names, yut_team team);

/* A key of the rules as a question for a family; NULL for an unknown key. */
YUT_API const char *yut_rule_question(yut_language language, yut_rule key);

/* A few words for one of its values: "shortcuts are free". NULL for an unknown key or value. */
YUT_API const char *yut_rule_meaning(yut_language language, yut_rule key, int value);

/* One line that tells a throw and its move: "A throws Gul: a new piece enters on 3". */
YUT_API size_t yut_describe_move(char *out, size_t room, yut_language language,
                                 const yut_move *move);

/* The same with the teams' names, as for yut_team_name. Under rules with a bank the throw was made
 * earlier, so it says "plays" for "throws". */
YUT_API size_t yut_describe_game_move(char *out, size_t room, yut_language language,
                                      const yut_rules *rules, const char *const *names,
                                      const yut_move *move);

/* Why a move is best, in a sentence or two: "After 7→9, Gul (35%) lets B capture 2 pieces. After
 * 9→11, no single throw lets B capture." It is empty for YUT_WHY_NOTHING. `names` is as for
 * yut_team_name. */
YUT_API size_t yut_describe_why(char *out, size_t room, yut_language language,
                                const char *const *names, const yut_why *why);

/* One line that tells a move of Dice Yut. */
YUT_API size_t yut_describe_dice_move(char *out, size_t room, yut_language language,
                                      const yut_dice_move *move);

/* One line that tells what is wrong with a dice plan; empty for a legal one. */
YUT_API size_t yut_describe_dice_fault(char *out, size_t room, yut_language language,
                                       const yut_dice_play *play);

/* One line that tells why a case has the answer that it has. */
YUT_API size_t yut_describe_reason(char *out, size_t room, yut_language language,
                                   const yut_case *question, yut_reason reason);

/* One line that tells how `actual` differs from `given`: "A's piece was on 7, not 6". */
YUT_API size_t yut_describe_difference(char *out, size_t room, yut_language language,
                                       const yut_rules *rules, const yut_board *given,
                                       const yut_board *actual);

/* One line for one of yut_verdict_other_rules: "The board is possible if shortcuts are free". */
YUT_API size_t yut_describe_other_rules(char *out, size_t room, yut_language language,
                                        const yut_rules *rules, const yut_rules *other);

/* Room for the name of any rule set. */
enum { YUT_RULES_ROOM = 160 };

/* A rule set's canonical name: "common", "contest", or "family" and the keys that differ. It is
 * stored in `out`, which is returned. */
YUT_API const char *yut_write_rules(char out[YUT_RULES_ROOM], const yut_rules *rules);

/* In C, the same name in a string that lasts to the end of the enclosing block. */
#define YUT_RULES_NAME(rules) yut_write_rules((char[YUT_RULES_ROOM]){0}, rules)

/* Each team's places from the mover on, then any bank and throws owed:
 * "3,w/22@21,w;bank=mo;owed=1". Once the game is over, the winner's places come first. */
YUT_API size_t yut_write_full_position(char *out, size_t room, const yut_position *position);

/* A reader owns its error, so the struct may grow. */
typedef struct yut_error {
    const char *id;        /* a message key */
    uint64_t line, column; /* from 1; columns count characters */
    const char *found;     /* the text at fault, cut short; it may hold control characters */
    uint64_t numbers[2];   /* counts or limits that the message mentions */
    const char *detail;    /* the choices, where the message lists them; read for no other id */
    uint64_t shifted_case; /* a board check's case, from 1, that may have lost a line; or 0 */
    const char *hint;      /* the key of a sentence that may explain it, or NULL */
} yut_error;

/* What was found and what was expected, without the place. */
YUT_API size_t yut_describe_error(char *out, size_t room, yut_language language,
                                  const yut_error *error);

typedef struct yut_reader yut_reader;

/* Returns how many of the `size` bytes come before the first that is not valid UTF-8. */
typedef size_t (*yut_validate_fn)(const char *text, size_t size);

/* A reader of a stream. Without `validate`, which may be NULL, another encoding is reported as
 * unknown words. Errors: YUT_ERROR_MEMORY.
 *
 * Every yut_read_* can give YUT_ERROR_INPUT, YUT_ERROR_IO or YUT_ERROR_MEMORY, and then gives the
 * same on each later call with that reader. */
YUT_API yut_status yut_reader_new(yut_read_fn read, void *context, yut_validate_fn validate,
                                  yut_reader **reader);

/* The same for text in memory, which must outlive the reader. */
YUT_API yut_status yut_reader_from_text(const char *text, size_t size, yut_validate_fn validate,
                                        yut_reader **reader);

/* Frees a reader, and its error. */
YUT_API void yut_reader_free(yut_reader *reader);

/* The rules whose throws yut_read_case and yut_read_throws accept; at first, the contest's. */
YUT_API void yut_reader_set_rules(yut_reader *reader, const yut_rules *rules);

/* Makes those two read "?" as YUT_FORGOTTEN, for the log of a board check. */
YUT_API void yut_reader_allow_forgotten(yut_reader *reader);

/* The cause of YUT_ERROR_INPUT, or NULL if there has been none. */
YUT_API const yut_error *yut_reader_error(const yut_reader *reader);

/* The next case in the contest's format, or YUT_END after the last. question->throws lasts until
 * the reader's next use. */
YUT_API yut_status yut_read_case(yut_reader *reader, yut_case *question);

/* The next `count` rolls, which end a line, or YUT_END after the last. Also YUT_ERROR_ARGUMENT if
 * `count` is 0. */
YUT_API yut_status yut_read_dice_case(yut_reader *reader, int *rolls, size_t count);

/* The next position, or YUT_END after the last. It is a line as yut_write_full_position gives it,
 * and then any throws to make: ";throw=yut,gae". The team written first becomes A. The caller frees
 * it. */
YUT_API yut_status yut_read_position(yut_reader *reader, const yut_rules *rules,
                                     yut_position **position);

/* All the input as a rule set's name. */
YUT_API yut_status yut_read_rules(yut_reader *reader, const yut_rules **rules);

/* All the input as throws that one team makes in a row. After an error, none has been made. */
YUT_API yut_status yut_read_throws_into(yut_reader *reader, yut_position *position);

/* All the input as a list of throws, which may be empty. More than `room` is bad input. */
YUT_API yut_status yut_read_throws(yut_reader *reader, yut_throw *throws, size_t room,
                                   size_t *count);

/* The same for squares. */
YUT_API yut_status yut_read_squares(yut_reader *reader, int *squares, size_t room, size_t *count);

/* The same for rolls of the die. */
YUT_API yut_status yut_read_rolls(yut_reader *reader, int *rolls, size_t room, size_t *count);

/* The same for a dice plan: the numbers of pieces, from 1 to `pieces`. */
YUT_API yut_status yut_read_plan(yut_reader *reader, int pieces, int *plan, size_t room,
                                 size_t *count);

#endif
