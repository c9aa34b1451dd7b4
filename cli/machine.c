#include "machine.h"

#include "output.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static uint64_t least(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

/* What follows `label` on the first line that starts with it; empty if there is none. */
static const char *field_in(const char *path, const char *label, char line[LINE_ROOM]) {
    FILE *file = fopen(path, "r");
    bool found = false;
    while (file && !found && fgets(line, LINE_ROOM, file))
        found = strncmp(line, label, strlen(label)) == 0;
    if (file) fclose(file);
    if (found) line[strcspn(line, "\n")] = '\0';
    return found ? line + strlen(label) : "";
}

static uint64_t bytes_in(const char *path, const char *label, uint64_t unit) {
    char line[LINE_ROOM], *end;
    const char *text = field_in(path, label, line);
    uint64_t value = strtoull(text, &end, 10);
    return end == text ? UINT64_MAX : value * unit;
}

/* The limits of this process's control group and of those above it. */
static uint64_t container_limit(void) {
    char line[LINE_ROOM];
    char *group = require_memory(strdup(field_in("/proc/self/cgroup", "0::", line)));
    uint64_t limit = bytes_in("/sys/fs/cgroup/memory/memory.limit_in_bytes", "", 1);
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        char *path = formatted("/sys/fs/cgroup%s/memory.max", group);
        limit = least(limit, bytes_in(path, "", 1));
        free(path);
    }
    free(group);
    return limit;
}

uint64_t available_memory(void) {
    uint64_t installed = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    uint64_t available = least(installed, bytes_in("/proc/meminfo", "MemAvailable:", 1024));
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0) available = least(available, limit.rlim_cur);
    return least(available, container_limit());
}
