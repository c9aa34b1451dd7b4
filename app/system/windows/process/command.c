/* Windows gives a child one line, which it splits itself. This writes the line so that the child
 * gets the same words back, and makes its environment. */
#include "system/windows/process/command.h"

#include "system/files.h"
#include "system/windows/process/programs.h"
#include "system/windows/win32.h"

#include <errno.h>
#include <string.h>

/* Besides blanks, cmd acts on these unless they are quoted. Some C libraries expand the last two.
 */
static const char SPECIAL[] = " \t\n\v\"&|<>^(),;=*?";

/* Backslashes are plain, except before a quote, where each pair stands for one. */
static void add_word(text *line, const char *word) {
    if (line->count) add_bytes(line, " ", 1);
    if (*word && !strpbrk(word, SPECIAL)) {
        add_bytes(line, word, strlen(word));
        return;
    }
    add_bytes(line, "\"", 1);
    for (const char *at = word; *at; at++) {
        char next = at[strspn(at, "\\")];
        if (next == '"' || !next) add_bytes(line, "\\", 1);
        add_bytes(line, at, 1);
    }
    add_bytes(line, "\"", 1);
}

/* cmd runs a batch file. It expands % even between quotes, and has no way to quote a quote. */
static bool wrap_for_cmd(windows_command *made, text *line, const char *path, const launch *what) {
    bool is_safe = !strchr(path, '%');
    for (const char *const *word = what->argv + 1; *word; word++)
        is_safe = is_safe && !strpbrk(*word, "\"%\r\n");
    wchar_t system[MAX_PATH] = L"";
    GetSystemDirectoryW(system, MAX_PATH);
    size_t room = wcslen(system) + sizeof "\\cmd.exe";
    free(made->program);
    made->program = allocate(room, sizeof *made->program);
    swprintf(made->program, room, L"%ls\\cmd.exe", system);
    text inner = *line;
    *line = (text){0};
    add_format(line, "cmd.exe /d /v:off /s /c \"%s\"", inner.items);
    free(inner.items);
    if (!is_safe) errno = EINVAL;
    return is_safe;
}

/* The first word is the whole path, since compilers find their other parts by it. */
static bool make_line(windows_command *made, const launch *what) {
    char *path = present(from_wide(made->program));
    text line = {0};
    add_word(&line, path);
    for (const char *const *word = what->argv + 1; *word; word++) add_word(&line, *word);
    if (!is_batch_file(path) || wrap_for_cmd(made, &line, path, what))
        made->line = to_wide(line.items);
    free(line.items);
    free(path);
    return made->line != NULL;
}

typedef LIST_OF(wchar_t) wide_text;

static void add_entry(wide_text *block, const wchar_t *entry) {
    size_t size = wcslen(entry) + 1;
    RESERVE(block, size);
    wmemcpy(block->items + block->count, entry, size);
    block->count += size;
}

/* Names ignore case. Those of the settings are ASCII. */
static bool is_overridden(const wchar_t *entry, const char *const *settings) {
    char *narrow = present(from_wide(entry));
    bool is_named = false;
    for (; settings && *settings && !is_named; settings++) {
        size_t size = strcspn(*settings, "=");
        is_named = _strnicmp(narrow, *settings, size) == 0 && narrow[size] == '=';
    }
    free(narrow);
    return is_named;
}

/* Entries that each end with a NUL, and then an empty one. */
static wchar_t *make_environment(const char *const *settings) {
    wide_text block = {0};
    wchar_t *own = present(GetEnvironmentStringsW());
    for (const wchar_t *entry = own; *entry; entry += wcslen(entry) + 1)
        if (!is_overridden(entry, settings)) add_entry(&block, entry);
    FreeEnvironmentStringsW(own);
    for (; settings && *settings; settings++) {
        wchar_t *entry = strchr(*settings, '=') ? present(to_wide(*settings)) : NULL;
        if (entry) add_entry(&block, entry);
        free(entry);
    }
    add_entry(&block, L"");
    add_entry(&block, L""); /* even an empty block ends with two */
    return block.items;
}

bool make_windows_command(windows_command *made, const launch *what) {
    *made = (windows_command){.environment = make_environment(what->settings)};
    char *path = find_program(what->argv[0], what->folder);
    errno = ENOENT;
    made->program = path ? wide_path(path) : NULL;
    free(path);
    if (made->program && what->folder) made->folder = wide_path(what->folder);
    return made->program && (!what->folder || made->folder) && make_line(made, what);
}

void free_windows_command(windows_command *made) {
    free(made->program);
    free(made->line);
    free(made->folder);
    free(made->environment);
}
