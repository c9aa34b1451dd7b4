/* Holding back the signals that end a program, on POSIX. */
#include "system/interrupts.h"

#include "system/list.h"

#include <signal.h>
#include <stdatomic.h>

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static struct sigaction earlier[COUNT_OF(SIGNALS)];
static atomic_int held_signal;

static void note_signal(int number) {
    held_signal = number;
}

void hold_interrupts(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &earlier[i]);
        /* What nohup or a shell told the program to ignore stays ignored. */
        if (earlier[i].sa_handler != SIG_IGN) sigaction(SIGNALS[i], &action, NULL);
    }
}

bool was_interrupted(void) {
    return held_signal != 0;
}

void release_interrupts(void) {
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) sigaction(SIGNALS[i], &earlier[i], NULL);
    if (held_signal) raise(held_signal);
}
