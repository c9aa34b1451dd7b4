/* What never changes: names, rule sets and both boards. */
#include "host.h"

static void put_rules(const yut_rules *rules) {
    size_t count;
    const yut_throw *throws = yut_rules_throws(rules, &count);
    open_object(NULL);
    put_name("name", yut_rules_name(rules));
    put_flag("backdo", yut_rules_has(rules, YUT_RULE_BACKDO));
    put_flag("bank", yut_rules_has(rules, YUT_RULE_BANK));
    put_flag("freeShortcuts", yut_rules_has(rules, YUT_RULE_FREE_SHORTCUTS));
    put_flag("bonusTwice", yut_rules_has(rules, YUT_RULE_BONUS_TWICE));
    put_flag("nak", yut_rules_allow(rules, YUT_NAK));
    put_throws("throws", throws, count);
    close_value();
}

static void put_point(yut_point point) {
    put_number("x", point.x);
    put_number("y", point.y);
}

static void put_board(void) {
    yut_segment lines[2 * YUT_SQUARES];
    size_t count = yut_board_lines(yut_rules_standard(), lines, sizeof lines / sizeof *lines);
    open_object("board");
    put_number("size", YUT_GRID);
    open_list("squares");
    for (int square = 0; square < YUT_SQUARES; square++) {
        open_object(NULL);
        put_point(yut_square_point(square));
        PUT_WORDS("name", yut_square_name, square);
        close_value();
    }
    close_value();
    open_list("lines");
    for (size_t i = 0; i < count; i++) {
        open_object(NULL);
        put_number("origin", lines[i].from);
        put_number("destination", lines[i].to);
        put_flag("shortcut", lines[i].shortcut);
        close_value();
    }
    close_value();
    close_value();
}

static void put_dice_board(void) {
    open_list("diceBoard");
    for (int square = YUT_DICE_START + 1; square < YUT_DICE_GOAL; square++) {
        open_object(NULL);
        put_name("name", yut_dice_square_name(square));
        put_point(yut_dice_square_point(square));
        put_number("points", yut_dice_square_points(square));
        put_name("next", yut_dice_square_name(yut_dice_destination(square, 1)));
        close_value();
    }
    close_value();
}

static void put_limits(void) {
    open_object("limits");
    put_number("pieces", YUT_MAX_PIECES);
    put_number("throws", YUT_MAX_THROWS);
    put_number("events", YUT_MAX_EVENTS);
    put_number("dicePieces", YUT_DICE_MAX_PIECES);
    put_number("diceRolls", YUT_DICE_MAX_ROLLS);
    put_number("diceFaces", YUT_DICE_FACES);
    close_value();
}

EXPORT(facts)(void) {
    put_name("version", yut_version());
    put_number("flat", YUT_DEFAULT_FLAT);
    put_limits();
    put_board();
    put_dice_board();
    open_list("rules");
    for (size_t i = 0; yut_rules_at(i); i++) put_rules(yut_rules_at(i));
    close_value();
    open_list("throws");
    for (yut_throw thrown = YUT_DO; yut_throw_name(YUT_ENGLISH, thrown); thrown++)
        PUT_WORDS(NULL, yut_throw_name, thrown);
    close_value();
    open_list("players");
    for (yut_player player = YUT_PLAYER_HUMAN; yut_player_name(player); player++)
        put_name(NULL, yut_player_name(player));
    close_value();
    return YUT_OK;
}

EXPORT(message)(const text *key) {
    PUT_WORDS("value", yut_message, key->at);
    return YUT_OK;
}

EXPORT(throw_chance)(size_t rules, yut_throw thrown, double flat) {
    put_number("value", yut_throw_chance(yut_rules_at(rules), thrown, flat));
    return YUT_OK;
}

EXPORT(toss)(size_t rules, double flat, uint64_t seed, double index) {
    unsigned flat_sides;
    yut_throw thrown = yut_toss(yut_rules_at(rules), flat, seed, (uint64_t)index, &flat_sides);
    put_name("throw", yut_throw_name(YUT_ENGLISH, thrown));
    open_list("flatSides");
    for (int stick = 0; stick < YUT_STICKS; stick++) put_flag(NULL, flat_sides >> stick & 1);
    close_value();
    return YUT_OK;
}
