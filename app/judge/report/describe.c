/* Fills in the sentence that tells a mistake. */
#include "judge/fit/diagnose.h"

#include <stdio.h>
#include <string.h>

enum { WORDS_ROOM = 512, NUMBER_ROOM = 12 };

extern const yut_message_entry mistake_messages[];

/* Strings that last to the end of the enclosing block. */
#define ROOM ((char[WORDS_ROOM]){0})
#define DIGITS(value) digits((char[NUMBER_ROOM]){0}, value)

static const char *digits(char out[NUMBER_ROOM], int value) {
    snprintf(out, NUMBER_ROOM, "%d", value);
    return out;
}

/* The message "AREA.NAME", with up to three arguments. */
static const char *words(char out[WORDS_ROOM], yut_language language, const char *area,
                         const char *name, const char *first, const char *second,
                         const char *third) {
    static const yut_message_entry *const LISTS[] = {mistake_messages, NULL};
    char key[MISTAKE_ID_ROOM];
    snprintf(key, sizeof key, "%s.%.*s", area, (int)strcspn(name, ":"), name);
    yut_format(out, WORDS_ROOM, language, yut_message_from(LISTS, language, key),
               (const char *[]){first, second, third}, 3);
    return out;
}

static const char *place_words(char out[WORDS_ROOM], yut_language language, test_set set,
                               int place) {
    if (place == NO_SQUARE) return words(out, language, "spot", "junction", "", "", "");
    if (set == SET_DICE)
        return words(out, language, "lane", yut_dice_square_name(place),
                     DIGITS(yut_dice_square_points(place)), "", "");
    const char *name = place == YUT_WAITING    ? "waiting"
                       : place == YUT_FINISHED ? "finished"
                       : place == TWIN         ? "twin"
                                               : "square";
    return words(out, language, "spot", name, DIGITS(real_place(place)), "", "");
}

static const char *value_words(char out[WORDS_ROOM], yut_language language, test_set set,
                               const finding *one) {
    const mistake *what = &one->what;
    if (what->kind < WRONG_SCORE || what->kind == FALSE_COLLISION)
        return place_words(out, language, set, what->value);
    if (what->kind == MISREAD_THROW) return yut_throw_name(YUT_ENGLISH, throw_of(what->steps));
    if (what->kind == TEAM_UNCHECKED) return what->value ? "B" : "A";
    if (what->kind == MICROSOFT_ONLY) return one->quote;
    if (what->kind != SQUARES_STORED_PER_LANE) return digits(out, what->value);
    for (int fives = 0, used = 0; what->value >> fives; fives++)
        if (what->value & bit(fives))
            used += snprintf(out + used, (size_t)(WORDS_ROOM - used), "%s%d", used ? ", " : "",
                             5 * fives);
    return out;
}

/* Which pieces it holds for; empty if it holds for all. */
static const char *lane_words(char out[WORDS_ROOM], yut_language language, test_set set,
                              const mistake *one) {
    bool both_ways = one->details & BOTH_WAYS;
    const char *scope = one->mover && one->stander ? (both_ways ? "between" : "pair")
                        : one->stander             ? "stander"
                                                   : "mover";
    if (!one->mover && !one->stander && !both_ways) return "";
    if (!one->mover && !one->stander) scope = "any";
    if (one->mover && !one->stander && both_ways) scope = "mover-both-ways";
    return words(out, language, "scope", scope,
                 words(ROOM, language, "by", lane_name(set, one->mover), "", "", ""),
                 words(ROOM, language, "by", lane_name(set, one->stander), "", "", ""), "");
}

const char *describe_finding(char *out, size_t room, yut_language language, test_set set,
                             const finding *one) {
    const mistake *what = &one->what;
    const char *said = words(ROOM, language, "mistake", mistake_name(what->kind),
                             place_words(ROOM, language, set, what->square),
                             value_words(ROOM, language, set, one), DIGITS(what->steps));
    const char *lanes = lane_words(ROOM, language, set, what);
    snprintf(out, room, "%s%s%s", said, *lanes ? " " : "", lanes);
    return out;
}
