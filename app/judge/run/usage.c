#include "judge/run/usage.h"

#ifndef __linux__

const bool CAN_MEASURE_RUNS = false;

void measure_runs(run_usage *runs, int count) {
    (void)runs, (void)count;
}

id_list children_of(pid_t parent) {
    (void)parent;
    return (id_list){0};
}

#else

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

const bool CAN_MEASURE_RUNS = true;

/* The fields of /proc/PID/stat, numbered as proc(5) does. */
enum { ID = 1, STATE = 3, PARENT = 4, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 };
enum { PATH_ROOM = 320, FILE_ROOM = 1024 };

typedef struct {
    char state;
    long long fields[RESIDENT_PAGES + 1];
} process_stat;
typedef LIST_OF(process_stat) stat_list;

/* The start of a file. Empty if its process has just ended. */
static char *read_start(char out[FILE_ROOM], const char *folder, long long id, const char *name) {
    char path[PATH_ROOM];
    snprintf(path, sizeof path, "%s/%lld/%s", folder, id, name);
    FILE *file = fopen(path, "re");
    out[file ? fread(out, 1, FILE_ROOM - 1, file) : 0] = '\0';
    if (file) fclose(file);
    return out;
}

static bool read_stat(const char *folder, long long id, process_stat *found) {
    char line[FILE_ROOM];
    char *at = strrchr(read_start(line, folder, id, "stat"), ')'); /* a name can hold anything */
    if (!at || strlen(at) < strlen(") S ")) return false;
    *found = (process_stat){at[2], {[ID] = id}};
    at += 3;
    for (int field = STATE + 1; field <= RESIDENT_PAGES; field++)
        found->fields[field] = strtoll(at, &at, 10);
    return true;
}

/* The processes or threads in a folder. The caller frees the items. */
static stat_list read_stats(const char *folder) {
    stat_list all = {0};
    DIR *entries = opendir(folder);
    for (struct dirent *entry; entries && (entry = readdir(entries));) {
        process_stat found;
        long long id = strtoll(entry->d_name, NULL, 10);
        if (id > 0 && read_stat(folder, id, &found)) APPEND(&all, found);
    }
    if (entries) closedir(entries);
    return all;
}

id_list children_of(pid_t parent) {
    id_list children = {0};
    stat_list all = read_stats("/proc");
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].fields[PARENT] == parent)
            APPEND(&children, (pid_t)all.items[i].fields[ID]);
    free(all.items);
    return children;
}

/* The keeper first, then its descendants. */
static stat_list family_of(const stat_list *all, pid_t keeper) {
    stat_list family = {0};
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].fields[ID] == keeper) APPEND(&family, all->items[i]);
    for (size_t next = 0; next < family.count; next++)
        for (size_t i = 0; i < all->count; i++)
            if (all->items[i].fields[PARENT] == family.items[next].fields[ID])
                APPEND(&family, all->items[i]);
    return family;
}

static bool is_busy(const process_stat *process) {
    char folder[PATH_ROOM / 8];
    if (process->state == 'R') return true;
    snprintf(folder, sizeof folder, "/proc/%lld/task", process->fields[ID]);
    stat_list threads = read_stats(folder);
    bool runs = false;
    for (size_t i = 0; i < threads.count; i++) runs |= threads.items[i].state == 'R';
    free(threads.items);
    return runs;
}

static uint64_t resident_bytes(const process_stat *process) {
    return (uint64_t)(process->fields[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE));
}

/* A page that n processes share counts 1/n for each. */
static uint64_t proportional_bytes(const process_stat *process) {
    static const char LABEL[] = "\nPss:";
    char start[FILE_ROOM];
    char *line = strstr(read_start(start, "/proc", process->fields[ID], "smaps_rollup"), LABEL);
    return line ? 1024 * strtoull(line + strlen(LABEL), NULL, 10) : 0;
}

static uint64_t total_of(const stat_list *family, uint64_t (*bytes)(const process_stat *)) {
    uint64_t total = 0;
    for (size_t i = 1; i < family->count; i++) total += bytes(&family->items[i]);
    return total;
}

/* Shares are slow to read, so they are asked for only when plain sizes add up to too much. They
 * also grow when a sharer ends during the count, so the count is made twice. */
static bool is_too_large(const stat_list *family, uint64_t limit) {
    for (size_t i = 1; i < family->count; i++)
        if (resident_bytes(&family->items[i]) > limit) return true;
    if (total_of(family, resident_bytes) <= limit) return false;
    for (int count = 0; count < 2; count++)
        if (total_of(family, proportional_bytes) <= limit) return false;
    return true;
}

static void measure_run(run_usage *run, const stat_list *all) {
    stat_list family = family_of(all, run->keeper);
    for (size_t i = 0; i < family.count; i++) {
        for (int field = FIRST_TIME; field <= LAST_TIME; field++)
            run->seconds += (double)family.items[i].fields[field] / (double)sysconf(_SC_CLK_TCK);
        run->is_busy = run->is_busy || is_busy(&family.items[i]);
    }
    run->is_too_large = is_too_large(&family, run->memory_limit);
    free(family.items);
}

void measure_runs(run_usage *runs, int count) {
    stat_list all = read_stats("/proc");
    for (int i = 0; i < count; i++)
        if (runs[i].keeper) measure_run(&runs[i], &all);
    free(all.items);
}

#endif
