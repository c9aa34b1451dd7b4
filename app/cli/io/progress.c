/* Draws the progress bar, with the time left. */
#include "cli/io/progress.h"

#include "cli/io/output.h"

#include <string.h>

enum { BAR_WIDTH = 24 };
static const double QUIET_SECONDS = 1, REDRAW_SECONDS = 0.1;

static struct {
    bool working, visible;
    double began, drawn;
    const char *stage;
    double stage_began, stage_first_done, last_done;
} bar;

static void print_time_left(double now, double done) {
    double spent = now - bar.stage_began, gained = done - bar.stage_first_done;
    if (spent < QUIET_SECONDS || gained <= 0) return;
    long left = (long)(spent / gained * (1 - done)) + 1;
    char clock[48];
    snprintf(clock, sizeof clock, "%ld:%02ld", left / 60, left % 60);
    fputs("  ", stderr);
    print_text(stderr, TEXT("progress.left", clock));
}

static void draw_bar(double now, const char *stage, double done) {
    fputs("\r", stderr);
    print_text(stderr, message(stage));
    fputs(" [", stderr);
    for (int i = 0; i < BAR_WIDTH; i++) fputc(i < done * BAR_WIDTH ? '#' : '.', stderr);
    fprintf(stderr, "] %3.0f%%", done * 100);
    print_time_left(now, done);
    fputs("\033[K", stderr);
    bar.visible = true;
}

bool show_progress(void *context, const char *stage, double done) {
    (void)context;
    double now = seconds_now();
    if (!bar.working) bar.began = now;
    if (!bar.working || done < bar.last_done || strcmp(stage, bar.stage) != 0) {
        bar.stage = stage;
        bar.stage_began = now;
        bar.stage_first_done = done;
    }
    bar.working = true;
    bar.last_done = done;
    if (now - bar.began < QUIET_SECONDS || now - bar.drawn < REDRAW_SECONDS) return true;
    bar.drawn = now;
    if (is_terminal(stderr)) draw_bar(now, stage, done);
    return true;
}

void clear_progress(void) {
    if (bar.visible) fputs("\r\033[K", stderr);
    bar.visible = false;
}

void end_progress(void) {
    clear_progress();
    bar.working = false;
}
