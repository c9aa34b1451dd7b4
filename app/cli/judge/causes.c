/* Mistakes in plain words, and the move where each matters. */
#include "cli/io/output.h"
#include "cli/judge/report.h"

enum { BRIEF_FINDINGS = 3 };

static void print_step(int number, const char *line) {
    printf("    %d. %s\n", number, line);
}

static void print_plan(const puzzle_case *one, const turning_point *point, int first) {
    int rolls[DICE_ROLLS], plan[DICE_ROLLS];
    yut_dice_play play;
    library_rolls(one, rolls);
    for (int i = 0; i < point->length; i++) plan[i] = point->pieces[i] + 1;
    require_ok(yut_dice_follow(YUT_DICE_CONTEST_PIECES, rolls, DICE_ROLLS, plan,
                               (size_t)point->length, &play));
    for (int i = first; i < (int)play.move_count; i++) {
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

static void print_game(const puzzle_case *one, const turning_point *point, int first) {
    yut_position *position;
    require_ok(yut_position_new(yut_rules_standard(), one->pieces, &position));
    for (int i = 0; i < point->length; i++) {
        char line[LINE_ROOM];
        play_from(position, point->starts[i], steps_at(one, i), line);
        if (i >= first) print_step(i + 1, line);
    }
    yut_position_free(position);
}

static void print_move(const finding *one, const puzzle_case *shown, bool in_full) {
    const turning_point *point = &one->where;
    if (!point->length) return;
    SAY(point->is_right_play ? "judge.matters-in-right-play" : "judge.matters-in-other-play",
        NUMBER(point->length));
    int first = in_full && !point->is_right_play ? 0 : point->length - 1;
    (is_dice_case(shown) ? print_plan : print_game)(shown, point, first);
}

static void print_words(test_set set, const finding *one) {
    char words[LINE_ROOM];
    SAY(one->is_alternative ? "judge.alternative" : "judge.likely",
        describe_finding(words, sizeof words, language, set, one));
    if (one->line) SAY("judge.source-line", NUMBER(one->line), one->quote);
}

static void print_no_cause(test_set set, const diagnosis *found) {
    text families = {0};
    for (mistake_family family = 0; family < FAMILIES; family++) {
        char key[MISTAKE_ID_ROOM];
        snprintf(key, sizeof key, "family.%s", family_name(family));
        if (found->ruled_out & bit(family))
            add_format(&families, "%s%s", families.count ? ", " : "", message(key));
    }
    SAY("judge.no-cause");
    SAY("judge.ruled-out", text_bytes(&families));
    free(families.items);
    if (found->errs_high && !found->errs_low)
        SAY(set == SET_DICE ? "judge.dice-high" : "judge.board-high");
    if (found->errs_low && !found->errs_high)
        SAY(set == SET_DICE ? "judge.dice-low" : "judge.board-low");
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
    if (found->rare_tries)
        SAY("judge.rare", NUMBER(found->rare_changes), NUMBER(found->rare_tries));
    if (found->findings.count && found->unexplained)
        SAY("judge.unexplained", NUMBER(found->unexplained));
    if (!in_full && found->findings.count > BRIEF_FINDINGS)
        SAY("judge.more-findings", NUMBER(found->findings.count - BRIEF_FINDINGS));
}

void print_mistakes(test_set set, const diagnosis *found, bool in_full) {
    if (found->findings.count || found->ruled_out) putchar('\n');
    if (found->findings.count)
        (in_full ? print_in_full : print_briefly)(set, found);
    else if (found->ruled_out)
        print_no_cause(set, found);
}
