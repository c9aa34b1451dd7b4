#include "cli/games/bot.h"

#include "cli/io/progress.h"
#include "judge/run/keeper.h"
#include "judge/run/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ANSWER_ROOM = 80, QUESTION = PIPES };
static const double SECONDS_TO_LEAVE = 1, NO_CPU_LIMIT = 1e9;
static const char BLANKS[] = " \t\r\n";

static struct {
    pid_t keeper;
    double seconds;
    int pipes[PIPES + 1]; /* those of a spawn, then its input; -1 once closed */
    char *question;
    const char *unsent; /* its end */
    char answer[ANSWER_ROOM];
} bot;

static void stop_bot(void) {
    if (bot.keeper <= 0) return;
    kill(bot.keeper, KEEPER_STOP);
    waitpid(bot.keeper, NULL, 0);
    bot.keeper = 0;
}

void start_bot(const char *const *command, double seconds) {
    int ends[2];
    if (pipe(ends) != 0) FAIL(EXIT_UNFINISHED, "match.start", *command, strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    launch what = {command, .limits = {NO_CPU_LIMIT}, .withheld = ends[1]};
    bot.keeper = spawn(&what, ends[0], bot.pipes);
    if (bot.keeper < 0) FAIL(EXIT_BAD_INPUT, "match.start", *command, strerror(errno));
    /* The reading end stays open here, so that writing to a bot that has gone raises no signal. */
    bot.pipes[QUESTION] = ends[1];
    bot.seconds = seconds;
    bot.unsent = "";
    atexit(stop_bot);
}

static void close_pipe(int which) {
    close(bot.pipes[which]);
    bot.pipes[which] = -1;
}

static size_t take(int which, char *bytes, size_t room) {
    ssize_t got = read(bot.pipes[which], bytes, room);
    if (got == 0) close_pipe(which);
    return got > 0 ? (size_t)got : 0;
}

static void pass_on_errors(void) {
    char bytes[1 << 16];
    size_t size = take(ERRORS, bytes, sizeof bytes);
    if (size) clear_progress();
    fwrite(bytes, 1, size, stderr);
}

/* Blank lines before an answer are dropped, and a NUL becomes a letter that shows as bad. */
static void take_output(void) {
    size_t used = strlen(bot.answer),
           end = used + take(OUTPUT, bot.answer + used, ANSWER_ROOM - 1 - used);
    for (; used < end; used++)
        if (!bot.answer[used]) bot.answer[used] = '?';
    bot.answer[end] = '\0';
    const char *start = bot.answer + strspn(bot.answer, BLANKS);
    memmove(bot.answer, start, strlen(start) + 1);
}

/* Waits for anything to read or write, and does that. False once the deadline has passed. */
static bool exchange(double deadline) {
    struct pollfd waits[] = {{bot.pipes[OUTPUT], POLLIN},
                             {bot.pipes[ERRORS], POLLIN},
                             {*bot.unsent ? bot.pipes[QUESTION] : -1, POLLOUT}};
    double left = deadline - seconds_now();
    poll(waits, COUNT_OF(waits), left > 0 ? (int)(1000 * left) + 1 : 0);
    if (waits[0].revents) take_output();
    if (waits[1].revents) pass_on_errors();
    ssize_t sent = waits[2].revents ? write(waits[2].fd, bot.unsent, strlen(bot.unsent)) : 0;
    if (sent > 0) bot.unsent += sent;
    return left > 0;
}

static _Noreturn void reject(const yut_position *position, phrase why) {
    char *text = position_text(position);
    stop_bot();
    if (bot.pipes[ERRORS] >= 0) pass_on_errors();
    note(why);
    NOTE("match.position", text);
    free(text);
    exit(EXIT_JUDGED_WRONG);
}

static char *question_for(const yut_position *position, const yut_move *moves, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) ADD_VIEW(list, yut_view_move, position, &moves[i]);
    json_t *object = json_pack("{ss so so}", "rules", YUT_RULES_NAME(yut_position_rules(position)),
                               "position", position_json(position), "moves", list);
    char *text = require_memory(json_dumps(require_memory(object), JSON_COMPACT));
    char *line = formatted("%s\n", text);
    json_decref(object);
    free(text);
    return line;
}

static void await_answer(const yut_position *position) {
    double deadline = seconds_now() + bot.seconds;
    while (*bot.unsent || !strchr(bot.answer, '\n')) {
        if (strlen(bot.answer) == ANSWER_ROOM - 1)
            reject(position, PHRASE("match.endless", bot.answer));
        if (bot.pipes[OUTPUT] < 0) reject(position, PHRASE("match.gone"));
        if (!exchange(deadline))
            reject(position, PHRASE("match.late", DECIMAL(bot.seconds, bot.seconds < 1 ? 2 : 1)));
    }
}

bool ask_bot(void *context, const yut_position *position, const yut_move *moves, size_t count,
             size_t *choice) {
    (void)context;
    char *end;
    free(bot.question);
    bot.unsent = bot.question = question_for(position, moves, count);
    await_answer(position);
    *choice = strtoul(bot.answer, &end, 10);
    char *line_end = strchr(bot.answer, '\n');
    if (line_end[strspn(line_end, BLANKS)]) reject(position, PHRASE("match.endless", bot.answer));
    bot.answer[strcspn(bot.answer, "\r\n")] = '\0';
    if (end == bot.answer || end[strspn(end, BLANKS)] || *choice >= count)
        reject(position, PHRASE("match.bad", bot.answer, NUMBER(count - 1)));
    *bot.answer = '\0';
    return true;
}

void dismiss_bot(void) {
    double deadline = seconds_now() + SECONDS_TO_LEAVE;
    close_pipe(QUESTION);
    while ((bot.pipes[OUTPUT] >= 0 || bot.pipes[ERRORS] >= 0) && exchange(deadline))
        *bot.answer = '\0';
    stop_bot();
    free(bot.question);
}
