#include "judge/run/command.h"

#include "base/macros.h"
#include "judge/run/source.h"
#include "judge/run/tokens.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_executable(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode) && access(path, X_OK) == 0;
}

/* As "python3" and "/usr/bin/python3" are, but not a learner's own "./test". */
static bool is_on_path(const char *word) {
    const char *slash = strrchr(word, '/'), *folders = getenv("PATH");
    bool found = false;
    for (const char *at = folders ? folders : ""; *at && !found; at += strspn(at, ":")) {
        int size = (int)strcspn(at, ":");
        char *path = formatted("%.*s/%s", size, at, slash ? slash + 1 : word);
        found = is_executable(path) && (slash ? strcmp(path, word) == 0 : !is_executable(word));
        free(path);
        at += size;
    }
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
    bool is_plain = *word;
    for (const char *at = word; *at; at++)
        is_plain &= isalnum((unsigned char)*at) || *at & 0x80 || strchr("+,-./:=@_", *at);
    add_format(line, is_plain ? " " : " '");
    for (; *word; word++) add_format(line, *word == '\'' ? "%c\\''" : "%c", *word);
    if (!is_plain) add_format(line, "'");
}

void refuse_bare_command(int argc, char **argv, const option_spec *specs) {
    text own = {0}, command = {0};
    const char *first = NULL, *source = NULL;
    bool has_set = false;
    for (int i = 1, owned = 0; i < argc; i++) {
        if (!first && !owned && strcmp(argv[i], "--") == 0) break;
        if (!owned) owned = option_words(argv[i], specs);
        if (!owned && !has_set) owned = has_set = true;
        add_for_shell(owned ? &own : &command, argv[i]);
        if (!owned && !first) first = argv[i];
        if (!owned && toolchain_for(argv[i])) source = argv[i];
        if (owned) owned--;
    }
    if (first && !toolchain_for(first) && is_on_path(first)) {
        NOTE("judge.bare-command", first);
        print_phrase(stderr, PHRASE("judge.type-command", own.items, command.items), "\n");
        command.count = 0;
        if (source) add_for_shell(&command, source);
        if (source)
            print_phrase(stderr, PHRASE("judge.type-source", own.items, command.items), "\n");
        exit(EXIT_BAD_INPUT);
    }
    free(own.items);
    free(command.items);
}
