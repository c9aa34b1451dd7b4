/* yut dice: the best score for known rolls in dice Yut. */
#include "cli/commands/commands.h"
#include "cli/io/arguments.h"
#include "cli/io/input.h"
#include "cli/io/progress.h"
#include "cli/render/explain.h"

#include <stdlib.h>
#include <string.h>

/* Scoring every input costs about as much as solving this many cases one by one. */
enum { CASES_BEFORE_TABLE = 1000 };

typedef struct {
    const char *plan;
    bool explain, json, all;
    int pieces;
    size_t count; /* rolls in a case; 0 until it is known */
    yut_options options;
} dice_request;

static json_t *play_json(const int *rolls, size_t count, const yut_dice_play *play) {
    json_t *object = json_object();
    ADD_VIEW(object, yut_view_dice_play, rolls, count, play);
    return object;
}

static void solve(const dice_request *request, const int *rolls, yut_dice_play *best) {
    require_ok(yut_dice_solve(request->pieces, rolls, request->count, &request->options, best));
    end_progress();
}

static void answer(const dice_request *request, const int *rolls) {
    yut_dice_play best;
    solve(request, rolls, &best);
    if (request->json) {
        print_json(play_json(rolls, request->count, &best));
    } else if (request->explain) {
        SAY("dice.best", NUMBER(best.score));
        explain_dice_play(request->pieces, request->count, &best);
    } else {
        printf("%d\n", best.score);
    }
}

static void score_plan(const dice_request *request, const int *rolls) {
    int plan[YUT_DICE_MAX_ROLLS];
    size_t planned;
    yut_dice_play play, best;
    input in = typed_input("--plan", request->plan);
    finish_input(&in, yut_read_plan(in.reader, request->pieces, plan, request->count, &planned));
    require_ok(yut_dice_follow(request->pieces, rolls, request->count, plan, planned, &play));
    if (request->explain && !play.fault) {
        solve(request, rolls, &best);
        SAY("dice.yours", NUMBER(play.score), NUMBER(best.score));
    }
    if (request->explain) explain_dice_play(request->pieces, request->count, &play);
    if (play.fault) {
        char cause[LINE_ROOM];
        yut_describe_dice_fault(cause, sizeof cause, language, &play);
        FAIL(EXIT_BAD_INPUT, "error.about", "--plan", cause);
    }
    if (request->json) print_json(play_json(rolls, request->count, &play));
    if (!request->json && !request->explain) printf("%d\n", play.score);
}

static void answer_typed(dice_request *request, char *const *words) {
    int rolls[YUT_DICE_MAX_ROLLS];
    size_t count;
    char *text = join_words(words);
    input in = typed_input(message("name.arguments"), text);
    finish_input(&in, yut_read_rolls(in.reader, rolls, YUT_DICE_MAX_ROLLS, &count));
    free(text);
    if (!count) FAIL_USAGE("usage.no-rolls");
    if (request->count && request->count != count)
        FAIL_USAGE("usage.roll-count", NUMBER(request->count), NUMBER(count));
    request->count = count;
    if (request->plan)
        score_plan(request, rolls);
    else
        answer(request, rolls);
}

static uint16_t *score_everything(const dice_request *request) {
    uint16_t *scores = require_memory(malloc(YUT_DICE_ALL_COUNT * sizeof *scores));
    require_ok(yut_dice_all(request->pieces, &request->options, scores));
    end_progress();
    return scores;
}

/* A ten-roll score has three digits at most. printf would take most of the time in a batch. */
static char *put_score(char *out, unsigned score) {
    if (score >= 100) *out++ = (char)('0' + score / 100);
    if (score >= 10) *out++ = (char)('0' + score / 10 % 10);
    *out++ = (char)('0' + score % 10);
    *out++ = '\n';
    return out;
}

static void print_everything(const dice_request *request) {
    enum { SCORES_A_WRITE = 15625 };
    _Static_assert(YUT_DICE_ALL_COUNT % SCORES_A_WRITE == 0,
                   "writes must cover the scores exactly");
    uint16_t *scores = score_everything(request);
    for (size_t first = 0; first < YUT_DICE_ALL_COUNT; first += SCORES_A_WRITE) {
        char text[4 * SCORES_A_WRITE], *end = text;
        for (size_t i = first; i < first + SCORES_A_WRITE; i++) end = put_score(end, scores[i]);
        fwrite(text, 1, (size_t)(end - text), stdout);
        flush_output();
    }
    free(scores);
}

static void look_up(const uint16_t *scores, const int *rolls) {
    size_t index = 0;
    char text[4];
    for (int i = 0; i < YUT_DICE_CONTEST_ROLLS; i++)
        index = index * YUT_DICE_FACES + (size_t)(rolls[i] - 1);
    print_bytes(text, (size_t)(put_score(text, scores[index]) - text));
}

static void answer_file(dice_request *request, const char *path) {
    if (!request->count) request->count = YUT_DICE_CONTEST_ROLLS;
    bool table_fits =
        request->count == YUT_DICE_CONTEST_ROLLS && !request->json && !request->explain;
    int rolls[YUT_DICE_MAX_ROLLS];
    uint16_t *scores = NULL;
    input in;
    open_input(&in, path);
    uint64_t n = 0;
    for (; was_read(&in, yut_read_dice_case(in.reader, rolls, request->count)); n++) {
        if (table_fits && n == CASES_BEFORE_TABLE) scores = score_everything(request);
        if (request->explain && n) putchar('\n');
        if (scores)
            look_up(scores, rolls);
        else
            answer(request, rolls);
    }
    if (!n) NOTE("note.no-cases", in.name);
    close_input(&in);
    free(scores);
}

/* A lone operand is a file, unless it reads as numbers and no such file exists. */
static bool are_typed_rolls(const arguments *given) {
    if (given->operand_count != 1) return given->operand_count > 1;
    const char *word = given->operands[0];
    int first;
    size_t count = 0;
    input in = typed_input("", word);
    yut_read_rolls(in.reader, &first, 1, &count);
    close_input(&in);
    bool numeric = count > 0 || word[strspn(word, "0123456789 ,;")] == '\0';
    return numeric && !path_exists(word);
}

int dice_command(int argc, char **argv) {
    dice_request request = {.pieces = YUT_DICE_CONTEST_PIECES};
    const char *pieces = NULL, *rolls = NULL;
    const option_spec specs[] = {{"pieces", .value = &pieces},
                                 {"rolls", .value = &rolls},
                                 {"plan", .value = &request.plan},
                                 {"all", .flag = &request.all},
                                 {"explain", .flag = &request.explain},
                                 {"json", .flag = &request.json},
                                 {0}};
    arguments given = parse_arguments(argc, argv, specs);
    request.options = given.options;
    if (pieces) request.pieces = (int)whole_option("--pieces", pieces, 1, YUT_DICE_MAX_PIECES);
    if (rolls) request.count = whole_option("--rolls", rolls, 1, YUT_DICE_MAX_ROLLS);
    refuse_together(request.explain && request.json, "--explain", "--json");
    refuse_together(request.all && request.json, "--all", "--json");
    refuse_together(request.all && request.explain, "--all", "--explain");
    refuse_together(request.all && request.plan, "--all", "--plan");
    refuse_together(request.all && rolls, "--all", "--rolls");
    if (request.all) {
        limit_operands(&given, 0);
        print_everything(&request);
    } else if (are_typed_rolls(&given)) {
        answer_typed(&request, given.operands);
    } else {
        if (request.plan) FAIL_USAGE("usage.needs", "--plan", TEXT("name.typed-rolls"));
        answer_file(&request, given.operands[0]);
    }
    return EXIT_ANSWERED;
}
