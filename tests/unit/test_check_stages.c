/* Each stage of the board check alone, and each bound. */
#include "base/random.h"
#include "check/bridge.h"
#include "check/difference.h"
#include "check/guided.h"
#include "check/relaxation.h"
#include "check/sweep.h"
#include "support/cases.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { ROOM = 400 };
static yut_throw throws[ROOM];
static yut_state found[ROOM + 1];
static yut_work work;
static yut_check_tables tables;

static void use_pieces(int pieces) {
    yut_check_tables_free(&tables, &work);
    assert_int_equal(work.used, 0);
    assert_ok(yut_work_init(&work, NULL, UINT64_MAX));
    assert_true(yut_check_tables_init(&tables, &work, yut_rules_standard(), pieces));
}

static yut_side plain_side(const plain_game *game, int team) {
    int places[YUT_MAX_PIECES];
    for (int i = 0; i < game->pieces; i++) places[i] = game->at[team][i];
    return yut_side_of(places, game->pieces);
}

static yut_state state_of(const plain_game *game) {
    yut_side sides[2];
    for (int team = 0; team < 2; team++) sides[team] = plain_side(game, team);
    return yut_state_of(game->turn, yut_formation_of(sides[game->turn], game->pieces),
                        yut_formation_of(sides[!game->turn], game->pieces));
}

static void assert_found_is_a_game(const yut_case *question) {
    plain_game game = plain_start(question->pieces);
    assert_int_equal(found[0], state_of(&game));
    for (size_t moment = 0; moment < question->throw_count; moment++) {
        plain_game next = game;
        bool matches = false;
        for (int slot = 0; slot < question->pieces && !matches; slot++) {
            next = game;
            matches = plain_move(&next, slot, plain_steps(question->throws[moment])) &&
                      state_of(&next) == found[moment + 1];
        }
        assert_true(matches);
        game = next;
    }
    assert_true(plain_same_board(plain_board(&game), question->board));
}

typedef yut_answer stage_fn(yut_search *search);

static yut_answer run_stage(stage_fn *stage, const yut_case *question) {
    yut_search search;
    assert_true(yut_search_init(&search, &work, &tables, question, &question->board));
    memset(found, 0, sizeof found);
    search.game = found;
    yut_answer answer = stage(&search);
    yut_search_free(&search);
    assert_ok(work.status);
    if (answer == ANSWER_YES) assert_found_is_a_game(question);
    return answer;
}

/* Returns how many of the cases the stage answered. None of its answers may be wrong. */
static int compare_with_plain(stage_fn *stage, int pieces, int cases, int longest) {
    uint64_t seed = (uint64_t)pieces;
    int answered = 0;
    use_pieces(pieces);
    for (int i = 0; i < cases; i++) {
        yut_case question;
        do
            question =
                make_case(&seed, (case_kind)(i % CASE_KINDS), pieces,
                          (size_t)(longest - yut_random_below(&seed, longest / 2)), throws, NULL);
        while (yut_shared_square(&question.board) >= 0);
        yut_answer answer = run_stage(stage, &question);
        if (answer) assert_int_equal(answer == ANSWER_YES, plain_check(&question));
        answered += answer != ANSWER_UNKNOWN;
    }
    return answered;
}

static yut_answer exact_alone(yut_search *search) {
    yut_exact exact = yut_exact_start(search);
    yut_answer answer = yut_exact_continue(&exact, UINT64_MAX);
    yut_exact_free(&exact);
    return answer;
}

static yut_answer exact_with_relaxation(yut_search *search) {
    return yut_relax(search) ? ANSWER_NO : exact_alone(search);
}

static yut_answer guided_alone(yut_search *search) {
    yut_answer answer = yut_guided_search(search, 200);
    assert_int_not_equal(answer, ANSWER_NO);
    return answer;
}

static uint64_t replay_limit = UINT64_MAX;

static yut_answer sweep_alone(yut_search *search) {
    yut_exact exact = yut_exact_start(search);
    yut_answer answer = yut_bridge(&exact, replay_limit);
    yut_exact_free(&exact);
    return answer;
}

static void assert_complete(stage_fn *stage, int cases_of_four) {
    assert_int_equal(compare_with_plain(stage, 1, 200, 24), 200);
    assert_int_equal(compare_with_plain(stage, 2, 40, 26), 40);
    assert_int_equal(compare_with_plain(stage, 3, 15, 15), 15);
    assert_int_equal(compare_with_plain(stage, 4, cases_of_four, 12), cases_of_four);
}

TEST(exact_search_answers_every_case) {
    assert_complete(exact_alone, 20);
    assert_complete(exact_with_relaxation, 20);
}

TEST(the_sweep_answers_every_case) {
    assert_complete(sweep_alone, 3);
}

TEST(guided_search_finds_most_games_and_only_real_ones) {
    assert_true(compare_with_plain(guided_alone, 2, 40, 26) > 15);
    assert_true(compare_with_plain(guided_alone, 4, 30, 13) > 10);
}

TEST(the_sweep_rebuilds_a_long_game_with_any_number_of_checkpoints) {
    uint64_t seed = 8;
    use_pieces(2);
    yut_case question = make_case(&seed, LASTING_GAME, 2, 150, throws, NULL);
    for (uint64_t spare = 0; spare < 6; spare++) {
        replay_limit = work.used + yut_sweep_bytes(&tables) +
                       (2 + spare) * 2 * yut_matrix_bytes(&tables.formations);
        assert_int_equal(run_stage(sweep_alone, &question), ANSWER_YES);
    }
    replay_limit = UINT64_MAX;
}

static void count_position(void *context, yut_state position) {
    (void)position;
    ++*(size_t *)context;
}

static void assert_sweep_reaches(const yut_case *question, const plain_games *endings) {
    yut_search search;
    yut_sweep sweep;
    size_t count = 0;
    assert_true(yut_search_init(&search, &work, &tables, question, NULL));
    assert_true(yut_sweep_init(&sweep, &search));
    yut_draft_start(&search);
    yut_bit_layer_load(&sweep.now, &search.builder.draft);
    assert_true(yut_sweep_run(&sweep, question->throw_count, "stage.sweep"));
    yut_bit_layer_visit(&sweep.now, count_position, &count);
    assert_int_equal(count, endings->count);
    for (size_t i = 0; i < endings->count; i++) {
        yut_state state = state_of(&endings->games[i]);
        assert_int_equal(yut_bit_layer_meet(&sweep.now, &(yut_layer){&state, 1}), state);
    }
    yut_sweep_free(&sweep);
    yut_search_free(&search);
}

TEST(every_kernel_and_thread_count_reaches_exactly_the_plain_positions) {
    static const size_t LENGTHS[] = {0, 15, 30, 18, 13};
    uint64_t seed = 9;
    for (int pieces = 1; pieces <= YUT_MAX_PIECES; pieces++) {
        yut_case question = make_case(&seed, REAL_GAME, pieces, LENGTHS[pieces], throws, NULL);
        plain_games endings = plain_endings(pieces, throws, question.throw_count);
        use_pieces(pieces);
        for (yut_vectors vectors = YUT_VECTORS_PORTABLE; vectors <= YUT_VECTORS_AVX512; vectors++) {
            work.options.vectors = vectors;
            work.options.threads = (int)vectors;
            if (yut_vectors_available(vectors)) assert_sweep_reaches(&question, &endings);
        }
        free(endings.games);
    }
}

/* Returns how many of a real game's positions the bounds would reject a few throws earlier. */
static int assert_bounds_allow(const yut_case *question, const plain_game *game) {
    yut_search search;
    int rejected_earlier = 0;
    assert_true(yut_search_init(&search, &work, &tables, question, &question->board));
    assert_int_equal(yut_relax(&search), ANSWER_UNKNOWN);
    for (size_t moment = 0; moment <= question->throw_count; moment++) {
        yut_state state = state_of(&game[moment]);
        assert_true(yut_could_be_reached(&search, state, moment));
        for (uint32_t team = 0; team < 2; team++)
            assert_true(tables.facts[yut_state_formation(state, team)].finished <=
                        yut_finish_limit(&search, team, moment));
        rejected_earlier += moment > 2 && !yut_could_be_reached(&search, state, moment - 2);
    }
    yut_search_free(&search);
    return rejected_earlier;
}

TEST(no_bound_rejects_a_position_on_a_legal_game) {
    static const int GAMES[] = {0, 1000, 500, 100, 12};
    uint64_t seed = 10;
    for (int pieces = 1; pieces <= YUT_MAX_PIECES; pieces++) {
        int rejected_earlier = 0;
        use_pieces(pieces);
        for (int i = 0; i < GAMES[pieces]; i++) {
            plain_game game[ROOM + 1];
            size_t length = 1 + (size_t)yut_random_below(&seed, i % 10 ? 12 * pieces : 150);
            yut_case question =
                make_case(&seed, i % 10 ? REAL_GAME : LASTING_GAME, pieces, length, throws, game);
            rejected_earlier += assert_bounds_allow(&question, game);
        }
        assert_true(rejected_earlier > GAMES[pieces]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_search_answers_every_case),
        cmocka_unit_test(the_sweep_answers_every_case),
        cmocka_unit_test(guided_search_finds_most_games_and_only_real_ones),
        cmocka_unit_test(the_sweep_rebuilds_a_long_game_with_any_number_of_checkpoints),
        cmocka_unit_test(every_kernel_and_thread_count_reaches_exactly_the_plain_positions),
        cmocka_unit_test(no_bound_rejects_a_position_on_a_legal_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
