/* Reads the use of time, memory and files from /proc. */
#include "system/posix/process/usage.h"

#include "system/files.h"
#include "system/posix/kernel.h"

#include <string.h>
#include <unistd.h>

/* The fields of /proc/PID/stat, numbered as proc(5) does. */
enum { STATE = 3, PARENT = 4, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 };
enum { PATH_ROOM = 80, FILE_ROOM = 1024 };

/* The start of a process's file. Empty if the process has just ended. */
static char *read_start(char out[FILE_ROOM], const char *folder, pid_t id, const char *name) {
    char path[PATH_ROOM];
    snprintf(path, sizeof path, "%s/%d/%s", folder, (int)id, name);
    FILE *file = open_to_read(path);
    out[file ? fread(out, 1, FILE_ROOM - 1, file) : 0] = '\0';
    if (file) fclose(file);
    return out;
}

/* The number after a label in one of those files, or 0. */
static uint64_t read_labelled(pid_t id, const char *name, const char *label) {
    char start[FILE_ROOM];
    const char *line = strstr(read_start(start, "/proc", id, name), label);
    return line ? strtoull(line + strlen(label), NULL, 10) : 0;
}

typedef struct {
    const char *folder;
    process_table found;
} listing;

static void add_entry(void *context, const char *name) {
    listing *list = context;
    pid_t id = (pid_t)strtol(name, NULL, 10);
    if (id <= 0) return;
    char line[FILE_ROOM];
    /* The state follows the program's name, which is in brackets and can hold anything. */
    char *at = strrchr(read_start(line, list->folder, id, "stat"), ')');
    if (!at || strlen(at) < strlen(") S ")) return;
    process_entry entry = {id, .is_running = at[2] == 'R'};
    at += strlen(") S");
    for (int field = STATE + 1; field <= RESIDENT_PAGES; field++) {
        long long value = strtoll(at, &at, 10);
        if (field == PARENT) entry.parent = (pid_t)value;
        if (field >= FIRST_TIME && field <= LAST_TIME)
            entry.seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
        if (field == RESIDENT_PAGES) entry.resident = (uint64_t)(value * sysconf(_SC_PAGESIZE));
    }
    APPEND(&list->found, entry);
}

/* The processes or threads in a folder. */
static process_table read_entries(const char *folder) {
    listing list = {folder};
    list_folder(folder, add_entry, &list);
    return list.found;
}

process_table read_process_table(void) {
    return read_entries("/proc");
}

/* The keeper first, then its descendants. */
static process_table family_of(const process_table *all, pid_t keeper) {
    process_table family = {0};
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].id == keeper) APPEND(&family, all->items[i]);
    for (size_t next = 0; next < family.count; next++)
        for (size_t i = 0; i < all->count; i++)
            if (all->items[i].parent == family.items[next].id) APPEND(&family, all->items[i]);
    return family;
}

static bool is_busy(const process_entry *entry) {
    char folder[PATH_ROOM / 2];
    if (entry->is_running) return true;
    snprintf(folder, sizeof folder, "/proc/%d/task", (int)entry->id);
    process_table threads = read_entries(folder);
    bool runs = false;
    for (size_t i = 0; i < threads.count; i++) runs |= threads.items[i].is_running;
    free(threads.items);
    return runs;
}

/* A page that n processes share counts 1/n for each. */
static uint64_t proportional_bytes(const process_table *family) {
    uint64_t total = 0;
    for (size_t i = 1; i < family->count; i++)
        total += 1024 * read_labelled(family->items[i].id, "smaps_rollup", "\nPss:");
    return total;
}

/* Shares are slow to read, so they are asked for only when plain sizes add up to too much. They
 * also grow when a sharer ends during the count, so the count is made twice. */
static bool is_too_large(const process_table *family, uint64_t limit) {
    uint64_t total = 0;
    for (size_t i = 1; i < family->count; i++) {
        if (family->items[i].resident > limit) return true;
        total += family->items[i].resident;
    }
    if (total <= limit || proportional_bytes(family) <= limit) return false;
    return proportional_bytes(family) > limit;
}

run_usage measure_run(const process_table *all, pid_t keeper, uint64_t memory_limit) {
    process_table family = family_of(all, keeper);
    run_usage used = {.is_too_large = memory_limit && is_too_large(&family, memory_limit)};
    for (size_t i = 0; i < family.count; i++) {
        used.seconds += family.items[i].seconds;
        used.written += read_labelled(family.items[i].id, "io", "wchar:");
        used.is_busy = used.is_busy || is_busy(&family.items[i]);
    }
    free(family.items);
    return used;
}

uint64_t peak_bytes(const struct rusage *usage) {
    return (uint64_t)usage->ru_maxrss * (uint64_t)PEAK_MEMORY_UNIT;
}
