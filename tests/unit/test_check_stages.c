/* Each stage of the board check alone, and each bound. */
#include "base/macros.h"
#include "base/random.h"
#include "check/bounds/relaxation.h"
#include "check/bounds/scarcity.h"
#include "check/decide.h"
#include "check/explain/difference.h"
#include "check/explain/replay.h"
#include "check/search/beam.h"
#include "check/sweep/between.h"
#include "check/sweep/small.h"
#include "check/sweep/sweep.h"
#include "check/sweep/window.h"
#include "support/cases.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { ROOM = 400 };
static yut_throw throws[ROOM];
static yut_work work;
static yut_check_tables tables;
static yut_timeline timeline;
static log_recipe recipe;

static void use_rules(const yut_rules *rules, int pieces) {
    yut_timeline_free(&timeline, &work);
    yut_check_tables_free(&tables, &work);
    assert_int_equal(work.used, 0);
    assert_ok(yut_work_init(&work, &(yut_options){.threads = 1}, UINT64_MAX));
    assert_true(yut_check_tables_init(&tables, &work, rules, pieces));
    recipe = (log_recipe){rules, .pieces = pieces};
}

static yut_search search_for(const yut_case *question, const yut_board *board) {
    yut_timeline_free(&timeline, &work);
    assert_true(yut_timeline_init(&timeline, &work, recipe.rules, question, true));
    return yut_search_start(&work, &tables, &timeline, board);
}

/* Of every kind and mix in turn, with no shared square. */
static yut_case next_case(uint64_t *seed, int longest) {
    yut_case question;
    recipe = (log_recipe){recipe.rules, (recipe.kind + 1) % CASE_KINDS, recipe.pieces};
    recipe.length = (size_t)(longest - yut_random_below(seed, longest / 2));
    recipe.forgotten = yut_random_below(seed, 2);
    int mix = yut_random_below(seed, 3);
    if (mix == 1) choose_lopsided_weights(seed, &recipe);
    if (mix == 2) choose_backdo_weights(&recipe);
    do question = make_log_case(seed, &recipe, throws);
    while (yut_shared_square(&question.board) >= 0);
    return question;
}

static uint32_t formation_of(const plain_game *game, int team) {
    int places[YUT_MAX_PIECES];
    for (int i = 0; i < game->pieces; i++)
        places[i] = yut_place_at(game->at[team][i], plain_came_from(game, game->at[team][i]));
    return yut_formation_of(&tables.formations.ranking, yut_side_of(places, game->pieces),
                            game->pieces);
}

typedef yut_answer stage_fn(yut_search *search);

static yut_answer run_stage(stage_fn *stage, const yut_case *question) {
    static yut_state found[2 * ROOM + 1];
    static yut_throw filled[ROOM];
    static yut_move moves[ROOM];
    yut_search search = search_for(question, &question->board);
    yut_replay game = {filled, moves};
    search.game = memset(found, 0, sizeof found);
    yut_answer answer = stage(&search);
    assert_ok(work.status);
    if (answer == ANSWER_YES) {
        yut_replay_game(&search, &game);
        assert_true(log_replays(recipe.rules, question, filled, moves, game.move_count));
    }
    yut_search_free(&search);
    return answer;
}

static yut_answer exact_alone(yut_search *search) {
    yut_exact exact = yut_exact_start(search);
    yut_answer answer = yut_exact_continue(&exact, UINT64_MAX);
    yut_exact_free(&exact);
    return answer;
}

/* In small pieces, as the rounds build it. */
static yut_answer relaxation_alone(yut_search *search) {
    for (uint64_t effort = 1; !search->is_relaxed; effort *= 4)
        if (yut_relax(search, effort)) return ANSWER_NO;
    return ANSWER_UNKNOWN;
}

static yut_answer exact_with_relaxation(yut_search *search) {
    return relaxation_alone(search) ? ANSWER_NO : exact_alone(search);
}

static yut_answer beam_alone(yut_search *search) {
    return yut_beam_search(search, 200);
}

static uint64_t replay_limit = UINT64_MAX;

static yut_answer sweep_alone(yut_search *search) {
    if (relaxation_alone(search)) return ANSWER_NO;
    yut_exact exact = yut_exact_start(search);
    yut_answer answer = yut_sweep_between(&exact, replay_limit);
    yut_exact_free(&exact);
    return answer;
}

/* A few plies in the middle, and then most of those before the end. */
static yut_answer windows_alone(yut_search *search) {
    if (relaxation_alone(search)) return ANSWER_UNKNOWN;
    yut_exact exact = yut_exact_start(search);
    search->hardest_ply = search->length / 2;
    yut_answer answer = yut_sweep_window(&exact, yut_measure_sweep(search).effort / 3);
    search->hardest_ply = search->length;
    if (!answer) answer = yut_sweep_window(&exact, yut_measure_sweep(search).effort * 3 / 4);
    yut_exact_free(&exact);
    return answer;
}

enum { EXACT, RELAXED, SWEEP, BEAM, RELAXATION, SCARCITY, WINDOWS, STAGES };

/* No answer may be wrong. Adds up those that each stage gives. */
static void compare_stages(uint64_t *seed, int longest, int answered[STAGES]) {
    static stage_fn *const RUN[STAGES] = {
        exact_alone,      exact_with_relaxation,   sweep_alone,  beam_alone,
        relaxation_alone, yut_share_scarce_throws, windows_alone};
    yut_case question = next_case(seed, longest);
    yut_answer expected = log_check(recipe.rules, &question) ? ANSWER_YES : ANSWER_NO;
    for (int stage = 0; stage < STAGES; stage++) {
        yut_answer answer = run_stage(RUN[stage], &question);
        if (answer || stage <= SWEEP) assert_int_equal(answer, expected);
        answered[stage] += answer != ANSWER_UNKNOWN;
    }
}

TEST(each_stage_agrees_with_the_plain_search_under_sampled_rule_sets) {
    static const struct { int cases, longest; } SIZES[] = {{0}, {60, 24}, {20, 14}, {3, 9}, {1, 8}};
    uint64_t seed = 1;
    int answered[STAGES] = {0};
    for (size_t set = 0; sampled_rules(set); set += RULE_SET_STEP) {
        for (int pieces = 1; pieces <= YUT_MAX_PIECES; pieces++) {
            use_rules(sampled_rules(set), pieces);
            for (int i = 0; i < SIZES[pieces].cases; i++)
                compare_stages(&seed, SIZES[pieces].longest, answered);
        }
    }
    assert_true(answered[BEAM] > 500 / RULE_SET_STEP &&
                answered[RELAXATION] > 500 / RULE_SET_STEP &&
                answered[SCARCITY] > 50 / RULE_SET_STEP && answered[WINDOWS] > 20 / RULE_SET_STEP);
}

/* Counts in `swept` the answers that the exact search left to it. */
static void compare_small_sweep(const yut_case *question, int swept[ANSWER_NO + 1]) {
    yut_search search = search_for(question, &question->board);
    if (!yut_small_sweep_applies(&search)) return;
    yut_answer expected = exact_alone(&search);
    for (yut_vectors vectors = YUT_VECTORS_PORTABLE; vectors <= YUT_VECTORS_AVX512; vectors++) {
        if (!yut_vectors_available(vectors)) continue;
        yut_exact exact = yut_exact_start(&search);
        work.options.vectors = vectors;
        assert_int_equal(yut_small_sweep(&exact), expected);
        swept[expected] += vectors == YUT_VECTORS_PORTABLE &&
                           exact.forward.ply < exact.backward.ply &&
                           yut_trail_last(&exact.backward)->count;
        yut_exact_free(&exact);
    }
    yut_search_free(&search);
}

TEST(the_small_sweep_agrees_with_the_exact_search_on_every_kernel) {
    uint64_t seed = 2;
    int swept[ANSWER_NO + 1] = {0};
    for (size_t set = 0; sampled_rules(set); set += RULE_SET_STEP) {
        use_rules(yut_rules_with(sampled_rules(set), YUT_RULE_BANK, 0), 2);
        for (int i = 0; tables.small && i < 30; i++) {
            yut_case question = next_case(&seed, 24);
            compare_small_sweep(&question, swept);
        }
    }
    assert_true(swept[ANSWER_YES] > 30 / RULE_SET_STEP && swept[ANSWER_NO] > 10 / RULE_SET_STEP);
}

TEST(the_sweep_rebuilds_a_long_game_with_any_number_of_checkpoints) {
    uint64_t seed = 8;
    for (int family = 0; family < 2; family++) {
        use_rules(family ? yut_rules_family() : yut_rules_standard(), 2);
        recipe.kind = LASTING_GAME, recipe.length = 150;
        yut_case question = {0};
        while (question.throw_count < recipe.length)
            question = make_log_case(&seed, &recipe, throws);
        yut_search search = search_for(&question, &question.board);
        assert_int_equal(relaxation_alone(&search), ANSWER_UNKNOWN);
        uint64_t layer = yut_measure_sweep(&search).ply_bytes, base = work.used;
        yut_search_free(&search);
        for (uint64_t spare = 0; spare < 6; spare++) {
            replay_limit = base + HOP_BYTES + (100 << 10) + (2 + spare) * layer;
            assert_int_equal(run_stage(sweep_alone, &question), ANSWER_YES);
        }
    }
    replay_limit = UINT64_MAX;
}

static uint64_t *pairs;
static size_t pair_count;

static void note_pair(void *context, yut_state state) {
    (void)context;
    pairs[pair_count++] = yut_state_of(0, 0, yut_state_formation(state, YUT_TEAM_A),
                                       yut_state_formation(state, YUT_TEAM_B));
}

static int compare_pairs(const void *first, const void *second) {
    return memcmp(first, second, sizeof *pairs);
}

/* Takes the pairs noted so far, in order and without repeats. */
static size_t take_pairs(uint64_t *distinct) {
    size_t count = 0;
    qsort(pairs, pair_count, sizeof *pairs, compare_pairs);
    for (size_t i = 0; i < pair_count; i++)
        if (!i || pairs[i] != pairs[i - 1]) distinct[count++] = pairs[i];
    pair_count = 0;
    return count;
}

static void sweep_and_note_pairs(const yut_case *question) {
    yut_search search = search_for(question, NULL);
    yut_matrix_sweep sweep;
    if (relaxation_alone(&search)) return;
    assert_true(yut_matrix_sweep_init(&sweep, &search));
    yut_draft_start(&search);
    assert_true(yut_bit_layer_load(&sweep.now, 0, &search.builder.draft));
    assert_true(yut_matrix_sweep_run(&sweep, search.length, "stage.sweep"));
    yut_bit_layer_visit(&sweep.now, note_pair, NULL);
    yut_matrix_sweep_free(&sweep);
    yut_search_free(&search);
}

static void assert_sweeps_reach_plain_endings(const yut_case *question) {
    plain_games endings = log_endings(recipe.rules, question);
    size_t room = 2 * endings.count + 1;
    pairs = calloc(2 * room, sizeof *pairs);
    assert_non_null(pairs);
    for (const plain_game *game = endings.games; game < endings.games + endings.count; game++)
        note_pair(NULL, yut_state_of(0, 0, formation_of(game, 0), formation_of(game, 1)));
    size_t count = take_pairs(pairs + room);
    for (yut_vectors vectors = YUT_VECTORS_PORTABLE; vectors <= YUT_VECTORS_AVX512; vectors++) {
        if (!yut_vectors_available(vectors)) continue;
        work.options.vectors = vectors;
        work.options.threads = (int)vectors;
        sweep_and_note_pairs(question);
        assert_int_equal(take_pairs(pairs), count);
        assert_memory_equal(pairs, pairs + room, count * sizeof *pairs);
    }
    free(pairs);
    free(endings.games);
}

TEST(every_kernel_and_thread_count_reaches_exactly_the_plain_endings) {
    static const size_t LENGTHS[] = {0, 15, 18, 11, 10};
    uint64_t seed = 9;
    for (size_t set = 0; sampled_rules(set); set += RULE_SET_STEP) {
        for (int pieces = 1; pieces <= (set % 20 ? 3 : YUT_MAX_PIECES); pieces++) {
            use_rules(sampled_rules(set), pieces);
            recipe.length = LENGTHS[pieces];
            recipe.forgotten = pieces < YUT_MAX_PIECES;
            if (set >= 16) choose_backdo_weights(&recipe);
            yut_case question = make_log_case(&seed, &recipe, throws);
            assert_sweeps_reach_plain_endings(&question);
        }
    }
    if (!yut_vectors_available(YUT_VECTORS_AVX512)) skip(); /* to show that some did not run */
}

/* The forward search applies no bound, so its trail leads back from each ending along a legal game.
 * Returns how many states of that game the bounds would reject at the start. */
static int assert_bounds_allow(const yut_trail *games, yut_state ending) {
    yut_board board = {0};
    for (uint32_t team = 0; team < 2; team++)
        yut_board_set_team(&board, (int)team,
                           &tables.formations.sides[yut_state_formation(ending, team)],
                           recipe.pieces);
    yut_search search = yut_search_start(&work, &tables, &timeline, &board);
    int rejected = 0;
    yut_trail_record(games, search.length, ending);
    assert_int_equal(yut_share_scarce_throws(&search), ANSWER_UNKNOWN);
    assert_int_equal(relaxation_alone(&search), ANSWER_UNKNOWN);
    for (size_t ply = 0; ply <= search.length; ply++) {
        yut_state state = games->search->game[ply];
        assert_true(yut_is_plausible(&search, state));
        rejected += !yut_is_plausible(&search, state & (((yut_state)1 << TURN_SHIFT) - 1));
    }
    yut_search_free(&search);
    return rejected;
}

/* Random costs steer the games to odd corners, such as the shortest way to a far board. */
static int assert_bounds_allow_games(uint64_t *seed, const yut_case *question) {
    static yut_state game[2 * ROOM + 1];
    static uint8_t costs[1 << FORMATION_BITS];
    yut_search lasting = search_for(question, NULL);
    int rejected = 0;
    for (uint32_t i = 0; i < tables.formations.count; i++)
        costs[i] = (uint8_t)(yut_random_below(seed, 20) + 60 - tables.facts[i].board_need);
    lasting.game = game;
    yut_trail games = yut_beam_forward(&lasting, 30, (const uint8_t *const[]){costs, costs});
    const yut_layer *endings = yut_trail_at(&games, lasting.length);
    size_t stride = recipe.pieces > 2 ? 30 : 7;
    for (size_t i = 0; i < endings->count; i += stride)
        rejected += assert_bounds_allow(&games, endings->entries[i].state);
    yut_trail_free(&games);
    yut_search_free(&lasting);
    return rejected;
}

TEST(no_bound_rejects_a_state_on_a_legal_game_under_sampled_rule_sets) {
    static const int LOGS[] = {0, 60, 20, 2, 1};
    uint64_t seed = 10;
    for (size_t set = 0; sampled_rules(set); set += RULE_SET_STEP) {
        int rejected = 0;
        for (int pieces = 1; pieces <= (set % 4 ? 3 : YUT_MAX_PIECES); pieces++) {
            use_rules(sampled_rules(set), pieces);
            for (int i = 0; i < LOGS[pieces]; i++) {
                yut_case question = next_case(&seed, i % 10 == 9 ? 150 : 8 * pieces);
                rejected += assert_bounds_allow_games(&seed, &question);
            }
        }
        assert_true(rejected > 300);
    }
}

/* The effort is about what a sweep of full matrices spends on a single throw. */
static yut_answer decide_quickly(yut_search *search) {
    return yut_try_to_decide(search, yut_full_sweep_effort(search) / search->timeline->link_count);
}

/* A log that repeats `mix`, in which throw 50 is `odd`, and team A on `square` so many times. */
static yut_answer answer_for_mix(const char *mix, yut_throw odd, int square, int count) {
    yut_case question = {YUT_MAX_PIECES, 125, throws, {{count}, {{square, square}}}};
    for (size_t i = 0; i < question.throw_count; i++)
        throws[i] = i == 50 ? odd : (yut_throw)(mix[i % strlen(mix)] - '1');
    return run_stage(decide_quickly, &question);
}

TEST(a_lopsided_log_is_settled_without_sweeping_full_matrices) {
    use_rules(yut_rules_standard(), YUT_MAX_PIECES);
    assert_int_equal(answer_for_mix("233245", YUT_GAE, 1, 1), ANSWER_NO);
    assert_int_equal(answer_for_mix("2", YUT_GAE, 3, 1), ANSWER_NO);
    assert_int_equal(answer_for_mix("23324", YUT_DO, 1, 2), ANSWER_NO);
    assert_int_equal(answer_for_mix("2", YUT_GUL, 3, 1), ANSWER_NO);
}

TEST(too_few_moves_for_a_board_are_seen_at_once) {
    use_rules(yut_rules_family(), YUT_MAX_PIECES);
    yut_case question = {YUT_MAX_PIECES, 11, throws, {{3, 2}, {{13, 16, 26}, {8, 24}}}};
    for (size_t i = 0; i < question.throw_count; i++) throws[i] = YUT_FORGOTTEN;
    yut_search search = search_for(&question, &question.board);
    assert_int_equal(yut_try_to_decide(&search, 1), ANSWER_NO);
    yut_search_free(&search);
}

TEST(a_bank_that_no_team_can_spend_leaves_no_timeline) {
    use_rules(yut_rules_family(), YUT_MAX_PIECES);
    yut_case question = {YUT_MAX_PIECES, 30, throws};
    for (size_t i = 0; i < question.throw_count; i++) throws[i] = i < 21 ? YUT_MO : YUT_DO;
    search_for(&question, NULL);
    assert_int_equal(timeline.link_count, 0);
    throws[19] = YUT_NAK; /* 19 Mos finish three pieces, and take the fourth to 0 */
    question.throw_count = 21;
    yut_search search = search_for(&question, NULL);
    assert_int_equal(decide_quickly(&search), ANSWER_YES);
    yut_search_free(&search);
}

/* The most moves that one piece can make in a turn, with so many throws besides Yut and Mo. */
static int most_moves(const yut_rules *rules, int from, int others) {
    int most = 0;
    for (yut_throw kind = YUT_DO; yut_sticks_show(rules, kind); kind++) {
        uint8_t to[MAX_WAYS];
        int left = others - !yut_is_free_throw(kind);
        int ways = left < 0 ? 0 : yut_leads_to(rules, from, kind, to);
        if (left >= 0 && kind == YUT_BACKDO && from == YUT_WAITING)
            to[ways++] = yut_backdo_landing(rules, YUT_RULE_EMPTY);
        for (int way = 0; way < ways; way++) {
            int moves = 1 + most_moves(rules, to[way], left);
            most = MAX(most, moves);
        }
    }
    return most;
}

TEST(no_turn_has_more_moves_than_a_plan_holds) {
    for (size_t set = 0; sampled_rules(set); set += RULE_SET_STEP) {
        int alone = most_moves(sampled_rules(set), YUT_WAITING, 0), most_gained = 1;
        for (int others = 1; others <= 1 + YUT_MAX_PIECES; others++) {
            int gained = most_moves(sampled_rules(set), YUT_WAITING, others) - alone;
            most_gained = MAX(most_gained, (gained + others - 1) / others);
        }
        assert_true(alone * YUT_MAX_PIECES + most_gained * (1 + YUT_MAX_PIECES) <= YUT_MAX_PLAN);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_agrees_with_the_plain_search_under_sampled_rule_sets),
        cmocka_unit_test(the_small_sweep_agrees_with_the_exact_search_on_every_kernel),
        cmocka_unit_test(the_sweep_rebuilds_a_long_game_with_any_number_of_checkpoints),
        cmocka_unit_test(every_kernel_and_thread_count_reaches_exactly_the_plain_endings),
        cmocka_unit_test(no_bound_rejects_a_state_on_a_legal_game_under_sampled_rule_sets),
        cmocka_unit_test(a_lopsided_log_is_settled_without_sweeping_full_matrices),
        cmocka_unit_test(too_few_moves_for_a_board_are_seen_at_once),
        cmocka_unit_test(a_bank_that_no_team_can_spend_leaves_no_timeline),
        cmocka_unit_test(no_turn_has_more_moves_than_a_plan_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
