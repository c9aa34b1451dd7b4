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

static void add_team(yut_text *text, const yut_position *position, yut_team team,
                     const char *separator) {
    for (int place = 0; place < PLACES; place++) {
        for (int n = yut_position_count(position, team, place); n > 0; n--, separator = ",") {
            yut_text_string(text, separator);
            yut_text_place(text, place);
        }
    }
}

static void add_places(yut_text *text, const yut_position *position) {
    add_team(text, position, position->turn, "");
    add_team(text, position, yut_other_team(position->turn), "/");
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
    if (yut_hand_owed(hand) == !yut_hand_bank(hand)) return;
    yut_text_string(text, ";owed=");
    yut_text_string(text, NUMBER(yut_hand_owed(hand)));
}

void yut_text_full_position(yut_text *text, const yut_position *position) {
    yut_position written = *position;
    yut_position_over(position, &written.turn);
    add_places(text, &written);
    add_hand(text, written.hand);
}

size_t yut_write_position(char *out, size_t room, const yut_position *position) {
    yut_text text = yut_text_start(out, room, YUT_ENGLISH);
    add_places(&text, position);
    return text.length;
}

size_t yut_write_full_position(char *out, size_t room, const yut_position *position) {
    yut_text text = yut_text_start(out, room, YUT_ENGLISH);
    yut_text_full_position(&text, position);
    return text.length;
}
