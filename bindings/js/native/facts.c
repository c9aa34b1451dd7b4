/* What never changes: names, the keys of the rules, and both boards. */
#include "host.h"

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
    put_number("teams", YUT_MAX_TEAMS);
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
    yut_status status = YUT_OK;
    open_list("ruleKeys");
    for (yut_rule key = 0; yut_rule_name(key); key++)
        PUT_VIEW(status, NULL, yut_view_rule_key, key);
    close_value();
    open_list("throws");
    for (yut_throw thrown = YUT_DO; yut_throw_name(YUT_ENGLISH, thrown); thrown++)
        PUT_WORDS(NULL, yut_throw_name, thrown);
    close_value();
    open_list("players");
    for (yut_player player = YUT_PLAYER_HUMAN; yut_player_name(player); player++)
        put_name(NULL, yut_player_name(player));
    close_value();
    return status;
}

EXPORT(message)(const text *key) {
    PUT_WORDS("value", yut_message, key->at);
    return YUT_OK;
}
