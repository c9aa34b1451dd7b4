#include "judge/run/usage.h"

#ifndef __linux__

const bool CAN_MEASURE_GROUPS = false;

void measure_groups(group_usage *groups, int count) {
    (void)groups, (void)count;
}

#else

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const bool CAN_MEASURE_GROUPS = true;

/* The fields of /proc/PID/stat, numbered as proc(5) does. */
enum { STATE = 3, GROUP = 5, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 };
enum { PATH_ROOM = 320, STAT_ROOM = 1024 };

typedef struct {
    char state;
    long long fields[RESIDENT_PAGES + 1];
} process_stat;

/* False for an entry that is no process, or whose process has just ended. */
static bool read_stat(const char *folder, const char *entry, process_stat *found) {
    char path[PATH_ROOM], line[STAT_ROOM];
    if (*entry < '1' || *entry > '9') return false;
    snprintf(path, sizeof path, "%s/%s/stat", folder, entry);
    FILE *file = fopen(path, "re");
    if (!file) return false;
    line[fread(line, 1, sizeof line - 1, file)] = '\0';
    fclose(file);
    char *at = strrchr(line, ')'); /* the name before it can hold anything */
    if (!at || strlen(at) < strlen(") S ")) return false;
    found->state = at[2];
    at += 3;
    for (int field = STATE + 1; field <= RESIDENT_PAGES; field++)
        found->fields[field] = strtoll(at, &at, 10);
    return true;
}

static bool has_busy_thread(const char *process) {
    char folder[PATH_ROOM / 8];
    snprintf(folder, sizeof folder, "/proc/%.16s/task", process);
    DIR *threads = opendir(folder);
    if (!threads) return false;
    bool is_busy = false;
    process_stat thread;
    for (struct dirent *entry; !is_busy && (entry = readdir(threads));)
        is_busy = read_stat(folder, entry->d_name, &thread) && thread.state == 'R';
    closedir(threads);
    return is_busy;
}

static void add_process(group_usage *usage, const char *name, const process_stat *process) {
    for (int field = FIRST_TIME; field <= LAST_TIME; field++)
        usage->seconds += (double)process->fields[field] / (double)sysconf(_SC_CLK_TCK);
    usage->resident += (uint64_t)(process->fields[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE));
    usage->is_busy = usage->is_busy || process->state == 'R' || has_busy_thread(name);
}

void measure_groups(group_usage *groups, int count) {
    DIR *processes = opendir("/proc");
    if (!processes) return;
    process_stat process;
    for (struct dirent *entry; (entry = readdir(processes));) {
        if (!read_stat("/proc", entry->d_name, &process)) continue;
        for (int i = 0; i < count; i++)
            if (groups[i].group && groups[i].group == process.fields[GROUP])
                add_process(&groups[i], entry->d_name, &process);
    }
    closedir(processes);
}

#endif
