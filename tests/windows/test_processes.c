/* Children on Windows. Given arguments, this program is the child, and acts the part they name. */
#include "support/testing.h"
#include "system/clock.h"
#include "system/files.h"
#include "system/process.h"
#include "system/startup.h"
#include "system/temporary.h"
#include "system/windows/win32.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

enum { MIB = 1 << 20, PATIENCE_SECONDS = 60 };

static const char *self;
static char *folder;

static int recurse(int depth) {
    volatile char frame[1000] = {0};
    return depth ? recurse(depth - 1) + frame[depth % 1000] : 0;
}

/* Starts another of itself as any program would, says its number, and does not wait for it. */
static void start_helper(const char *part) {
    wchar_t *line = to_wide(new_string("\"%s\" %s", self, part));
    PROCESS_INFORMATION started;
    CreateProcessW(NULL, line, NULL, NULL, FALSE, 0, NULL, NULL,
                   &(STARTUPINFOW){sizeof(STARTUPINFOW)}, &started);
    printf("%lu\n", started.dwProcessId);
    fflush(stdout);
}

static int act(const char *part, char **words) {
    char chunk[4096];
    if (!strcmp(part, "words"))
        for (; *words; words++) printf("[%s]", *words);
    if (!strcmp(part, "variables"))
        for (char *value; *words; words++)
            printf("[%s]", (value = read_variable(to_wide(*words))) ? value : "unset");
    if (!strcmp(part, "copy"))
        for (ptrdiff_t got; (got = read_available(stdin, chunk, sizeof chunk)) > 0; fflush(stdout))
            fwrite(chunk, 1, (size_t)got, stdout);
    if (!strcmp(part, "leave") || !strcmp(part, "employ")) start_helper(*words);
    if (!strcmp(part, "hog")) SecureZeroMemory(allocate(100, MIB), 100 * MIB);
    if (!strcmp(part, "sleep") || !strcmp(part, "employ") || !strcmp(part, "hog"))
        Sleep(1000 * PATIENCE_SECONDS);
    if (!strcmp(part, "spin"))
        for (double end = seconds_now() + PATIENCE_SECONDS; seconds_now() < end;) recurse(100);
    if (!strcmp(part, "crash")) RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, NULL);
    if (!strcmp(part, "fail")) return fputs("why", stderr), 7;
    if (!strcmp(part, "recurse")) printf("%d", recurse(20000));
    return 0;
}

static process finished(launch what) {
    process child;
    if (!what.input && !what.input_path) what.input = &(text){0};
    assert_true(start_process(&child, &what));
    for (double end = seconds_now() + PATIENCE_SECONDS; !child.is_over;) {
        assert_true(seconds_now() < end);
        await_processes(&child, 1);
    }
    end_process(&child);
    return child;
}

#define WORDS(...) ((const char *[]){__VA_ARGS__, NULL})
#define assert_printed(child, expected) assert_string_equal(text_bytes(&(child).output), expected)

static char *file_holding(const char *name, const char *content) {
    char *path = path_in(folder, name);
    assert_true(write_temporary_file(path, &(text){(char *)content, strlen(content)}));
    return path;
}

static bool is_running(const process *starter) {
    DWORD id = strtoul(text_bytes(&starter->output), NULL, 10);
    assert_int_not_equal(id, 0);
    HANDLE helper = OpenProcess(SYNCHRONIZE, FALSE, id);
    return helper && WaitForSingleObject(helper, 0) == WAIT_TIMEOUT;
}

TEST(words_arrive_unchanged) {
    const char **words =
        WORDS(self, "words", "", "윷 놀이", "a\"b", "\"", "a\\", "a b\\", "a\\\"b", "a\\\\\" b\\\\",
              "\\\\host\\a b", "%PATH% &|<>^", "*", "a\tb\nc", "😀");
    text expected = {0};
    for (const char **word = words + 2; *word; word++) add_format(&expected, "[%s]", *word);
    process child = finished((launch){words});
    assert_printed(child, expected.items);
}

TEST(a_batch_file_gets_its_words_unchanged_or_does_not_start) {
    char *script = new_string("@\"%s\" words %%*\r\n", self);
    file_holding("a tool.bat", script);
    process child = finished((launch){WORDS("./a tool", "a&b", "x=1", "윷 !a! ^"), folder});
    assert_printed(child, "[a&b][x=1][윷 !a! ^]");
    for (const char **word = WORDS("%PATH%", "a\"&b", "a\nb"); *word; word++) {
        assert_false(start_process(&child, &(launch){WORDS("./a tool", *word), folder}));
        assert_int_equal(errno, EINVAL);
    }
}

TEST(settings_replace_and_remove_variables_in_any_case) {
    for (const wchar_t **name = (const wchar_t *[]){L"One", L"TWO", L"TWO_MORE", NULL}; *name;
         name++)
        SetEnvironmentVariableW(*name, L"old");
    process child = finished((launch){WORDS(self, "variables", "ONE", "TWO", "TWO_MORE"),
                                      .settings = WORDS("ONE=윷", "two")});
    assert_printed(child, "[윷][unset][old]");
}

TEST(input_comes_from_a_text_or_a_file_and_shows_if_it_was_left) {
    launch ways[] = {{.input = &(text){"a\r\n\x1a윷", 7}},
                     {.input_path = file_holding("input", "a\r\n\x1a윷")}};
    for (launch *way = ways; way < ways + COUNT_OF(ways); way++) {
        way->argv = WORDS(self, "copy");
        process child = finished(*way);
        assert_printed(child, "a\r\n\x1a윷");
        assert_false(child.left_input);
        way->argv = WORDS(self, "words");
        assert_true(finished(*way).left_input);
    }
}

TEST(more_than_a_pipe_holds_goes_both_ways) {
    process child;
    text sent = {0};
    for (int i = 0; sent.count < MIB; i++) add_format(&sent, "%d\n", i);
    assert_true(start_process(&child, &(launch){WORDS(self, "copy")}));
    add_bytes(&child.unsent, sent.items, sent.count);
    while (child.unsent.count && !child.is_over) await_processes(&child, 1);
    close_process_input(&child);
    while (!child.is_over) await_processes(&child, 1);
    end_process(&child);
    assert_int_equal(child.output.count, sent.count);
    assert_memory_equal(child.output.items, sent.items, sent.count);
}

TEST(a_failure_gives_its_status_and_a_crash_its_signal) {
    process child = finished((launch){WORDS(self, "fail")});
    assert_int_equal(child.exit_status, 7);
    assert_string_equal(text_bytes(&child.errors), "why");
    assert_int_equal(finished((launch){WORDS(self, "crash")}).signal, SIGSEGV);
}

TEST(a_helper_that_is_left_behind_is_stopped) {
    process child = finished((launch){WORDS(self, "leave", "sleep")});
    assert_false(is_running(&child));
}

TEST(a_helpers_time_and_memory_count) {
    process child = finished((launch){WORDS(self, "employ", "spin"), .limits = {0.5}});
    assert_int_equal(child.exceeded, TOO_SLOW);
    assert_true(child.seconds > 0.5 && child.seconds < 5);
    assert_false(is_running(&child));
    child = finished((launch){WORDS(self, "employ", "hog"), .limits = {30, .resident = 90 * MIB}});
    assert_int_equal(child.exceeded, TOO_LARGE);
    assert_true(child.peak_bytes > 90 * MIB);
}

TEST(sleeping_is_idle) {
    assert_int_equal(finished((launch){WORDS(self, "sleep"), .limits = {30, 0.5}}).exceeded,
                     TOO_IDLE);
}

TEST(a_built_program_can_be_given_a_larger_stack) {
    char *copy = path_in(folder, "deep.exe");
    assert_true(CopyFileW(wide_path(self), wide_path(copy), FALSE));
    process child = finished((launch){WORDS(copy, "recurse")});
    assert_printed(child, "");
    give_stack(copy, 64 * MIB);
    child = finished((launch){WORDS(copy, "recurse")});
    assert_printed(child, "0");
}

TEST(python3_is_any_real_python_before_the_stores_empty_one) {
    char *before = read_variable(L"PATH"), *empty = file_holding("python3.exe", "");
    SetEnvironmentVariableW(L"PATH", to_wide(new_string("C:\\missing;;\"%s\"", folder)));
    assert_string_equal(find_on_path("python3"), empty);
    char *launcher = file_holding("py.exe", "MZ");
    assert_string_equal(find_on_path("python3"), launcher);
    char *python = file_holding("python.exe", "MZ");
    assert_string_equal(find_on_path("python3"), python);
    file_holding("kotlinc", "#!/bin/sh");
    assert_null(find_on_path("kotlinc"));
    SetEnvironmentVariableW(L"PATH", to_wide(before));
}

int main(int argc, char **argv) {
    start_up(&argc, &argv);
    self = absolute_path(argv[0]);
    if (argc > 1) return act(argv[1], argv + 2);
    folder = make_temporary_folder(temporary_home());
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_arrive_unchanged),
        cmocka_unit_test(a_batch_file_gets_its_words_unchanged_or_does_not_start),
        cmocka_unit_test(settings_replace_and_remove_variables_in_any_case),
        cmocka_unit_test(input_comes_from_a_text_or_a_file_and_shows_if_it_was_left),
        cmocka_unit_test(more_than_a_pipe_holds_goes_both_ways),
        cmocka_unit_test(a_failure_gives_its_status_and_a_crash_its_signal),
        cmocka_unit_test(a_helper_that_is_left_behind_is_stopped),
        cmocka_unit_test(a_helpers_time_and_memory_count),
        cmocka_unit_test(sleeping_is_idle),
        cmocka_unit_test(a_built_program_can_be_given_a_larger_stack),
        cmocka_unit_test(python3_is_any_real_python_before_the_stores_empty_one),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    remove_temporary_folder(folder);
    return failures;
}
