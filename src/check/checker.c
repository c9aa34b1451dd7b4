/* The public face of the board check: it validates a case, keeps the tables from one case to the
 * next, and puts to the stages the questions that an answer and its explanation need. */
#include "base/memory.h"
#include "check/decide.h"
#include "check/explain/difference.h"
#include "check/explain/verdict.h"

#include <stdlib.h>

/* Each leaves room under its round figure for the program and its input. */
static const uint64_t DEFAULT_MEMORY = 1900 * 1000 * 1000,
                      LARGER_DEFAULT_MEMORY = 3900 * 1000 * (uint64_t)1000;

/* For a search that may give up, in states. */
enum { TRIAL_EFFORT = 4 << 20, TRIAL_EFFORT_A_THROW = 8 << 10 };

/* Only two of the choices change the moves. */
enum { MOVE_RULE_SETS = 4 };

struct yut_checker {
    const yut_rules *rules;
    yut_work work;
    uint64_t replay_limit;
    yut_check_tables tables[MOVE_RULE_SETS][YUT_MAX_PIECES]; /* built on first use */
};

/* One log under one rule set. */
typedef struct {
    yut_checker *checker;
    const yut_check_tables *tables;
    yut_timeline timeline;
} inquiry;

yut_status yut_checker_new(const yut_rules *rules, const yut_options *options,
                           yut_checker **checker) {
    yut_work work;
    *checker = NULL;
    if (!rules || yut_work_init(&work, options, DEFAULT_MEMORY) != YUT_OK)
        return YUT_ERROR_ARGUMENT;
    uint64_t replay_limit = work.options.max_memory ? work.limit : LARGER_DEFAULT_MEMORY;
    if (yut_has(rules, YUT_RULE_BANK)) work.limit = replay_limit;
    *checker = malloc(sizeof **checker);
    if (!*checker) return YUT_ERROR_MEMORY;
    **checker = (yut_checker){rules, work, replay_limit};
    return YUT_OK;
}

static void free_tables(yut_checker *checker) {
    for (int set = 0; set < MOVE_RULE_SETS; set++)
        for (int i = 0; i < YUT_MAX_PIECES; i++)
            yut_check_tables_free(&checker->tables[set][i], &checker->work);
}

void yut_checker_free(yut_checker *checker) {
    if (checker) free_tables(checker);
    free(checker);
}

static bool is_valid(const yut_rules *rules, const yut_case *question) {
    if (question->pieces < 1 || question->pieces > YUT_MAX_PIECES ||
        question->throw_count > YUT_MAX_THROWS)
        return false;
    for (size_t i = 0; i < question->throw_count; i++)
        if (question->throws[i] != YUT_FORGOTTEN && !yut_rules_allow(rules, question->throws[i]))
            return false;
    return yut_board_is_valid(&question->board, question->pieces);
}

/* False if the work failed; end it either way. */
static bool begin_inquiry(inquiry *asked, yut_checker *checker, const yut_rules *rules,
                          const yut_case *question) {
    int set = 2 * yut_has(rules, YUT_RULE_BACKDO) + yut_has(rules, YUT_RULE_FREE_SHORTCUTS);
    yut_check_tables *tables = &checker->tables[set][question->pieces - 1];
    *asked = (inquiry){checker, tables};
    if (tables->facts || yut_check_tables_init(tables, &checker->work, rules, question->pieces))
        return yut_timeline_init(&asked->timeline, &checker->work, rules, question, false);
    yut_check_tables_free(tables, &checker->work);
    return false;
}

static void end_inquiry(inquiry *asked) {
    yut_timeline_free(&asked->timeline, &asked->checker->work);
}

/* Whether a game ends on `board`, or lasts at all if that is NULL. `game` may be NULL. */
static yut_answer search_for(inquiry *asked, const yut_board *board, bool may_give_up,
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
    return answer;
}

/* A partial timeline may hold a game, but only a whole one can rule it out. */
static bool has_game(inquiry *asked, const yut_board *board, yut_replay *game) {
    yut_timeline *timeline = &asked->timeline;
    if (timeline->is_partial) {
        if (search_for(asked, board, true, game) == ANSWER_YES) return true;
        end_inquiry(asked);
        yut_timeline_init(timeline, &asked->checker->work, timeline->rules, timeline->question,
                          true);
    }
    return asked->checker->work.status == YUT_OK &&
           search_for(asked, board, false, game) == ANSWER_YES;
}

yut_status yut_check(yut_checker *checker, const yut_case *question, bool *possible) {
    if (!is_valid(checker->rules, question)) return YUT_ERROR_ARGUMENT;
    inquiry asked = {checker};
    checker->work.status = YUT_OK;
    bool found = yut_shared_square(&question->board) < 0 &&
                 begin_inquiry(&asked, checker, checker->rules, question) &&
                 has_game(&asked, &question->board, NULL);
    end_inquiry(&asked);
    if (checker->work.status == YUT_OK) *possible = found;
    return checker->work.status;
}

static void explain(inquiry *asked, const yut_case *question, yut_verdict *verdict) {
    yut_work *work = &asked->checker->work;
    bool shared = yut_shared_square(&question->board) >= 0;
    verdict->nearest.exact = true;
    if (!shared && has_game(asked, &question->board, &verdict->game)) return;
    bool lasts = work->status == YUT_OK && has_game(asked, NULL, NULL);
    verdict->reason = lasts ? YUT_REASON_UNREACHABLE : YUT_REASON_GAME_OVER;
    if (shared) verdict->reason = YUT_REASON_SHARED_SQUARE;
    if (lasts) verdict->nearest = yut_find_nearest(work, asked->tables, &asked->timeline);
}

static void try_other_rules(yut_checker *checker, const yut_case *question, yut_verdict *verdict) {
    yut_work *work = &checker->work;
    for (yut_rule choice = 0; (int)choice < ONE_BIT_KEYS && work->status == YUT_OK; choice++) {
        const yut_rules *rules =
            yut_rules_with(checker->rules, choice, !yut_has(checker->rules, choice));
        inquiry asked = {checker};
        if (is_valid(rules, question) && begin_inquiry(&asked, checker, rules, question) &&
            search_for(&asked, &question->board, true, NULL) == ANSWER_YES)
            verdict->other_rules[verdict->other_rule_count++] = rules;
        end_inquiry(&asked);
        yut_work_forgive_memory(work);
    }
    /* A caller's limit is for the cases to come, and not for rules that were not asked for. */
    if (work->options.max_memory) free_tables(checker);
}

yut_status yut_check_explain(yut_checker *checker, const yut_case *question,
                             yut_verdict **verdict) {
    *verdict = NULL;
    if (!is_valid(checker->rules, question)) return YUT_ERROR_ARGUMENT;
    yut_verdict *made = yut_verdict_new(checker->rules, question->throw_count);
    if (!made) return YUT_ERROR_MEMORY;
    inquiry asked;
    checker->work.status = YUT_OK;
    if (begin_inquiry(&asked, checker, checker->rules, question)) explain(&asked, question, made);
    end_inquiry(&asked);
    if (made->reason != YUT_REASON_NONE && made->reason != YUT_REASON_SHARED_SQUARE)
        try_other_rules(checker, question, made);
    if (checker->work.status == YUT_OK)
        *verdict = made;
    else
        free(made);
    return checker->work.status;
}
