/* Output for programs. */
#ifndef YUT_CLI_RENDER_JSON_H
#define YUT_CLI_RENDER_JSON_H

#include <jansson.h>
#include <yut/rules.h>

/* Prints one line and releases the object. */
void print_json(json_t *object);

/* The same, for one with a number that needs more than the usual 15 digits. */
void print_json_to_digits(json_t *object, int digits);

/* Takes over `item`. */
void append_json(json_t *list, json_t *item);
json_t *integers_json(const int *values, int count);

/* A square's number, "w" or "f". */
json_t *place_json(int place);

/* Rounded as the plain output is. */
json_t *chance_json(double chance);
json_t *position_json(const yut_position *position);

/* A legal move with what follows it, which is all that a program needs to play on. */
json_t *choice_json(const yut_position *position, const yut_move *move);

/* A move that cost something, with its position and the best move. */
json_t *costly_move_json(const yut_position *position, const yut_move *played, const yut_move *best,
                         double cost);

#endif
