/* A pipe to or from a child that never makes the parent wait. A transfer is started, and is seen to
 * have finished after its thread has made an alertable wait. */
#ifndef YUT_SYSTEM_WINDOWS_PROCESS_CHANNEL_H
#define YUT_SYSTEM_WINDOWS_PROCESS_CHANNEL_H

#include "system/list.h"
#include "system/windows/win32.h"

enum { CHUNK = 1 << 16 };

typedef struct {
    OVERLAPPED transfer; /* first, since Windows hands back its address */
    HANDLE pipe;         /* NULL once it is closed or broken */
    bool is_waiting;     /* for a transfer to finish; it must not move meanwhile */
    DWORD moved;         /* bytes, by the last transfer, and not yet taken */
    char bytes[CHUNK];
} channel;

/* Returns the child's end; NULL, with errno set, on failure. */
HANDLE open_channel(channel *made, bool is_for_reading);

/* Adds what has arrived to `received`, and asks for more. Returns the count of bytes added. */
size_t receive_from(channel *from, text *received);

/* Drops what has gone from the start of `unsent`, and sends more. */
void send_to(channel *to, text *unsent);

/* Ends any transfer, and closes the parent's end. */
void close_channel(channel *used);

#endif
