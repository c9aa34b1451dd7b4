/* Starts a program inside a job, with its own three streams and no other handle, on Windows. */
#include "system/windows/process/spawn.h"

#include "system/clock.h"
#include "system/windows/process/command.h"

#include <errno.h>

uint64_t bytes_unread(HANDLE input) {
    DWORD count = 0;
    LARGE_INTEGER size, at;
    if (GetFileType(input) == FILE_TYPE_DISK && GetFileSizeEx(input, &size) &&
        SetFilePointerEx(input, (LARGE_INTEGER){0}, &at, FILE_CURRENT))
        return (uint64_t)(size.QuadPart - at.QuadPart);
    PeekNamedPipe(input, NULL, 0, NULL, &count, NULL);
    return count;
}

/* The pipe has room for all of it, so writing does not wait. */
static HANDLE pipe_holding(const text *content) {
    HANDLE reading = NULL, writing = NULL;
    DWORD size = (DWORD)content->count, written;
    bool is_filled = CreatePipe(&reading, &writing, NULL, size + CHUNK) &&
                     (!size || WriteFile(writing, content->items, size, &written, NULL));
    if (!is_filled) {
        fail_with_last_error();
        close_handle(&reading);
    }
    close_handle(&writing);
    return reading;
}

static HANDLE open_stream(process_handles *made, int which, const launch *what) {
    if (which == FEEDING && what->input_path)
        return open_handle(what->input_path, GENERIC_READ, OPEN_EXISTING, 0);
    if (which == FEEDING && what->input) return pipe_holding(what->input);
    return open_channel(&made->channels[which], which != FEEDING);
}

static bool open_streams(process_handles *made, const launch *what) {
    for (int which = 0; which < STREAMS; which++) {
        made->streams[which] = open_stream(made, which, what);
        if (!made->streams[which]) return false;
        SetHandleInformation(made->streams[which], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    made->input_size = bytes_unread(made->streams[FEEDING]);
    return true;
}

/* It is in the job from its first moment, and in a group of its own, which Ctrl-C does not reach.
 */
static bool create_process(process_handles *made, const windows_command *command) {
    enum { ATTRIBUTES = 2 };
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, ATTRIBUTES, 0, &size);
    LPPROC_THREAD_ATTRIBUTE_LIST list = allocate(size, 1);
    STARTUPINFOEXW start = {{sizeof start, .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = made->streams[FEEDING], made->streams[OUTPUT],
                             made->streams[ERRORS]},
                            list};
    PROCESS_INFORMATION started = {0};
    bool has_list = InitializeProcThreadAttributeList(list, ATTRIBUTES, 0, &size);
    bool has_started =
        has_list &&
        UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, made->streams,
                                  sizeof made->streams, NULL, NULL) &&
        UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &made->run.handle,
                                  sizeof made->run.handle, NULL, NULL) &&
        CreateProcessW(command->program, command->line, NULL, NULL, TRUE,
                       EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT |
                           CREATE_NEW_PROCESS_GROUP,
                       command->environment, command->folder, &start.StartupInfo, &started);
    if (!has_started) fail_with_last_error();
    made->program = started.hProcess;
    close_handle(&started.hThread);
    if (has_list) DeleteProcThreadAttributeList(list);
    free(list);
    return has_started;
}

bool start_process(process *child, const launch *what) {
    windows_command command;
    process_handles *made = allocate(1, sizeof *made);
    bool has_started = make_windows_command(&command, what) && open_streams(made, what) &&
                       open_job(&made->run, &what->limits) && create_process(made, &command);
    int cause = errno;
    made->held = (watch){what->limits, seconds_now()};
    free_windows_command(&command);
    *child = (process){.handles = made};
    if (!has_started) end_process(child);
    errno = cause;
    return has_started;
}
