/* Holding back Ctrl-C, Ctrl-Break and the closing of the window, on Windows. */
#include "system/interrupts.h"

#include "system/windows/console.h"

#include <stdatomic.h>

static atomic_bool is_interrupted;

/* It has a thread of its own. When the window closes, the program ends as soon as this returns, or
 * else after five seconds. */
static BOOL WINAPI note_event(DWORD event) {
    is_interrupted = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

void hold_interrupts(void) {
    SetConsoleCtrlHandler(note_event, TRUE);
}

bool was_interrupted(void) {
    return is_interrupted;
}

void release_interrupts(void) {
    SetConsoleCtrlHandler(note_event, FALSE);
    if (!is_interrupted) return;
    restore_console();
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}
