/* The standard streams, on Windows. */
#include "system/terminal.h"

#include "system/windows/console.h"

#include <errno.h>
#include <stdlib.h>
#include <tlhelp32.h>

bool is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) &&
           (stream == stdin || (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING));
}

void print_bytes(const char *bytes, size_t size) {
    fwrite(bytes, 1, size, stdout);
}

/* Windows has no buffering by lines, so this is what empties a console's buffer. */
void print_text(FILE *stream, const char *text) {
    if (!is_console(handle_of(stream))) {
        fputs(text, stream);
        return;
    }
    fflush(stdout);
    fflush(stderr);
    write_console(handle_of(stream), text);
}

static bool find_process(HANDLE all, DWORD id, PROCESSENTRY32W *entry) {
    for (bool has_one = Process32FirstW(all, entry); has_one; has_one = Process32NextW(all, entry))
        if (entry->th32ProcessID == id) return true;
    return false;
}

/* The later PowerShell, which is pwsh.exe, sends UTF-8. */
bool is_piped_by_powershell(void) {
    if (GetFileType(handle_of(stdin)) != FILE_TYPE_PIPE) return false;
    HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    if (all == INVALID_HANDLE_VALUE) return false;
    PROCESSENTRY32W entry = {sizeof entry};
    bool has_parent = find_process(all, GetCurrentProcessId(), &entry) &&
                      find_process(all, entry.th32ParentProcessID, &entry);
    CloseHandle(all);
    return has_parent && _wcsicmp(entry.szExeFile, L"powershell.exe") == 0;
}

/* The C library has no errno for a pipe that is being closed, which is ERROR_NO_DATA. */
bool has_reader_left(void) {
    return errno == EPIPE || _doserrno == ERROR_NO_DATA || _doserrno == ERROR_PIPE_NOT_CONNECTED;
}
