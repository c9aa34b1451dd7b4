/* Output for programs. */
#ifndef YUT_CLI_RENDER_JSON_H
#define YUT_CLI_RENDER_JSON_H

#include <jansson.h>
#include <yut/view.h>

/* Prints one line and releases the object. */
void print_json(json_t *object);

/* The same, for one with a number that needs more than the usual 15 digits. */
void print_json_to_digits(json_t *object, int digits);

/* Takes over `item`. */
void append_json(json_t *list, json_t *item);

/* Rounded as the plain output is. */
json_t *chance_json(double chance);
json_t *position_json(const yut_position *position);

/* Builds JSON from the library's descriptions. */
enum { MOST_NESTED = 8 };
typedef struct {
    yut_sink sink;
    json_t *open[MOST_NESTED]; /* the objects and lists being filled, the innermost last */
    int depth;
} json_sink;
json_sink sink_into(json_t *container);

/* ADD_VIEW(container, yut_view_move, position, move) appends a description to a list, or adds its
 * fields to an object. */
#define ADD_VIEW(container, view, ...)                                                             \
    do {                                                                                           \
        json_sink adapter = sink_into(container);                                                  \
        view(&adapter.sink, NULL, __VA_ARGS__);                                                    \
        require_ok(adapter.sink.status);                                                           \
    } while (0)

#endif
