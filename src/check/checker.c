#include "check/decide.h"
#include "check/difference.h"
#include "check/nearest.h"
#include "rules/position.h"

#include <stdlib.h>

/* Each leaves room under its round figure for the program and its input. */
static const uint64_t DEFAULT_MEMORY = 1900 * 1000 * 1000,
                      DEFAULT_REPLAY_MEMORY = 3900 * 1000 * (uint64_t)1000;

struct yut_checker {
    const yut_rules *rules;
    yut_work work;
    uint64_t replay_limit;
    yut_check_tables tables[YUT_MAX_PIECES + 1]; /* by pieces; built on first use */
};

struct yut_verdict {
    yut_reason reason;
    yut_nearest nearest;
    size_t move_count;
    yut_move moves[];
};

yut_status yut_checker_new(const yut_rules *rules, const yut_options *options,
                           yut_checker **checker) {
    yut_work work;
    *checker = NULL;
    if (rules != yut_rules_standard() || yut_work_init(&work, options, DEFAULT_MEMORY) != YUT_OK)
        return YUT_ERROR_ARGUMENT;
    *checker = malloc(sizeof **checker);
    if (!*checker) return YUT_ERROR_MEMORY;
    **checker = (yut_checker){
        rules, work, .replay_limit = work.options.max_memory ? work.limit : DEFAULT_REPLAY_MEMORY};
    return YUT_OK;
}

void yut_checker_free(yut_checker *checker) {
    if (!checker) return;
    for (int pieces = 1; pieces <= YUT_MAX_PIECES; pieces++)
        yut_check_tables_free(&checker->tables[pieces], &checker->work);
    free(checker);
}

static bool is_valid(const yut_rules *rules, const yut_case *question) {
    if (question->pieces < 1 || question->pieces > YUT_MAX_PIECES ||
        question->throw_count > YUT_MAX_THROWS)
        return false;
    for (size_t i = 0; i < question->throw_count; i++)
        if (!yut_rules_allow(rules, question->throws[i])) return false;
    return yut_board_is_valid(&question->board, question->pieces);
}

/* NULL if the work failed. */
static const yut_check_tables *tables_for(yut_checker *checker, int pieces) {
    yut_check_tables *tables = &checker->tables[pieces];
    if (tables->facts || yut_check_tables_init(tables, &checker->work, checker->rules, pieces))
        return tables;
    yut_check_tables_free(tables, &checker->work);
    return NULL;
}

/* Whether a game ends on `board`, or lasts at all if that is NULL. `game` may be NULL. */
static bool has_game(yut_checker *checker, const yut_case *question, const yut_board *board,
                     yut_state *game) {
    const yut_check_tables *tables = tables_for(checker, question->pieces);
    if (!tables) return false;
    yut_search search;
    yut_answer answer = ANSWER_UNKNOWN;
    if (yut_search_init(&search, &checker->work, tables, question, board)) {
        search.game = game;
        answer = yut_decide(&search, checker->replay_limit);
    }
    yut_search_free(&search);
    return answer == ANSWER_YES;
}

yut_status yut_check(yut_checker *checker, const yut_case *question, bool *possible) {
    if (!is_valid(checker->rules, question)) return YUT_ERROR_ARGUMENT;
    checker->work.status = YUT_OK;
    bool found = yut_shared_square(&question->board) < 0 &&
                 has_game(checker, question, &question->board, NULL);
    if (checker->work.status == YUT_OK) *possible = found;
    return checker->work.status;
}

static bool stands_as(const yut_position *position, yut_state state) {
    for (uint32_t team = 0; team < 2; team++)
        if (yut_formation_of(position->sides[team], position->pieces) !=
            yut_state_formation(state, team))
            return false;
    return true;
}

/* The moves come from the rules themselves, so the replay is legal whatever the search did. */
static void list_moves(const yut_formations *formations, const yut_case *question,
                       const yut_state *game, yut_verdict *verdict) {
    yut_position position = yut_position_start(formations->rules, formations->pieces);
    for (size_t moment = 0; moment < question->throw_count; moment++) {
        yut_step legal[MAX_MOVES];
        position = yut_after_throw(&position, question->throws[moment]);
        for (int i = yut_legal_steps(&position, legal); i-- > 0;) {
            yut_position next = yut_after_step(&position, legal[i]);
            if (!stands_as(&next, game[moment + 1])) continue;
            verdict->moves[verdict->move_count++] = yut_move_of(&position, legal[i]);
            position = next;
            break;
        }
    }
}

static bool find_game(yut_checker *checker, const yut_case *question, yut_verdict *verdict) {
    yut_state *game = yut_work_alloc(&checker->work, question->throw_count + 1, sizeof *game);
    bool found = game && has_game(checker, question, &question->board, game);
    if (found) list_moves(&checker->tables[question->pieces].formations, question, game, verdict);
    yut_work_free(&checker->work, game);
    return found;
}

static void explain(yut_checker *checker, const yut_case *question, yut_verdict *verdict) {
    bool shared = yut_shared_square(&question->board) >= 0;
    verdict->nearest.exact = true;
    if (!shared && find_game(checker, question, verdict)) return;
    bool lasts = checker->work.status == YUT_OK && has_game(checker, question, NULL, NULL);
    verdict->reason = shared  ? YUT_REASON_SHARED_SQUARE
                      : lasts ? YUT_REASON_UNREACHABLE
                              : YUT_REASON_GAME_OVER;
    if (lasts)
        verdict->nearest =
            yut_find_nearest(&checker->work, &checker->tables[question->pieces], question);
}

yut_status yut_check_explain(yut_checker *checker, const yut_case *question,
                             yut_verdict **verdict) {
    *verdict = NULL;
    if (!is_valid(checker->rules, question)) return YUT_ERROR_ARGUMENT;
    yut_verdict *made = calloc(1, sizeof *made + question->throw_count * sizeof *made->moves);
    if (!made) return YUT_ERROR_MEMORY;
    checker->work.status = YUT_OK;
    explain(checker, question, made);
    if (checker->work.status == YUT_OK)
        *verdict = made;
    else
        free(made);
    return checker->work.status;
}

void yut_verdict_free(yut_verdict *verdict) {
    free(verdict);
}

yut_reason yut_verdict_reason(const yut_verdict *verdict) {
    return verdict->reason;
}

const yut_move *yut_verdict_moves(const yut_verdict *verdict, size_t *count) {
    *count = verdict->move_count;
    return verdict->moves;
}

const yut_board *yut_verdict_nearest(const yut_verdict *verdict, size_t *count) {
    *count = verdict->nearest.count;
    return verdict->nearest.boards;
}

bool yut_verdict_nearest_exact(const yut_verdict *verdict) {
    return verdict->nearest.exact;
}
