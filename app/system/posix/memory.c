/* How much memory a long job can count on, from /proc and from control groups. */
#include "system/memory.h"

#include "system/files.h"
#include "system/posix/control_groups.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LINE_ROOM = 1024 };

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static uint64_t least(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

/* What follows `label` on the first line that starts with it, after any number; empty if there is
 * none. */
static const char *field_in(const char *path, const char *label, char line[LINE_ROOM]) {
    FILE *file = fopen(path, "r");
    const char *field = NULL;
    while (file && !field && fgets(line, LINE_ROOM, file)) {
        const char *start = line + (*label ? strspn(line, "0123456789") : 0);
        line[strcspn(line, "\n")] = '\0';
        if (strncmp(start, label, strlen(label)) == 0) field = start + strlen(label);
    }
    if (file) fclose(file);
    return field ? field : "";
}

static uint64_t bytes_in(const char *path, const char *label, uint64_t unit) {
    char line[LINE_ROOM], *end;
    const char *text = field_in(path, label, line);
    uint64_t value = strtoull(text, &end, 10);
    return end == text ? UINT64_MAX : value * unit;
}

/* Where each version of control groups keeps a group's limit, its use, and the part of that which
 * is cached files and can be dropped. */
static const struct {
    const char *controller, *mount, *limit, *used, *cached[2];
} VERSIONS[] = {
    {"::", "", "memory.max", "memory.current", {"active_file ", "inactive_file "}},
    {":memory:",
     "/memory",
     "memory.limit_in_bytes",
     "memory.usage_in_bytes",
     {"total_active_file ", "total_inactive_file "}},
};

static uint64_t group_bytes(const char *folder, const char *name, const char *label,
                            uint64_t missing) {
    char *path = new_string("%s/%s", folder, name);
    uint64_t bytes = path ? bytes_in(path, label, 1) : UINT64_MAX;
    free(path);
    return bytes == UINT64_MAX ? missing : bytes;
}

static uint64_t room_in_group(const char *folder, size_t version) {
    uint64_t limit = group_bytes(folder, VERSIONS[version].limit, "", UINT64_MAX);
    uint64_t used = group_bytes(folder, VERSIONS[version].used, "", 0);
    for (size_t i = 0; i < COUNT_OF(VERSIONS[version].cached); i++)
        used -= least(used, group_bytes(folder, "memory.stat", VERSIONS[version].cached[i], 0));
    return limit - least(limit, used);
}

uint64_t room_in_groups(const char *membership, const char *mounts) {
    uint64_t room = UINT64_MAX;
    for (size_t version = 0; version < COUNT_OF(VERSIONS); version++) {
        char line[LINE_ROOM];
        const char *group = field_in(membership, VERSIONS[version].controller, line);
        char *folder = new_string("%s%s%s", mounts, VERSIONS[version].mount, group);
        if (!folder) continue;
        /* The group itself, then each one above it. */
        char *below_mount = folder + strlen(folder) - strlen(group);
        for (char *end = below_mount + strlen(group); end; end = strrchr(below_mount, '/')) {
            *end = '\0';
            room = least(room, room_in_group(folder, version));
        }
        free(folder);
    }
    return room;
}

uint64_t available_memory(void) {
    uint64_t installed = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    uint64_t available = least(installed, bytes_in("/proc/meminfo", "MemAvailable:", 1024));
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0) available = least(available, limit.rlim_cur);
    return least(available, room_in_groups("/proc/self/cgroup", "/sys/fs/cgroup"));
}
