/* The sentences of the dice puzzle. */
#include "text/catalogue.h"

#include <string.h>

enum { DICE_NAME_ROOM = 48 };

/* "west:13" becomes the message "lane.west" with 13 filled in. */
static const char *dice_square_text(char *room, yut_language language, int square) {
    const char *name = yut_dice_square_name(square);
    if (!name) return "?";
    char key[DICE_NAME_ROOM] = "lane.";
    strncat(key, name, strcspn(name, ":"));
    yut_text text = yut_text_start(room, DICE_NAME_ROOM, language);
    ADD_MESSAGE(&text, key, NUMBER(yut_dice_square_points(square)));
    return room;
}

static void add_dice_move(yut_text *text, const char *key, const yut_dice_move *move, size_t turn) {
    char from[DICE_NAME_ROOM], to[DICE_NAME_ROOM];
    ADD_MESSAGE(text, key, NUMBER(move->roll), NUMBER(move->piece),
                dice_square_text(from, text->language, move->from),
                dice_square_text(to, text->language, move->to), NUMBER(move->points), NUMBER(turn));
}

size_t yut_describe_dice_move(char *out, size_t room, yut_language language,
                              const yut_dice_move *move) {
    yut_text text = yut_text_start(out, room, language);
    add_dice_move(&text, "dice.move", move, 0);
    return text.length;
}

size_t yut_describe_dice_fault(char *out, size_t room, yut_language language,
                               const yut_dice_play *play) {
    yut_text text = yut_text_start(out, room, language);
    if (play->fault == YUT_DICE_INCOMPLETE)
        ADD_MESSAGE(&text, "dice.incomplete", NUMBER(play->move_count + 1));
    else if (play->fault && play->move_count)
        add_dice_move(&text, play->fault == YUT_DICE_OCCUPIED ? "dice.occupied" : "dice.at-goal",
                      &play->moves[play->move_count - 1], play->move_count);
    return text.length;
}
