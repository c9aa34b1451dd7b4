/* Gives a log its tables and its timeline, and runs a search on them. */
#include "check/inquiry.h"

#include "base/memory.h"
#include "check/decide.h"
#include "check/explain/difference.h"

/* For a search that may give up, in states. */
enum { TRIAL_EFFORT = 4 << 20, TRIAL_EFFORT_A_THROW = 8 << 10 };

struct yut_kept_tables {
    yut_check_tables tables;
    yut_kept_tables *next;
};

bool yut_case_is_valid(const yut_rules *rules, const yut_case *question) {
    if (question->pieces < 1 || question->pieces > YUT_MAX_PIECES ||
        question->throw_count > YUT_MAX_THROWS)
        return false;
    for (size_t i = 0; i < question->throw_count; i++)
        if (question->throws[i] != YUT_FORGOTTEN && !yut_rules_allow(rules, question->throws[i]))
            return false;
    return yut_board_is_valid(&question->board, question->pieces);
}

static bool has_throw(const yut_case *question, yut_throw thrown) {
    for (size_t i = 0; i < question->throw_count; i++)
        if (question->throws[i] == thrown) return true;
    return false;
}

bool yut_key_matters(yut_rule key, const yut_case *question) {
    if (key == YUT_RULE_BACKDO || yut_keys[key].needs_backdo)
        return has_throw(question, YUT_BACKDO) || has_throw(question, YUT_FORGOTTEN);
    return key != YUT_RULE_NAK || has_throw(question, YUT_NAK);
}

/* Rule sets share tables if they differ only in keys that act on the hand, or on a Backdo that the
 * log lacks. So pieces have memories, and twice the formations, only where that can matter. */
static const yut_rules *rules_for_tables(const yut_rules *rules, const yut_case *question) {
    int values[RULE_KEYS];
    yut_values_of(rules, values);
    values[YUT_RULE_BANK] = values[YUT_RULE_BONUS_TWICE] = values[YUT_RULE_NAK] = 0;
    for (yut_rule key = 0; (int)key < RULE_KEYS; key++)
        if (values[key] && yut_keys[key].needs_backdo && !yut_key_matters(key, question))
            values[key] = 0;
    return yut_rules_of(values);
}

static void forget_newest_tables(yut_checker *checker) {
    yut_kept_tables *kept = checker->kept;
    checker->kept = kept->next;
    yut_check_tables_free(&kept->tables, &checker->work);
    yut_work_free(&checker->work, kept);
}

void yut_forget_tables(yut_checker *checker) {
    while (checker->kept) forget_newest_tables(checker);
}

/* NULL if the work failed. */
static const yut_check_tables *tables_for(yut_checker *checker, const yut_rules *rules,
                                          int pieces) {
    for (const yut_kept_tables *kept = checker->kept; kept; kept = kept->next)
        if (kept->tables.formations.rules == rules && kept->tables.formations.pieces == pieces)
            return &kept->tables;
    yut_kept_tables *made = yut_work_alloc(&checker->work, 1, sizeof *made);
    if (!made) return NULL;
    made->next = checker->kept;
    checker->kept = made;
    if (yut_check_tables_init(&made->tables, &checker->work, rules, pieces)) return &made->tables;
    forget_newest_tables(checker);
    return NULL;
}

bool yut_inquiry_begin(yut_inquiry *asked, yut_checker *checker, const yut_rules *rules,
                       const yut_case *question) {
    const yut_rules *moves = rules_for_tables(rules, question);
    *asked = (yut_inquiry){checker, tables_for(checker, moves, question->pieces)};
    return asked->tables &&
           yut_timeline_init(&asked->timeline, &checker->work, rules, question, false);
}

void yut_inquiry_end(yut_inquiry *asked) {
    yut_timeline_free(&asked->timeline, &asked->checker->work);
}

static bool search_for(yut_inquiry *asked, const yut_board *board, bool may_give_up,
                       yut_replay *game) {
    yut_work *work = &asked->checker->work;
    yut_search search = yut_search_start(work, asked->tables, &asked->timeline, board);
    uint64_t effort = TRIAL_EFFORT + TRIAL_EFFORT_A_THROW * asked->timeline.question->throw_count;
    if (game) search.game = yut_work_alloc(work, search.length + 1, sizeof *search.game);
    yut_answer answer = may_give_up ? yut_try_to_decide(&search, effort)
                                    : yut_decide(&search, asked->checker->replay_limit);
    if (answer == ANSWER_YES && search.game) yut_replay_game(&search, game);
    yut_work_free(work, search.game);
    yut_search_free(&search);
    return answer == ANSWER_YES;
}

/* A partial timeline may hold a game, but only a whole one can rule it out. */
bool yut_has_game(yut_inquiry *asked, const yut_board *board, yut_replay *game) {
    yut_timeline *timeline = &asked->timeline;
    yut_work *work = &asked->checker->work;
    if (timeline->is_partial) {
        if (search_for(asked, board, true, game)) return true;
        yut_timeline_free(timeline, work);
        yut_timeline_init(timeline, work, timeline->rules, timeline->question, true);
    }
    return work->status == YUT_OK && search_for(asked, board, false, game);
}

bool yut_finds_game_quickly(yut_inquiry *asked, const yut_board *board) {
    return search_for(asked, board, true, NULL);
}
