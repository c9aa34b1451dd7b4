#include "support/testing.h"
#include "system/files.h"
#include "system/posix/control_groups.h"

#include <ftw.h>
#include <stdlib.h>

static void write_file(const char *root, const char *name, const char *text) {
    char *path = new_string("%s/%s", root, name);
    make_folders_for(path, 0700);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
    free(path);
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk) {
    (void)about, (void)kind, (void)walk;
    return remove(path);
}

/* `files` holds names and their contents in turn, then NULL. */
static uint64_t room_with(const char *const *files) {
    char root[] = "groups-XXXXXX";
    assert_non_null(mkdtemp(root));
    for (; *files; files += 2) write_file(root, files[0], files[1]);
    char *membership = new_string("%s/cgroup", root);
    uint64_t room = room_in_groups(membership, root);
    free(membership);
    nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    return room;
}

TEST(version_2_counts_what_each_group_above_uses_but_not_cached_files) {
    assert_int_equal(
        room_with((const char *[]){"cgroup", "0::/a/b\n", "a/b/memory.max", "max\n", "a/memory.max",
                                   "1000\n", "a/memory.current", "700\n", "a/memory.stat",
                                   "anon 400\ninactive_file 200\nactive_file 100\n", NULL}),
        600);
}

TEST(version_1_reads_the_processs_own_group) {
    assert_int_equal(room_with((const char *[]){"cgroup", "12:cpu:/x\n11:memory:/a\n0::/\n",
                                                "memory/memory.limit_in_bytes", "9000\n",
                                                "memory/a/memory.limit_in_bytes", "500\n",
                                                "memory/a/memory.usage_in_bytes", "150\n", NULL}),
                     350);
}

TEST(no_group_is_no_limit) {
    assert_true(room_with((const char *[]){NULL}) == UINT64_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_2_counts_what_each_group_above_uses_but_not_cached_files),
        cmocka_unit_test(version_1_reads_the_processs_own_group),
        cmocka_unit_test(no_group_is_no_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
