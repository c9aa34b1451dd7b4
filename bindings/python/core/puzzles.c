/* The board check and the dice puzzle. */
#include "core.h"

typedef struct {
    const yut_rules *rules;
    yut_options options;
    watch watching;
    yut_checker *checker;
} examiner;

typedef struct {
    yut_case question;
    yut_throw throws[YUT_MAX_THROWS];
    examiner *by;
} hearing;

/* Its move tables can take longer to make than a case does, so the last one is kept. A call takes
 * it while holding the lock, so no two threads share it. */
static examiner *idle;

static void dismiss(examiner *one) {
    if (one) yut_checker_free(one->checker);
    PyMem_Free(one);
}

static bool engage(hearing *own, const yut_rules *rules, int threads, uint64_t max_memory) {
    if (idle && idle->rules == rules && idle->options.threads == threads &&
        idle->options.max_memory == max_memory) {
        own->by = idle;
        idle = NULL;
        own->by->watching.stopped = false;
        return true;
    }
    examiner *made = own->by = PyMem_Calloc(1, sizeof *made);
    if (!made) return succeeded(YUT_ERROR_MEMORY);
    made->rules = rules;
    made->options = watched_options(&made->watching);
    made->options.threads = threads;
    made->options.max_memory = max_memory;
    return succeeded(yut_checker_new(rules, &made->options, &made->checker));
}

static void end(hearing *own) {
    bool is_kept = own->by && own->by->checker;
    dismiss(is_kept ? idle : own->by);
    if (is_kept) idle = own->by;
}

static bool read_log(hearing *own, PyObject *text, const yut_rules *rules) {
    yut_reader *reader = open_reader(text);
    if (!reader) return false;
    yut_reader_set_rules(reader, rules);
    yut_reader_allow_forgotten(reader);
    own->question.throws = own->throws;
    yut_status status =
        yut_read_throws(reader, own->throws, COUNT_OF(own->throws), &own->question.throw_count);
    return close_reader(reader, status, "throws");
}

static bool read_squares(yut_case *question, yut_team team, PyObject *text) {
    size_t count, room = (size_t)Py_MIN(Py_MAX(question->pieces, 0), YUT_MAX_PIECES);
    yut_reader *reader = open_reader(text);
    if (!reader) return false;
    yut_status status = yut_read_squares(reader, question->board.squares[team], room, &count);
    question->board.count[team] = (int)count;
    return close_reader(reader, status, team == YUT_TEAM_A ? "a" : "b");
}

static bool begin(hearing *own, PyObject *args) {
    const yut_rules *rules;
    PyObject *log, *a, *b;
    int threads;
    uint64_t max_memory;
    return PyArg_ParseTuple(args, "O&iOOOO&O&", as_rules, &rules, &own->question.pieces, &log, &a,
                            &b, as_threads, &threads, as_count, &max_memory) &&
           read_log(own, log, rules) && read_squares(&own->question, YUT_TEAM_A, a) &&
           read_squares(&own->question, YUT_TEAM_B, b) && engage(own, rules, threads, max_memory);
}

FUNCTION(check) {
    hearing own = {0};
    bool possible = false;
    bool done = begin(&own, args) && UNLOCKED(yut_check(own.by->checker, &own.question, &possible));
    end(&own);
    return done ? PyBool_FromLong(possible) : NULL;
}

FUNCTION(explain) {
    hearing own = {0};
    yut_verdict *verdict = NULL;
    bool done =
        begin(&own, args) && UNLOCKED(yut_check_explain(own.by->checker, &own.question, &verdict));
    PyObject *details =
        done ? VIEWED(YUT_VIEW_SENTENCES, yut_view_verdict, &own.question, verdict) : NULL;
    yut_verdict_free(verdict);
    end(&own);
    return details;
}

FUNCTION(draw_board) {
    PyObject *a, *b;
    yut_case shown = {.pieces = YUT_MAX_PIECES};
    yut_drawing how = {0};
    if (!PyArg_ParseTuple(args, "OOO&", &a, &b, as_medium, &how.medium) ||
        !read_squares(&shown, YUT_TEAM_A, a) || !read_squares(&shown, YUT_TEAM_B, b))
        return NULL;
    return WRITTEN(yut_draw_board, &how, &shown.board);
}

static bool follow(int pieces, const int *rolls, size_t count, PyObject *text,
                   yut_dice_play *play) {
    int plan[YUT_DICE_MAX_ROLLS];
    size_t planned;
    yut_reader *reader = open_reader(text);
    if (!reader ||
        !close_reader(reader, yut_read_plan(reader, pieces, plan, count, &planned), "plan") ||
        !succeeded(yut_dice_follow(pieces, rolls, count, plan, planned, play)))
        return false;
    if (play->fault == YUT_DICE_LEGAL) return true;
    return raise_with(illegal_error, WRITTEN(yut_describe_dice_fault, YUT_ENGLISH, play));
}

FUNCTION(dice) {
    int pieces, rolls[YUT_DICE_MAX_ROLLS];
    size_t count;
    PyObject *text, *plan;
    yut_dice_play play;
    yut_options options = watched_options(&(watch){0});
    if (!PyArg_ParseTuple(args, "iOO", &pieces, &text, &plan)) return NULL;
    yut_reader *reader = open_reader(text);
    if (!reader) return NULL;
    yut_status status = yut_read_rolls(reader, rolls, COUNT_OF(rolls), &count);
    if (!close_reader(reader, status == YUT_OK && !count ? YUT_END : status, "rolls")) return NULL;
    bool done = plan == Py_None ? UNLOCKED(yut_dice_solve(pieces, rolls, count, &options, &play))
                                : follow(pieces, rolls, count, plan, &play);
    return done ? VIEWED(0, yut_view_dice_play, rolls, count, &play) : NULL;
}

FUNCTION(dice_all) {
    int pieces;
    yut_options options = watched_options(&(watch){0});
    if (!PyArg_ParseTuple(args, "iO&", &pieces, as_threads, &options.threads)) return NULL;
    PyObject *scores = PyByteArray_FromStringAndSize(NULL, YUT_DICE_ALL_COUNT * sizeof(uint16_t));
    if (!scores) return NULL;
    void *room = PyByteArray_AsString(scores);
    if (!UNLOCKED(yut_dice_all(pieces, &options, room))) Py_CLEAR(scores);
    return scores;
}

PyMethodDef puzzle_functions[] = {LISTED(check), LISTED(explain),  LISTED(draw_board),
                                  LISTED(dice),  LISTED(dice_all), {0}};
