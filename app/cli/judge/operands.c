/* Reads the test set and the programs that the judge's commands name. */
#include "cli/judge/operands.h"

#include "cli/io/input.h"
#include "judge/run/source.h"
#include "system/files.h"
#include "system/process.h"
#include "system/shell.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

/* Any thread may come here, so it waits for nothing. */
static void fail_for_memory(void) {
    NOTE("error.memory");
    _Exit(EXIT_UNFINISHED);
}

test_set open_set(const char *word) {
    static const char *const PROBLEM_NUMBERS[SET_COUNT] = {"12425", "12426", "17825"};
    on_no_memory = fail_for_memory;
    if (!word) FAIL_USAGE("judge.no-set");
    for (test_set set = 0; set < SET_COUNT; set++)
        if (strcasecmp(word, SET_NAMES[set]) == 0 || strcmp(word, PROBLEM_NUMBERS[set]) == 0)
            return set;
    FAIL_USAGE("judge.unknown-set", word);
}

/* As "python3" and "/usr/bin/python3" are, but not a learner's own "./test". */
static bool is_installed(const char *word) {
    char *installed = find_on_path(file_name(word));
    bool is_bare = file_name(word) == word;
    bool found = installed && (is_bare ? !path_exists(word) : is_same_file(installed, word));
    free(installed);
    return found;
}

/* How many words one of the judge's own options takes up; 0 for any other word. */
static int option_words(const char *word, const option_spec *specs) {
    static const char *const COMMON[] = {"--lang", "--threads", "--vectors"};
    token name = {word, strcspn(word, "=")};
    int with_value = word[name.size] ? 1 : 2;
    for (size_t i = 0; i < COUNT_OF(COMMON); i++)
        if (token_is(name, COMMON[i])) return with_value;
    for (; specs->name && strncmp(word, "--", 2) == 0; specs++)
        if (token_is((token){word + 2, name.size - 2}, specs->name))
            return specs->value ? with_value : 1;
    return 0;
}

static void add_for_shell(text *line, const char *word) {
    char *quoted = require_memory(shell_word(word));
    add_format(line, " %s", quoted);
    free(quoted);
}

static _Noreturn void offer_lines(const char *program, const text *own, const text *command,
                                  const char *source) {
    NOTE("judge.bare-command", program);
    print_phrase(stderr, PHRASE("judge.type-command", own->items, command->items), "\n");
    if (source)
        print_phrase(stderr,
                     PHRASE("judge.type-source", own->items, require_memory(shell_word(source))),
                     "\n");
    exit(EXIT_BAD_INPUT);
}

/* Sorts the words into the judge's own, which are the set and its options, and the rest. */
void refuse_bare_command(int argc, char **argv, const option_spec *specs) {
    text own = {0}, command = {0};
    const char *program = NULL, *source = NULL;
    bool has_set = false;
    for (int i = 1; i < argc && (program || strcmp(argv[i], "--") != 0);) {
        int own_words = option_words(argv[i], specs);
        if (own_words || !has_set) {
            has_set |= !own_words;
            for (int end = MIN(i + MAX(own_words, 1), argc); i < end; i++)
                add_for_shell(&own, argv[i]);
            continue;
        }
        if (!program) program = argv[i];
        if (toolchain_for(argv[i])) source = argv[i];
        add_for_shell(&command, argv[i++]);
    }
    if (program && !toolchain_for(program) && is_installed(program))
        offer_lines(program, &own, &command, source);
    free(own.items);
    free(command.items);
}

typedef LIST_OF(char *) name_list;

static void add_visible_name(void *names, const char *name) {
    if (*name != '.') APPEND((name_list *)names, formatted("%s", name));
}

static int compare_names(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

/* Takes over the path. A folder gives all that is below it, but for hidden files. A link to another
 * folder is not followed there, since it could lead in a circle. */
static void add_submissions(submission_list *all, char *path, bool was_typed) {
    name_list names = {0};
    char *target = follow_links(path);
    bool may_enter = was_typed || (target && strcmp(target, path) == 0);
    free(target);
    if (!may_enter || !list_folder(path, add_visible_name, &names)) {
        APPEND(all, (submission){path});
        return;
    }
    sort_distinct(names.items, names.count, sizeof *names.items, compare_names);
    for (size_t i = 0; i < names.count; i++) {
        add_submissions(all, formatted("%s%s%s", path, *file_name(path) ? "/" : "", names.items[i]),
                        false);
        free(names.items[i]);
    }
    free(names.items);
    free(path);
}

submission_list list_submissions(const arguments *given) {
    submission_list all = {0};
    char **words = given->operands + 1;
    if (given->operand_count < 2) FAIL_USAGE("judge.no-program");
    if (given->before_dashes == 1) {
        APPEND(&all, (submission){join_words(words), words});
        return all;
    }
    refuse_together(given->before_dashes > 1 && given->before_dashes < given->operand_count,
                    "SOURCE", "-- COMMAND");
    for (; *words; words++) {
        if (!path_exists(*words)) FAIL(EXIT_BAD_INPUT, "error.open", *words, strerror(errno));
        add_submissions(&all, formatted("%s", *words), true);
    }
    if (!all.count) FAIL(EXIT_BAD_INPUT, "judge.empty-folder", given->operands[1]);
    return all;
}
