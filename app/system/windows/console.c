/* Sets the console to UTF-8 for output, and reads it as UTF-16, since older consoles drop typed
 * letters that are not ASCII when they are asked for UTF-8. */
#include "system/windows/console.h"

#include "system/list.h"

#include <string.h>

enum { MOST_UNITS = 4096, BUFFER_BYTES = 1 << 16, CTRL_Z = 0x1a, CTRL_C_MILLISECONDS = 1000 };

static struct {
    HANDLE screen; /* NULL unless standard output is the console */
    DWORD mode;
    UINT code_page;
} found;

bool is_console(HANDLE handle) {
    DWORD mode;
    return GetConsoleMode(handle, &mode);
}

void restore_console(void) {
    if (!found.screen) return;
    SetConsoleMode(found.screen, found.mode);
    SetConsoleOutputCP(found.code_page);
}

static void flush_and_restore(void) {
    fflush(stdout);
    restore_console();
}

static BOOL WINAPI restore_and_stop(DWORD event) {
    (void)event;
    restore_console();
    return FALSE;
}

void prepare_console(void) {
    HANDLE screen = handle_of(stdout);
    if (!GetConsoleMode(screen, &found.mode)) return;
    found.screen = screen;
    found.code_page = GetConsoleOutputCP();
    /* Without a buffer each byte may be sent alone, which is slow and splits characters. */
    setvbuf(stdout, NULL, _IOFBF, BUFFER_BYTES);
    atexit(flush_and_restore);
    SetConsoleCtrlHandler(restore_and_stop, TRUE);
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleMode(screen,
                   found.mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void write_console(HANDLE console, const char *text) {
    wchar_t piece[MOST_UNITS];
    for (size_t size; *text; text += size) {
        size = strnlen(text, COUNT_OF(piece));
        while (size > 1 && (text[size] & 0xc0) == 0x80) size--; /* not within a character */
        DWORD count =
            (DWORD)MultiByteToWideChar(CP_UTF8, 0, text, (int)size, piece, COUNT_OF(piece));
        WriteConsoleW(console, piece, count, &count, NULL);
    }
}

/* Three bytes are enough for a unit of UTF-16. */
static struct {
    char bytes[3 * (MOST_UNITS + 1)];
    size_t start, end;
} typed;

static bool read_typed(HANDLE console) {
    wchar_t line[MOST_UNITS + 1];
    DWORD count = 0, more = 0;
    if (!ReadConsoleW(console, line, MOST_UNITS, &count, NULL)) return fail_with_last_error();
    /* Ctrl-C ends the read a moment before it ends the program, and is not the end of the input. */
    if (!count) Sleep(CTRL_C_MILLISECONDS);
    if (count && IS_HIGH_SURROGATE(line[count - 1]))
        ReadConsoleW(console, line + count, 1, &more, NULL);
    typed.start = typed.end = 0;
    if (count && line[0] != CTRL_Z)
        typed.end = (size_t)WideCharToMultiByte(CP_UTF8, 0, line, (int)(count + more), typed.bytes,
                                                sizeof typed.bytes, NULL, NULL);
    return true;
}

ptrdiff_t read_console(HANDLE console, void *buffer, size_t room) {
    if (typed.start == typed.end && !read_typed(console)) return -1;
    size_t count = MIN(room, typed.end - typed.start);
    memcpy(buffer, typed.bytes + typed.start, count);
    typed.start += count;
    return (ptrdiff_t)count;
}
