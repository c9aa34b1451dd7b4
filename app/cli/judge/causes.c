/* Mistakes in plain words, and the move where each matters. */
#include "cli/io/output.h"
#include "cli/judge/report.h"
#include "cli/render/draw.h"
#include "judge/report/describe.h"

enum { BRIEF_FINDINGS = 3 };

static void print_step(int number, const char *line) {
    printf("    %d. %s\n", number, line);
}

/* An illegal move is drawn as it is about to be made, since the board cannot show it after. */
static void print_plan(const puzzle_case *one, const turning_point *point, int first, bool draws) {
    int rolls[DICE_ROLLS], plan[DICE_ROLLS];
    yut_dice_play play;
    library_rolls(one, rolls);
    for (int i = 0; i < point->length; i++) plan[i] = point->pieces[i] + 1;
    require_ok(yut_dice_follow(YUT_DICE_CONTEST_PIECES, rolls, DICE_ROLLS, plan,
                               (size_t)point->length, &play));
    bool is_illegal = play.fault == YUT_DICE_OCCUPIED || play.fault == YUT_DICE_AT_GOAL;
    int legal = (int)play.move_count - is_illegal;
    char line[LINE_ROOM];
    for (int i = first; i < legal; i++) {
        yut_describe_dice_move(line, sizeof line, language, &play.moves[i]);
        print_step(i + 1, line);
    }
    if (is_illegal) {
        yut_describe_dice_fault(line, sizeof line, language, &play);
        printf("    %s\n", line);
    }
    if (draws) draw_dice(YUT_DICE_CONTEST_PIECES, &play, (size_t)legal);
}

/* False if the game has ended. */
static bool play_from(yut_position *position, int start, int steps, yut_move *played) {
    yut_move moves[MOST_PIECES];
    if (yut_position_throw(position, throw_of(steps)) != YUT_OK) return false;
    size_t count = yut_position_moves(position, moves, MOST_PIECES);
    for (size_t i = 0; i < MIN(count, MOST_PIECES); i++) {
        *played = moves[i];
        if (played->from == start) return yut_position_play(position, played) == YUT_OK;
    }
    return false;
}

static void print_game(const puzzle_case *one, const turning_point *point, int first, bool draws) {
    yut_position *position;
    yut_move move;
    bool was_played = false;
    require_ok(yut_position_new(yut_rules_standard(), one->pieces, &position));
    for (int i = 0; i < point->length; i++) {
        was_played = play_from(position, point->starts[i], steps_at(one, i), &move);
        if (i >= first)
            print_step(i + 1, was_played ? MOVE_TEXT(yut_rules_standard(), &move)
                                         : message("judge.game-over"));
    }
    if (draws) draw_position(position, was_played ? &move : NULL);
    yut_position_free(position);
}

static void print_move(const finding *one, const puzzle_case *shown, bool in_full) {
    const turning_point *point = &one->turn;
    if (!point->length) return;
    SAY(heading_of_turn(point), NUMBER(point->length));
    int first = in_full && !point->is_right_play ? 0 : point->length - 1;
    (is_dice_case(shown) ? print_plan : print_game)(shown, point, first, one->where.effect);
}

static void print_words(test_set set, const finding *one) {
    char words[WORDS_ROOM];
    SAY(heading_of(one), describe_finding(words, language, set, one));
    if (one->line) SAY("judge.source-line", NUMBER(one->line), one->quote);
}

static void print_signs(test_set set, const diagnosis *found) {
    char words[WORDS_ROOM];
    int shown = 0;
    for (sign which = 0; which < SIGNS; which++) {
        if (!found->shows[which]) continue;
        if (!shown++) printf("\n%s\n", message("judge.no-cause"));
        printf("- %s\n", describe_sign(words, language, set, found, which));
    }
}

static void print_in_full(test_set set, const diagnosis *found) {
    for (size_t i = 0; i < found->findings.count; i++) {
        const finding *one = &found->findings.items[i];
        if (i && !one->is_alternative) putchar('\n');
        print_words(set, one);
        if (one->telling) SAY("judge.evidence", NUMBER(one->agreeing), NUMBER(one->telling));
        print_move(one, &found->shown, true);
    }
}

/* The first mistake is behind the input shown, so it comes last, with its move. */
static void print_briefly(test_set set, const diagnosis *found) {
    const finding *all = found->findings.items;
    size_t count = MIN(found->findings.count, BRIEF_FINDINGS), others = 1;
    while (others < count && all[others].is_alternative) others++;
    for (size_t i = 0; i < count; i++) print_words(set, &all[(others + i) % count]);
    print_move(all, &found->shown, false);
}

void print_caveats(const diagnosis *found, bool in_full) {
    if (found->was_cut_short) SAY("judge.cut-short");
    if (found->rare_tries)
        SAY("judge.rare", NUMBER(found->rare_changes), NUMBER(found->rare_tries));
    if (found->findings.count && found->unexplained)
        SAY("judge.unexplained", NUMBER(found->unexplained));
    if (!in_full && found->findings.count > BRIEF_FINDINGS)
        SAY("judge.more-findings", NUMBER(found->findings.count - BRIEF_FINDINGS));
}

void print_mistakes(test_set set, const diagnosis *found, bool in_full) {
    print_signs(set, found);
    if (!found->findings.count) return;
    putchar('\n');
    (in_full ? print_in_full : print_briefly)(set, found);
}
