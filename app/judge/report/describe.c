/* Fills in the sentences that tell a mistake, a slip or a sign. */
#include "judge/report/describe.h"

#include <stdio.h>
#include <string.h>

enum { NUMBER_ROOM = 12 };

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
    if (what->kind == WRONG_SCORE)
        return words(out, language, "value", one->has_open_value ? "open-points" : "points",
                     DIGITS(what->value), "", "");
    bool is_square =
        what->kind < WRONG_SCORE || what->kind == FALSE_COLLISION || what->kind == SLIP_ELSEWHERE;
    if (is_square && one->has_open_value)
        return words(out, language, "value", "open-square", "", "", "");
    if (what->kind == SLIP_POINTS) return digits(out, abs(what->value));
    if (is_square) return place_words(out, language, set, what->value);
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

static void add_sentence(char out[WORDS_ROOM], const char *sentence) {
    size_t used = strlen(out);
    if (*sentence) snprintf(out + used, WORDS_ROOM - used, " %s", sentence);
}

static const char *steps_words(char out[WORDS_ROOM], yut_language language, test_set set,
                               int steps) {
    if (set == SET_DICE)
        return words(out, language, "steps", steps ? "roll" : "any", DIGITS(steps), "", "");
    if (!steps) return words(out, language, "steps", "any", "", "", "");
    return words(out, language, "steps", "throw", yut_throw_name(language, throw_of(steps)), "",
                 "");
}

static const char *list_squares(char out[WORDS_ROOM], yut_language language, test_set set,
                                const slip_place *place, int first) {
    const char *separator = words(ROOM, language, "value", "or", "", "", "");
    size_t used = 0;
    for (int i = first; i < place->count; i++)
        used += (size_t)snprintf(out + used, WORDS_ROOM - used, "%s%s", used ? separator : "",
                                 place_words(ROOM, language, set, place->squares[i]));
    return out;
}

/* Such as "a 3 from outer 30". */
static const char *move_words(char out[WORDS_ROOM], yut_language language, test_set set,
                              const mistake *slip) {
    slip_place own = place_of(set, slip);
    const char *square = slip->also ? list_squares(ROOM, language, set, &own, 0)
                                    : place_words(ROOM, language, set, slip->square);
    const char *steps = steps_words(ROOM, language, set, slip->steps);
    const char *form = slip->details & ON_LANDING ? "onto" : "from";
    if (slip->square == NO_SQUARE) form = "anywhere";
    if (slip->details & BY_OVERSHOOT) form = slip->steps == 1 ? "exact" : "overshoot";
    return words(out, language, "moves", form, steps, square, DIGITS(slip->steps - 1));
}

static const char *slip_form(test_set set, const finding *one) {
    const mistake *slip = &one->what;
    if (slip->kind == SLIP_UNCHECKED && set != SET_DICE) return "slip-no-capture";
    if (slip->kind == SLIP_TURN && slip->value == ALWAYS_KEEPS) return "slip-keeps-turn";
    if (slip->kind == SLIP_TURN && slip->value == NOT_FOR_CAPTURE) return "slip-no-bonus";
    if (slip->kind == SLIP_SHIFTED && slip->value < 0) return "slip-shifted-back";
    if (slip->kind != SLIP_POINTS) return mistake_name(slip->kind);
    if (one->has_open_value) return slip->value > 0 ? "slip-some-more" : "slip-some-less";
    if (slip->value == -MOST_GAIN) return "slip-no-points";
    return slip->value > 0 ? mistake_name(slip->kind) : "slip-fewer-points";
}

static void describe_slip(char out[WORDS_ROOM], yut_language language, test_set set,
                          const finding *one) {
    static const struct {
        int detail;
        const char *name;
    } CONDITIONS[] = {
        {BY_A, "a"}, {BY_B, "b"}, {WHEN_CAPTURING, "capturing"}, {WITH_STACK, "stack"}};
    words(out, language, "mistake", slip_form(set, one),
          move_words(ROOM, language, set, &one->what), value_words(ROOM, language, set, one),
          place_words(ROOM, language, set, one->what.square));
    for (size_t i = 0; i < COUNT_OF(CONDITIONS); i++)
        if (one->what.details & CONDITIONS[i].detail)
            add_sentence(out, words(ROOM, language, "scope", CONDITIONS[i].name, "", "", ""));
}

const char *describe_finding(char out[WORDS_ROOM], yut_language language, test_set set,
                             const finding *one) {
    const mistake *what = &one->what;
    const slip_place *place = &one->where;
    if (one->is_vague)
        return words(out, language, "vague", "place", list_squares(ROOM, language, set, place, 0),
                     steps_words(ROOM, language, set, place->steps), "");
    if (is_slip(what))
        describe_slip(out, language, set, one);
    else
        words(out, language, "mistake", mistake_name(what->kind),
              place_words(ROOM, language, set, what->square), value_words(ROOM, language, set, one),
              DIGITS(what->steps));
    if (!one->has_open_lanes) add_sentence(out, lane_words(ROOM, language, set, what));
    int own_squares = place_of(set, what).count;
    if (is_slip(what) && place->count > own_squares)
        add_sentence(out, words(ROOM, language, "vague", "others",
                                list_squares(ROOM, language, set, place, own_squares), "", ""));
    return out;
}

const char *sign_name(sign which) {
    static const char *const NAMES[SIGNS] = {"same-answer",  "same-gap", "too-low",    "too-high",
                                             "low-and-high", "zero",     "no-one-move"};
    return NAMES[which];
}

const char *describe_sign(char out[WORDS_ROOM], yut_language language, test_set set,
                          const diagnosis *made, sign which) {
    bool is_by_puzzle = which == TOO_LOW || which == TOO_HIGH || which == LOW_AND_HIGH;
    const char *area = is_by_puzzle && set != SET_DICE ? "board-sign" : "sign";
    return words(out, language, area, sign_name(which), DIGITS(abs(made->gap)), "", "");
}
