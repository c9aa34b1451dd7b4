/* Mistakes in plain words, and the move where each matters. */
#include "cli/output.h"
#include "judge/report/report.h"

#include <string.h>

static const char *place_text(char out[LINE_ROOM], test_set set, int place) {
    if (place == NO_SQUARE) return "";
    if (set == SET_DICE) {
        const char *name = yut_dice_square_name(place);
        char key[32];
        snprintf(key, sizeof key, "lane.%.*s", (int)strcspn(name, ":"), name);
        return phrase_text(out, LINE_ROOM, PHRASE(key, NUMBER(yut_dice_square_points(place))));
    }
    const char *key = place == YUT_WAITING    ? "judge.place-waiting"
                      : place == YUT_FINISHED ? "judge.place-finished"
                      : place == TWIN         ? "judge.place-twin"
                                              : "judge.place";
    return phrase_text(out, LINE_ROOM, PHRASE(key, NUMBER(real_place(place))));
}

/* Each message gets the square, the wrong value and the steps, and uses those that it needs. */
static void print_mistake(const char *frame, test_set set, const mistake *one) {
    char key[MISTAKE_ID_ROOM], square[LINE_ROOM], target[LINE_ROOM];
    snprintf(key, sizeof key, "mistake.%s", mistake_name(one->kind));
    const char *value = NUMBER(one->value);
    if (is_table_entry(one) && one->kind != WRONG_SCORE)
        value = place_text(target, set, one->value);
    SAY(frame, TEXT(key, place_text(square, set, one->square), value, NUMBER(one->steps)));
}

static void print_step(int number, const char *line) {
    printf("    %d. %s\n", number, line);
}

static void print_plan(const puzzle_case *one, const turning_point *point) {
    int rolls[DICE_ROLLS], plan[DICE_ROLLS];
    yut_dice_play play;
    library_rolls(one, rolls);
    for (int i = 0; i < point->length; i++) plan[i] = point->pieces[i] + 1;
    require_ok(yut_dice_follow(YUT_DICE_CONTEST_PIECES, rolls, DICE_ROLLS, plan,
                               (size_t)point->length, &play));
    for (int i = point->is_right_play ? point->length - 1 : 0; i < (int)play.move_count; i++) {
        char line[LINE_ROOM];
        bool is_illegal = play.fault == YUT_DICE_OCCUPIED || play.fault == YUT_DICE_AT_GOAL;
        if (is_illegal && i + 1 == point->length) {
            yut_describe_dice_fault(line, sizeof line, language, &play);
            printf("    %s\n", line);
        } else {
            yut_describe_dice_move(line, sizeof line, language, &play.moves[i]);
            print_step(i + 1, line);
        }
    }
}

/* Plays the move from `start` and describes it, or says that the game has ended. */
static void play_from(yut_position *position, int start, int steps, char line[LINE_ROOM]) {
    yut_move moves[MOST_PIECES];
    phrase_text(line, LINE_ROOM, PHRASE("judge.game-over"));
    if (yut_position_throw(position, throw_of(steps)) != YUT_OK) return;
    size_t count = yut_position_moves(position, moves, MOST_PIECES);
    for (size_t i = 0; i < MIN(count, MOST_PIECES); i++) {
        if (moves[i].from != start) continue;
        yut_describe_move(line, LINE_ROOM, language, &moves[i]);
        require_ok(yut_position_play(position, &moves[i]));
    }
}

static void print_game(const puzzle_case *one, const turning_point *point) {
    yut_position *position;
    require_ok(yut_position_new(yut_rules_standard(), one->pieces, &position));
    for (int i = 0; i < point->length; i++) {
        char line[LINE_ROOM];
        play_from(position, point->starts[i], steps_at(one, i), line);
        if (!point->is_right_play || i + 1 == point->length) print_step(i + 1, line);
    }
    yut_position_free(position);
}

static void print_finding(test_set set, const finding *one, const puzzle_case *shrunk) {
    if (!one->is_alternative) putchar('\n');
    print_mistake(one->is_alternative ? "judge.alternative" : "judge.likely", set, &one->what);
    if (one->telling) SAY("judge.evidence", NUMBER(one->agreeing), NUMBER(one->telling));
    if (!one->where.length) return;
    SAY(one->where.is_right_play ? "judge.matters-in-right-play" : "judge.matters-in-other-play",
        NUMBER(one->where.length));
    (set == SET_DICE ? print_plan : print_game)(shrunk, &one->where);
}

void print_mistakes(test_set set, const judgement *result) {
    const diagnosis *found = &result->mistakes;
    for (size_t i = 0; i < found->findings.count; i++)
        print_finding(set, &found->findings.items[i], result->failure.file.cases);
    if (found->findings.count && found->unexplained)
        printf("\n%s\n", TEXT("judge.unexplained", NUMBER(found->unexplained)));
}
