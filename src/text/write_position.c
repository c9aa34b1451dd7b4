/* A position on one line, as read_position.c reads it. */
#include "text/write.h"

#include "rules/position.h"
#include "text/words.h"

#include <string.h>

void yut_text_string(yut_text *text, const char *string) {
    yut_text_add(text, string, strlen(string));
}

void yut_text_place(yut_text *text, int place) {
    yut_text_string(text, place == YUT_WAITING ? "w" : place == YUT_FINISHED ? "f" : NUMBER(place));
}

static void add_team(yut_text *text, const yut_position *position, yut_team team) {
    const char *separator = "";
    for (int place = 0; place < BARE_PLACES; place++) {
        for (int n = yut_position_count(position, team, place); n > 0; n--) {
            int came_from = yut_position_came_from(position, place);
            yut_text_string(text, separator);
            yut_text_place(text, place);
            if (came_from != YUT_NO_MEMORY) ADD_MESSAGE(text, "@{0}", NUMBER(came_from));
            separator = ",";
        }
    }
}

static void add_hand(yut_text *text, yut_hand hand) {
    static const yut_throw AS_THROWN[THROW_KINDS] = {YUT_YUT, YUT_MO,  YUT_DO,
                                                     YUT_GAE, YUT_GUL, YUT_BACKDO};
    const char *separator = ";bank=";
    for (int i = 0; i < THROW_KINDS; i++) {
        for (int n = yut_hand_held(hand, AS_THROWN[i]); n > 0; n--, separator = ",") {
            yut_text_string(text, separator);
            yut_text_string(text, yut_throw_word(AS_THROWN[i]));
        }
    }
    int usually_owed = yut_hand_bank(hand) ? 0 : 1;
    if (yut_hand_owed(hand) != usually_owed)
        ADD_MESSAGE(text, ";owed={0}", NUMBER(yut_hand_owed(hand)));
}

void yut_text_position(yut_text *text, const yut_position *position) {
    yut_position written = *position;
    yut_position_over(position, &written.turn);
    for (int turns = 0; turns < written.teams; turns++) {
        if (turns) yut_text_string(text, "/");
        add_team(text, &written, yut_team_after(&written, turns));
    }
    add_hand(text, written.hand);
}

size_t yut_write_full_position(char *out, size_t room, const yut_position *position) {
    yut_text text = yut_text_start(out, room, YUT_ENGLISH);
    yut_text_position(&text, position);
    return text.length;
}
