/* Channels are named pipes, since Windows' anonymous ones can only be waited on one at a time. */
#include "system/windows/process/channel.h"

#include <stdatomic.h>
#include <string.h>

enum { NAME_ROOM = 64 };

HANDLE open_channel(channel *made, bool is_for_reading) {
    static atomic_uint opened;
    char name[NAME_ROOM];
    snprintf(name, sizeof name, "\\\\.\\pipe\\yut-%lu-%u", GetCurrentProcessId(), opened++);
    DWORD direction = is_for_reading ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND;
    HANDLE own =
        CreateNamedPipeA(name, direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, CHUNK, CHUNK, 0, NULL);
    HANDLE other = INVALID_HANDLE_VALUE;
    if (own != INVALID_HANDLE_VALUE) {
        made->pipe = own;
        /* Runtimes such as Node's ask about and set the attributes of their streams. */
        DWORD access = is_for_reading ? GENERIC_WRITE | FILE_READ_ATTRIBUTES
                                      : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
        other = CreateFileA(name, access, 0, NULL, OPEN_EXISTING, 0, NULL);
    }
    if (other != INVALID_HANDLE_VALUE) return other;
    fail_with_last_error();
    return NULL;
}

static void CALLBACK note_transfer(DWORD error, DWORD moved, OVERLAPPED *transfer) {
    channel *used = (channel *)transfer;
    used->is_waiting = false;
    used->moved = moved;
    if (error) close_handle(&used->pipe);
}

static void note_start(channel *used, bool has_started) {
    used->is_waiting = has_started;
    if (!has_started) close_handle(&used->pipe);
}

static DWORD take_moved(channel *used) {
    DWORD moved = used->moved;
    used->moved = 0;
    used->transfer = (OVERLAPPED){0};
    return moved;
}

size_t receive_from(channel *from, text *received) {
    if (from->is_waiting) return 0;
    DWORD got = take_moved(from);
    if (got) add_bytes(received, from->bytes, got);
    if (from->pipe)
        note_start(from,
                   ReadFileEx(from->pipe, from->bytes, CHUNK, &from->transfer, note_transfer));
    return got;
}

void send_to(channel *to, text *unsent) {
    if (to->is_waiting) return;
    drop_bytes(unsent, 0, take_moved(to));
    DWORD size = (DWORD)MIN(unsent->count, CHUNK);
    if (!to->pipe || !size) return;
    memcpy(to->bytes, unsent->items, size);
    note_start(to, WriteFileEx(to->pipe, to->bytes, size, &to->transfer, note_transfer));
}

void close_channel(channel *used) {
    if (used->is_waiting) CancelIo(used->pipe);
    while (used->is_waiting) SleepEx(INFINITE, TRUE);
    close_handle(&used->pipe);
}
