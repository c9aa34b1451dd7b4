/* Paths, saving and locks on Windows. Given a path, this program dies while it saves there. */
#include "support/testing.h"
#include "system/files.h"
#include "system/lock.h"
#include "system/mapping.h"
#include "system/process.h"
#include "system/saving.h"
#include "system/shell.h"
#include "system/startup.h"
#include "system/temporary.h"
#include "system/threads.h"
#include "system/windows/win32.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

static const char *self;

static void write_file(const char *path, const char *content) {
    assert_true(write_temporary_file(path, &(text){(char *)content, strlen(content)}));
}

static void assert_holds(const char *path, const char *content) {
    char held[64] = "";
    FILE *file = open_to_read(path);
    assert_non_null(file);
    assert_int_equal(fread(held, 1, sizeof held - 1, file), strlen(content));
    fclose(file);
    assert_string_equal(held, content);
}

static void count_name(void *count, const char *name) {
    (void)name;
    ++*(int *)count;
}

static int files_here(void) {
    int count = 0;
    assert_true(list_folder(".", count_name, &count));
    return count;
}

static save_status claim_status(const char *path) {
    return claim_file(path, continues_anything, NULL, &(file_claim){0});
}

static file_claim claimed(const char *path) {
    file_claim claim;
    assert_int_equal(claim_file(path, continues_anything, NULL, &claim), SAVE_OK);
    return claim;
}

static save_status save(file_claim *claim, const char *content) {
    return save_bytes(claim, content, strlen(content));
}

TEST(a_name_follows_either_separator_or_a_drive) {
    assert_string_equal(file_name("C:\\a/b\\윷.txt"), "윷.txt");
    assert_string_equal(file_name("C:a"), "a");
    assert_string_equal(path_in("C:\\a", "b"), "C:\\a\\b");
    assert_string_equal(path_in("C:\\", "b"), "C:\\b");
    assert_false(make_folders_for("Q:\\a\\b", 0700));
    assert_int_equal(files_here(), 0);
}

TEST(a_korean_path_of_any_length_is_saved_to_byte_for_byte) {
    text path = {0};
    for (int i = 0; i < 40; i++) add_format(&path, "윷놀이 기보 %d%c", i, "/\\"[i % 2]);
    add_format(&path, "한 판.txt");
    assert_true(make_folders_for(path.items, 0700));
    file_claim claim = claimed(path.items);
    assert_int_equal(save(&claim, "old"), SAVE_OK);
    assert_int_equal(save(&claim, "a\nb\r\n\x1a."), SAVE_OK);
    assert_holds(path.items, "a\nb\r\n\x1a.");
    assert_true(is_same_file(path.items, absolute_path(path.items)));
}

TEST(what_cannot_be_saved_to_is_refused_by_the_claim) {
    const char *not_files[] = {"", ".", "NUL", "con", "file:stream", "b\\"};
    for (size_t i = 0; i < COUNT_OF(not_files); i++)
        assert_int_equal(claim_status(not_files[i]), SAVE_NOT_A_FILE);
    assert_int_equal(claim_status("no\\a"), SAVE_FAILED);
    assert_int_equal(errno, ENOENT);
    write_file("a", "mine");
    assert_true(SetFileAttributesW(L"a", FILE_ATTRIBUTE_READONLY));
    assert_int_equal(claim_status("a"), SAVE_READ_ONLY);
}

static atomic_int saved, refused;

static void save_as_rival(void *claim) {
    file_claim own = *(file_claim *)claim;
    save_status status = save(&own, "mine");
    saved += status == SAVE_OK;
    refused += status == SAVE_CHANGED;
}

TEST(of_many_that_save_at_once_one_succeeds) {
    file_claim claim = claimed("a");
    enum { RIVALS = 8 };
    thread *rivals[RIVALS];
    for (size_t i = 0; i < RIVALS; i++) rivals[i] = start_thread(save_as_rival, &claim);
    for (size_t i = 0; i < RIVALS; i++) join_thread(rivals[i]);
    assert_int_equal(saved, 1);
    assert_int_equal(refused, RIVALS - 1);
    assert_int_equal(files_here(), 1);
}

static bool die_halfway(void *context, FILE *file) {
    (void)context;
    fputs("half", file);
    fflush(file);
    return TerminateProcess(GetCurrentProcess(), 9);
}

TEST(a_process_that_is_killed_leaves_the_old_file_and_no_draft_or_lock) {
    process child;
    write_file("a", "old");
    assert_true(start_process(&child, &(launch){(const char *[]){self, "a", NULL}}));
    while (!child.is_over) await_processes(&child, 1);
    end_process(&child);
    assert_int_equal(child.exit_status, 9);
    assert_holds("a", "old");
    assert_int_equal(files_here(), 1);
}

TEST(a_draft_that_a_power_cut_left_is_cleared_by_the_next_save) {
    write_file(".a.yut-draft", "half of something long");
    file_claim claim = claimed("a");
    assert_int_equal(save(&claim, "new"), SAVE_OK);
    assert_holds("a", "new");
    assert_int_equal(files_here(), 1);
}

static void close_soon(void *file) {
    Sleep(200);
    CloseHandle(file);
}

TEST(a_save_outwaits_a_brief_reader_and_loses_nothing_to_a_lasting_one) {
    write_file("a", "old");
    file_claim claim = claimed("a");
    HANDLE reader = CreateFileW(L"a", GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    assert_int_equal(save(&claim, "new"), SAVE_FAILED);
    assert_holds("a", "old");
    assert_int_equal(files_here(), 1);
    thread *closer = start_thread(close_soon, reader);
    assert_int_equal(save(&claim, "new"), SAVE_OK);
    join_thread(closer);
    assert_holds("a", "new");
}

TEST(a_job_that_is_held_cannot_be_locked) {
    HANDLE holder = CreateFileW(L".a.yut-lock", GENERIC_WRITE, 0, NULL, CREATE_NEW, 0, NULL);
    assert_false(lock_job("a", false));
    assert_int_equal(errno, EWOULDBLOCK);
    thread *closer = start_thread(close_soon, holder);
    assert_true(lock_job("a", true));
    join_thread(closer);
    unlock_job();
    assert_int_equal(files_here(), 0);
}

TEST(only_a_file_with_bytes_is_mapped) {
    mapped_file mapped;
    write_file("표", "table");
    write_file("empty", "");
    assert_false(map_file("missing", &mapped));
    assert_true(map_file("empty", &mapped) && !mapped.size);
    assert_true(map_file(".", &mapped) && !mapped.size);
    assert_true(map_file("표", &mapped) && mapped.size == 5);
    assert_memory_equal(mapped.bytes, "table", 5);
    unmap_file(&mapped);
}

TEST(suggested_words_are_quoted_for_windows_shells) {
    assert_string_equal(shell_word("C:\\a\\b.txt"), "C:\\a\\b.txt");
    assert_string_equal(shell_word("3,w/1;bank=개"), "\"3,w/1;bank=개\"");
    assert_string_equal(shell_word("it's $5"), "'it''s $5'");
}

static int enter_new_folder(void **folder) {
    *folder = make_temporary_folder(temporary_home());
    return !SetCurrentDirectoryW(wide_path(*folder));
}

static int remove_folder(void **folder) {
    SetCurrentDirectoryW(L"..");
    remove_temporary_folder(*folder);
    return path_exists(*folder);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_new_folder, remove_folder)

int main(int argc, char **argv) {
    start_up(&argc, &argv);
    self = absolute_path(argv[0]);
    if (argc > 1)
        return lock_job(argv[1], false) && save_content(&(file_claim){argv[1]}, die_halfway, NULL);
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_name_follows_either_separator_or_a_drive),
        IN_FOLDER(a_korean_path_of_any_length_is_saved_to_byte_for_byte),
        IN_FOLDER(what_cannot_be_saved_to_is_refused_by_the_claim),
        IN_FOLDER(of_many_that_save_at_once_one_succeeds),
        IN_FOLDER(a_process_that_is_killed_leaves_the_old_file_and_no_draft_or_lock),
        IN_FOLDER(a_draft_that_a_power_cut_left_is_cleared_by_the_next_save),
        IN_FOLDER(a_save_outwaits_a_brief_reader_and_loses_nothing_to_a_lasting_one),
        IN_FOLDER(a_job_that_is_held_cannot_be_locked),
        IN_FOLDER(only_a_file_with_bytes_is_mapped),
        cmocka_unit_test(suggested_words_are_quoted_for_windows_shells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
