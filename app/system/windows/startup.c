/* Starting up on Windows, whose C library gives arguments in an old code page and rewrites the ends
 * of lines. */
#include "system/startup.h"

#include "system/list.h"
#include "system/windows/console.h"

#include <fcntl.h>
#include <io.h>

/* How the C library gets the arguments of a wmain. No header declares it. CommandLineToArgvW would
 * load the shell's libraries, which takes longer than most commands. */
int __wgetmainargs(int *argc, wchar_t ***argv, wchar_t ***environment, int expands_wildcards,
                   int *new_mode);

void start_up(int *argc, char ***argv) {
    wchar_t **words, **environment;
    if (__wgetmainargs(argc, &words, &environment, false, &(int){0}) != 0) abort();
    *argv = allocate((size_t)*argc + 1, sizeof **argv);
    for (int i = 0; i < *argc; i++) (*argv)[i] = present(from_wide(words[i]));
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    prepare_console();
    /* Children inherit this, so a missing DLL or a crash opens no window that waits for a click. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

const char *system_language(void) {
    static char name[LOCALE_NAME_MAX_LENGTH];
    return GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SNAME, name, sizeof name) ? name : "";
}

/* Started from a shell, it would share the console with that. */
bool has_own_window(void) {
    DWORD sharers[2];
    return is_console(handle_of(stdin)) && is_console(handle_of(stdout)) &&
           GetConsoleProcessList(sharers, COUNT_OF(sharers)) == 1;
}
