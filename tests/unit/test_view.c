/* The descriptions and drawings that every front end shares. */
#include "support/testing.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ROOM = 1 << 14 };

/* Writes a description as one line: "move{team=A from=w ...}". */
typedef struct {
    yut_sink sink;
    char line[ROOM];
    int depth;
} transcript;

static void add_text(yut_sink *sink, const char *key, const char *value) {
    char *line = ((transcript *)sink)->line;
    size_t used = strlen(line);
    snprintf(line + used, ROOM - used, "%s%s%s ", key ? key : "", key ? "=" : "", value);
}

static void add_whole(yut_sink *sink, const char *key, uint64_t value) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, value);
    add_text(sink, key, digits);
}

static void add_chance(yut_sink *sink, const char *key, double value) {
    add_whole(sink, key, (uint64_t)(100 * value));
}

static void add_flag(yut_sink *sink, const char *key, bool value) {
    add_text(sink, key, value ? "yes" : "no");
}

static void open_value(yut_sink *sink, const char *key, const char *kind) {
    ((transcript *)sink)->depth++;
    add_text(sink, key, kind ? kind : "list");
}

static void close_value(yut_sink *sink) {
    ((transcript *)sink)->depth--;
    add_text(sink, NULL, ";");
}

static transcript start_transcript(unsigned parts) {
    return (transcript){{add_whole, add_chance, add_flag, add_text, add_text, open_value,
                         close_value, .parts = parts}};
}

static yut_position *position_from(const char *rules, const char *text) {
    yut_reader *reader;
    yut_position *position;
    assert_ok(yut_reader_from_text(text, strlen(text), NULL, &reader));
    assert_ok(yut_read_position(reader, yut_rules_named(rules), &position));
    yut_reader_free(reader);
    return position;
}

TEST(a_position_has_each_team_and_memory) {
    yut_position *position = position_from("common", "22@26,w/3,f/0@28,0@28;bank=gae,mo");
    transcript told = start_transcript(0);
    yut_view_position(&told.sink, NULL, position);
    assert_string_equal(told.line,
                        "position rules=common teams=3 a=list 22 w ; b=list 3 f ; c=list 0 0 ; "
                        "memories=list memory square=0 came_from=28 ; "
                        "memory square=22 came_from=26 ; ; "
                        "turn=A bank=list Mo Gae ; owed=0 throw_due=no ; ");
    yut_position_free(position);
}

TEST(a_move_has_only_the_parts_that_are_asked_for) {
    yut_position *position = position_from("common", "20/w/22;bank=gae");
    yut_move move;
    assert_int_equal(yut_position_moves(position, &move, 1), 1);
    transcript plain = start_transcript(0), routed = start_transcript(YUT_VIEW_ROUTES);
    yut_view_move(&plain.sink, NULL, position, &move);
    yut_view_move(&routed.sink, NULL, position, &move);
    assert_string_equal(plain.line, "move team=A throw=Gae from=20 to=22 carried=1 joined=0 "
                                    "captured=1 victim=C came_from=21 next=throw ; ");
    assert_non_null(strstr(routed.line, "next=throw notation=20-22 route=list 21 22 ; ; "));
    yut_position_free(position);
}

TEST(chances_go_by_team_or_from_the_mover_on) {
    yut_position *position = position_from("common", "3/5/7");
    const double wins[YUT_MAX_TEAMS] = {0.5, 0.125, 0.375};
    assert_ok(yut_position_throw(position, YUT_NAK));
    transcript keyed = start_transcript(0), listed = start_transcript(YUT_VIEW_MOVER_FIRST);
    yut_view_wins(&keyed.sink, NULL, position, wins);
    yut_view_wins(&listed.sink, NULL, position, wins);
    assert_string_equal(keyed.line, "wins A=50 B=12 C=37 ; ");
    assert_string_equal(listed.line, "list 12 37 50 ; ");
    yut_position_free(position);
}

TEST(a_failure_is_noted_and_every_object_is_still_closed) {
    yut_position *position = position_from("family", "3/5;bank=gae");
    yut_plan illegal = {1, {{.thrown = YUT_MO, .from = 3, .to = 8}}};
    transcript told = start_transcript(YUT_VIEW_AFTER);
    yut_view_plan(&told.sink, NULL, position, &illegal);
    assert_int_equal(told.sink.status, YUT_ERROR_ILLEGAL);
    assert_int_equal(told.depth, 0);
    yut_position_free(position);
}

TEST(keys_with_no_meaning_are_left_out_of_rules) {
    transcript told = start_transcript(0);
    yut_view_rules(&told.sink, NULL, yut_rules_named("common,backdo=off"));
    assert_non_null(strstr(told.line, "choices=choices backdo=off bank=on shortcuts=free "
                                      "bonus=once finish=pass nak=keeps ; "));
}

TEST(the_fullest_drawing_loses_no_note) {
    yut_position *position =
        position_from("common", "22@26,w/15@24,f/0@28,0@28/3,4;bank=mo,mo;owed=1");
    char drawn[ROOM];
    const char *const names[] = {"Mum", NULL, "C", "아빠"};
    yut_draw_position(drawn, ROOM, &(yut_drawing){.tells_turn = true, .names = names}, position);
    const char *const shown[] = {"A (Mum) to throw\n",
                                 "A (Mum) holds Mo x2\n",
                                 "A (Mum) has 1 more to throw\n",
                                 "Backdo from 0 goes to 28\n",
                                 "Backdo from 15 goes to 24\n",
                                 "Backdo from 22 goes to 26\n",
                                 " B: 0 waiting, 1 finished\n",
                                 " C: 0 waiting, 0 finished\n",
                                 " D (아빠): 0 waiting, 0 finished\n",
                                 "[C2]",
                                 "[D]"};
    for (size_t i = 0; i < sizeof shown / sizeof *shown; i++)
        assert_non_null(strstr(drawn, shown[i]));
    yut_position_free(position);
}

TEST(a_name_stays_text_in_a_picture) {
    yut_position *position = position_from("family", "3/5");
    char drawn[ROOM];
    const char *const names[] = {"<script>&", "{0}"};
    yut_draw_position(drawn, ROOM, &(yut_drawing){YUT_SVG, .names = names}, position);
    assert_non_null(strstr(drawn, ">A (&#60;script&#62;&#38;): 0 waiting"));
    assert_non_null(strstr(drawn, ">B ({0}): 0 waiting"));
    yut_position_free(position);
}

TEST(an_explanation_is_cut_to_any_room) {
    const yut_throw throws[] = {YUT_DO, YUT_GAE, YUT_GUL};
    yut_case question = {2, 3, throws, {{1, 1}, {{5}, {2}}}};
    yut_checker *checker;
    yut_verdict *verdict;
    assert_ok(yut_checker_new(yut_rules_standard(), NULL, &checker));
    assert_ok(yut_check_explain(checker, &question, &verdict));
    char whole[ROOM];
    size_t length = yut_explain_verdict(whole, ROOM, YUT_ENGLISH, &question, verdict);
    assert_non_null(strstr(whole, "\n1. A's piece was on 4, not 5.\n"));
    for (size_t room = 1; room <= length + 1; room += 7) {
        char *cut = test_malloc(room);
        assert_int_equal(yut_explain_verdict(cut, room, YUT_ENGLISH, &question, verdict), length);
        assert_int_equal(strlen(cut), room - 1);
        assert_memory_equal(cut, whole, room - 1);
        test_free(cut);
    }
    yut_verdict_free(verdict);
    yut_checker_free(checker);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_has_each_team_and_memory),
        cmocka_unit_test(a_move_has_only_the_parts_that_are_asked_for),
        cmocka_unit_test(chances_go_by_team_or_from_the_mover_on),
        cmocka_unit_test(a_failure_is_noted_and_every_object_is_still_closed),
        cmocka_unit_test(keys_with_no_meaning_are_left_out_of_rules),
        cmocka_unit_test(the_fullest_drawing_loses_no_note),
        cmocka_unit_test(a_name_stays_text_in_a_picture),
        cmocka_unit_test(an_explanation_is_cut_to_any_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
