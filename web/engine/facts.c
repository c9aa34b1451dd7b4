/* What never changes: the messages, both boards, the throws and the limits. */
#include "values.h"

#define PUT_NAME(key, lookup, of) put_words(key, lookup(YUT_ENGLISH, of), lookup(YUT_KOREAN, of))

static const char *page_message(yut_language language, const char *key) {
    return yut_message_from((const yut_message_entry *const[]){page_messages, NULL}, language, key);
}

EXPORT(message)(const bytes *key) {
    PUT_NAME("text", page_message, key->at);
    return YUT_OK;
}

static void open_square(int place, yut_point point, int label, int next) {
    open_object(NULL);
    put_number("place", place);
    put_number("x", point.x);
    put_number("y", point.y);
    put_number("label", label);
    put_number("next", next);
}

static void open_layout(const char *key, int start, int end, int most_pieces) {
    open_object(key);
    put_number("start", start);
    put_number("end", end);
    put_number("mostPieces", most_pieces);
    open_list("squares");
}

static void put_yut_layout(const yut_rules *rules) {
    open_layout("yut", YUT_WAITING, YUT_FINISHED, YUT_MAX_PIECES);
    for (int square = 0; square < YUT_SQUARES; square++) {
        int next;
        yut_route(rules, square, YUT_DO, &next, 1);
        open_square(square, yut_square_point(square), square, next);
        PUT_NAME("name", yut_square_name, square);
        close_value();
    }
    close_value();
    close_value();
}

static void put_dice_layout(void) {
    open_layout("dice", YUT_DICE_START, YUT_DICE_GOAL, YUT_DICE_MAX_PIECES);
    for (int square = YUT_DICE_START + 1; square < YUT_DICE_GOAL; square++) {
        open_square(square, yut_dice_square_point(square), yut_dice_square_points(square),
                    yut_dice_destination(square, 1));
        close_value();
    }
    close_value();
    close_value();
}

/* One way for the sticks to show a throw, found by tossing them. */
static unsigned sticks_showing(const yut_rules *rules, yut_throw thrown) {
    unsigned flat_sides;
    for (uint64_t i = 0; yut_toss(rules, YUT_DEFAULT_FLAT, 0, i, &flat_sides) != thrown;) i++;
    return flat_sides;
}

EXPORT(facts)(void) {
    const yut_rules *rules = yut_rules_standard();
    size_t count;
    const yut_throw *throws = yut_rules_throws(rules, &count);
    put_yut_layout(rules);
    put_dice_layout();
    open_list("throws");
    for (size_t i = 0; i < count; i++) {
        open_object(NULL);
        put_number("thrown", throws[i]);
        put_number("sticks", sticks_showing(rules, throws[i]));
        PUT_NAME("name", yut_throw_name, throws[i]);
        close_value();
    }
    close_value();
    put_number("diceFaces", YUT_DICE_FACES);
    put_number("contestPieces", YUT_DICE_CONTEST_PIECES);
    put_number("contestRolls", YUT_DICE_CONTEST_ROLLS);
    return YUT_OK;
}
