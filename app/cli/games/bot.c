/* Puts a match's decisions to an outside command, and checks its answers. */
#include "cli/games/bot.h"

#include "cli/io/progress.h"
#include "cli/render/suggest.h"
#include "system/clock.h"
#include "system/process.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

enum { LONGEST_ANSWER = 79 };
static const double SECONDS_TO_LEAVE = 1;
static const char BLANKS[] = " \t\r\n";

static process bot;
static double seconds_to_answer;
static const odds_source *match_source;

static void stop_bot(void) {
    end_process(&bot);
}

void start_bot(const char *const *command, double seconds, const odds_source *source) {
    if (!start_process(&bot, &(launch){command}))
        FAIL(EXIT_BAD_INPUT, "match.start", *command, strerror(errno));
    seconds_to_answer = seconds;
    match_source = source;
    atexit(stop_bot);
}

static void pass_on_errors(void) {
    if (bot.errors.count) clear_progress();
    fwrite(text_bytes(&bot.errors), 1, bot.errors.count, stderr);
    drop_bytes(&bot.errors, 0, bot.errors.count);
}

/* Blank lines before an answer are dropped, and a NUL becomes a letter that shows as bad. */
static void exchange(void) {
    await_processes(&bot, 1);
    if (bot.is_over) stop_bot();
    pass_on_errors();
    for (size_t i = 0; i < bot.output.count; i++)
        if (!bot.output.items[i]) bot.output.items[i] = '?';
    drop_bytes(&bot.output, 0, strspn(text_bytes(&bot.output), BLANKS));
}

/* The start of what it has written, for a message. */
static const char *quoted_output(void) {
    if (bot.output.count > LONGEST_ANSWER) bot.output.items[LONGEST_ANSWER] = '\0';
    return text_bytes(&bot.output);
}

static _Noreturn void reject(const yut_position *position, phrase why) {
    clear_progress();
    pass_on_errors();
    note(why);
    char *command = odds_suggestion(match_source, position);
    NOTE("match.position", command);
    free(command);
    exit(EXIT_JUDGED_WRONG);
}

static char *question_for(const yut_position *position, const yut_move *moves, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) ADD_VIEW(list, yut_view_move, position, &moves[i]);
    json_t *object = json_pack("{ss so so}", "rules", YUT_RULES_NAME(yut_position_rules(position)),
                               "position", position_json(position), "moves", list);
    char *json = require_memory(json_dumps(require_memory(object), JSON_COMPACT));
    char *line = formatted("%s\n", json);
    json_decref(object);
    free(json);
    return line;
}

static void await_answer(const yut_position *position) {
    double deadline = seconds_now() + seconds_to_answer;
    while (bot.unsent.count || !strchr(text_bytes(&bot.output), '\n')) {
        if (bot.output.count >= LONGEST_ANSWER)
            reject(position, PHRASE("match.endless", quoted_output()));
        if (!bot.handles || bot.output_has_ended) reject(position, PHRASE("match.gone"));
        if (seconds_now() > deadline)
            reject(position,
                   PHRASE("match.late", DECIMAL(seconds_to_answer, seconds_to_answer < 1 ? 2 : 1)));
        exchange();
    }
}

bool ask_bot(void *context, const yut_position *position, const yut_move *moves, size_t count,
             size_t *choice) {
    (void)context;
    char *question = question_for(position, moves, count), *end;
    add_bytes(&bot.unsent, question, strlen(question));
    free(question);
    await_answer(position);
    char *answer = bot.output.items, *line_end = answer + strcspn(answer, "\r\n");
    if (line_end[strspn(line_end, BLANKS)])
        reject(position, PHRASE("match.endless", quoted_output()));
    *line_end = '\0';
    *choice = strtoul(answer, &end, 10);
    if (end == answer || end[strspn(end, BLANKS)] || *choice >= count)
        reject(position, PHRASE("match.bad", quoted_output(), NUMBER(count - 1)));
    drop_bytes(&bot.output, 0, bot.output.count);
    return true;
}

/* A second answer is taken for the next question's unless it comes at once, but then some answer is
 * always left over at the end. Other last words do no harm. */
void dismiss_bot(void) {
    double deadline = seconds_now() + SECONDS_TO_LEAVE;
    if (bot.handles) close_process_input(&bot);
    while (bot.handles && !bot.output.count && seconds_now() < deadline) exchange();
    if (isdigit((unsigned char)*text_bytes(&bot.output))) FAIL(EXIT_JUDGED_WRONG, "match.surplus");
    while (bot.handles && seconds_now() < deadline) {
        exchange();
        drop_bytes(&bot.output, 0, bot.output.count);
    }
    stop_bot();
}
