/* The one way that files are saved: what it refuses, what it keeps, and what it leaves behind. */
#include "support/testing.h"
#include "system/files.h"
#include "system/saving.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static void assert_holds(const char *path, const char *text) {
    char held[64] = "";
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_int_equal(fread(held, 1, sizeof held - 1, file), strlen(text));
    fclose(file);
    assert_string_equal(held, text);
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

static file_claim claimed(const char *path) {
    file_claim claim;
    assert_int_equal(claim_file(path, continues_anything, NULL, &claim), SAVE_OK);
    return claim;
}

static save_status save(file_claim *claim, const char *text) {
    return save_bytes(claim, text, strlen(text));
}

TEST(only_a_missing_or_empty_file_is_claimed_without_asking) {
    file_claim claim;
    assert_int_equal(claim_file("a", NULL, NULL, &claim), SAVE_OK);
    assert_int_equal(files_here(), 0);
    release_claim(&claim);
    write_file("a", "");
    assert_int_equal(claim_file("a", NULL, NULL, &claim), SAVE_OK);
    release_claim(&claim);
    write_file("a", "mine");
    assert_int_equal(claim_file("a", NULL, NULL, &claim), SAVE_OTHER_CONTENT);
}

TEST(what_cannot_be_saved_to_is_refused_by_the_claim_even_by_force) {
    file_claim claim;
    write_file("a", "mine");
    assert_int_equal(chmod("a", 0444), 0);
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_int_equal(claim_file("a", continues_anything, NULL, &claim), SAVE_READ_ONLY);
    assert_int_equal(claim_file(".", continues_anything, NULL, &claim), SAVE_NOT_A_FILE);
    assert_int_equal(claim_file("", continues_anything, NULL, &claim), SAVE_NOT_A_FILE);
    assert_int_equal(claim_file("loop", continues_anything, NULL, &claim), SAVE_FAILED);
    assert_int_equal(claim_file("no/a", continues_anything, NULL, &claim), SAVE_FAILED);
    assert_int_equal(errno, ENOENT);
}

TEST(a_save_goes_through_a_link_and_keeps_the_mode) {
    struct stat about;
    write_file("a", "old");
    assert_int_equal(chmod("a", 0600), 0);
    assert_int_equal(symlink("a", "link"), 0);
    file_claim claim = claimed("link");
    assert_int_equal(save(&claim, "new"), SAVE_OK);
    assert_int_equal(save(&claim, "newer"), SAVE_OK);
    assert_holds("a", "newer");
    assert_int_equal(stat("a", &about), 0);
    assert_int_equal(about.st_mode & 0777, 0600);
    assert_int_equal(files_here(), 2);
    release_claim(&claim);
}

TEST(a_change_made_meanwhile_is_kept) {
    file_claim first = claimed("a"), second = claimed("a");
    assert_int_equal(save(&first, "one"), SAVE_OK);
    assert_int_equal(save(&second, "two"), SAVE_CHANGED);
    write_file("a", "One");
    assert_int_equal(save(&first, "one more"), SAVE_CHANGED);
    assert_int_equal(remove_claimed(&first), SAVE_CHANGED);
    assert_holds("a", "One");
    assert_int_equal(files_here(), 1);
    release_claim(&first);
    release_claim(&second);
}

TEST(of_many_that_save_at_once_one_succeeds) {
    enum { RIVALS = 8 };
    file_claim claim = claimed("a");
    for (int i = 0; i < RIVALS; i++)
        if (!fork()) _exit(save(&claim, (char[]){(char)('0' + i), 0}));
    int saved = 0, refused = 0;
    for (int status; wait(&status) > 0;) {
        saved += WEXITSTATUS(status) == SAVE_OK;
        refused += WEXITSTATUS(status) == SAVE_CHANGED;
    }
    assert_int_equal(saved, 1);
    assert_int_equal(refused, RIVALS - 1);
    assert_int_equal(files_here(), 1);
    release_claim(&claim);
}

/* `signal_number` is 0 for a write that merely fails. */
static bool write_half(void *signal_number, FILE *file) {
    fputs("half", file);
    fflush(file);
    raise(*(int *)signal_number);
    return false;
}

TEST(a_failed_or_interrupted_save_leaves_the_old_file_and_no_other) {
    write_file("a", "old");
    file_claim claim = claimed("a");
    assert_int_equal(save_content(&claim, write_half, &(int){0}), SAVE_FAILED);
    if (!fork()) _exit(save_content(&claim, write_half, &(int){SIGTERM}));
    int status;
    wait(&status);
    assert_true(WIFSIGNALED(status));
    assert_holds("a", "old");
    assert_int_equal(files_here(), 1);
    release_claim(&claim);
}

TEST(a_draft_that_a_power_cut_left_is_cleared_by_the_next_save) {
    write_file(".a.yut-draft", "half of something long");
    file_claim claim = claimed("a");
    assert_int_equal(save(&claim, "new"), SAVE_OK);
    assert_holds("a", "new");
    assert_int_equal(files_here(), 1);
    release_claim(&claim);
}

static int enter_new_folder(void **folder) {
    *folder = strdup("saving-XXXXXX");
    return mkdtemp(*folder) ? chdir(*folder) : -1;
}

static void remove_name(void *context, const char *name) {
    (void)context;
    remove(name);
}

static int remove_folder(void **folder) {
    list_folder(".", remove_name, NULL);
    int result = chdir("..") || rmdir(*folder);
    free(*folder);
    return result;
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_new_folder, remove_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(only_a_missing_or_empty_file_is_claimed_without_asking),
        IN_FOLDER(what_cannot_be_saved_to_is_refused_by_the_claim_even_by_force),
        IN_FOLDER(a_save_goes_through_a_link_and_keeps_the_mode),
        IN_FOLDER(a_change_made_meanwhile_is_kept),
        IN_FOLDER(of_many_that_save_at_once_one_succeeds),
        IN_FOLDER(a_failed_or_interrupted_save_leaves_the_old_file_and_no_other),
        IN_FOLDER(a_draft_that_a_power_cut_left_is_cleared_by_the_next_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
