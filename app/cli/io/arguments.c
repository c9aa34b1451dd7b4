/* Reads the command line with getopt_long, and the values of its options. */
#include "cli/io/arguments.h"

#include "cli/io/progress.h"
#include "cli/render/rules.h"
#include "system/startup.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_OPTIONS = 24, FIRST_LONG_CODE = 256, OPERAND_CODE = 1, MOST_THREADS = 1024 };

static const char *const LANGUAGES[] = {[YUT_ENGLISH] = "en", [YUT_KOREAN] = "ko", NULL};
static const char *const VECTOR_SETS[] = {"best", "portable", "avx2", "avx512", NULL};

static const char *command_name;

static const char *locale_name(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *value = getenv(VARIABLES[i]);
        if (value && *value) return value;
    }
    return system_language();
}

void choose_language(int argc, char **argv) {
    const char *name = locale_name();
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], "--lang") == 0 && i + 1 < argc) name = argv[i + 1];
        if (strncmp(argv[i], "--lang=", strlen("--lang=")) == 0) name = strchr(argv[i], '=') + 1;
    }
    bool korean = strncasecmp(name, "ko", 2) == 0 && !isalpha((unsigned char)name[2]);
    language = korean ? YUT_KOREAN : YUT_ENGLISH;
}

void fail_usage(phrase words) {
    char command[32] = "";
    if (command_name) snprintf(command, sizeof command, "%s ", command_name);
    note(words);
    print_phrase(stderr, PHRASE("usage.see-help", command), "\n");
    exit(EXIT_BAD_INPUT);
}

void refuse_together(bool both, const char *first, const char *second) {
    if (both) FAIL_USAGE("usage.together", first, second);
}

void limit_operands(const arguments *given, int most) {
    if (given->operand_count > most) FAIL_USAGE("usage.extra", given->operands[most]);
}

uint64_t whole_option(const char *option, const char *text, uint64_t least, uint64_t most) {
    char *end;
    errno = 0;
    uint64_t value = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno || value < least || value > most)
        FAIL_USAGE("usage.whole", option, text, NUMBER(least), NUMBER(most));
    return value;
}

double decimal_option(const char *option, const char *text, double above, double below) {
    char *end;
    double value = strtod(text, &end);
    if (end == text || *end || !(value > above && value < below))
        FAIL_USAGE("usage.decimal", option, text, DECIMAL(above, 0), DECIMAL(below, 0));
    return value;
}

uint64_t size_option(const char *option, const char *text) {
    static const char UNITS[] = "KMGT";
    char *end;
    double bytes = strtod(text, &end);
    end += strspn(end, " ");
    const char *unit = *end ? strchr(UNITS, toupper((unsigned char)*end)) : NULL;
    if (unit) {
        for (const char *smaller = UNITS; smaller <= unit; smaller++) bytes *= 1024;
        end++;
        if (*end == 'i') end++;
    }
    if (*end == 'B' || *end == 'b') end++;
    if (!isdigit((unsigned char)*text) || *end || !(bytes >= 1 && bytes < 0x1p62))
        FAIL_USAGE("usage.size", option, text);
    return (uint64_t)bytes;
}

int choice_option(const char *option, const char *text, const char *const *choices) {
    char list[LINE_ROOM] = "";
    for (int i = 0; choices[i]; i++) {
        if (strcasecmp(text, choices[i]) == 0) return i;
        size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", choices[i]);
    }
    FAIL_USAGE("usage.choice", option, text, list);
}

uint64_t seed_option(const char *text) {
    if (text) return whole_option("--seed", text, 0, UINT64_MAX);
    return fresh_seed() % 1000000;
}

yut_player player_option(const char *option, const char *text, yut_player first) {
    const char *names[YUT_PLAYER_BEST + 2] = {0};
    for (yut_player player = first; player <= YUT_PLAYER_BEST; player++)
        names[player] = yut_player_name(player);
    return first + (yut_player)choice_option(option, text, names + first);
}

int teams_option(const char *text) {
    return text ? (int)whole_option("--teams", text, 2, YUT_MAX_TEAMS) : 2;
}

void require_two_teams(bool are_more) {
    if (are_more) FAIL_USAGE("usage.two-teams", command_name);
}

void language_option(const char *text) {
    language = (yut_language)choice_option("--lang", text, LANGUAGES);
}

/* A command's own options and the common ones, in the forms that getopt_long wants. */
typedef struct {
    option_spec specs[MOST_OPTIONS];
    struct option long_forms[MOST_OPTIONS + 1];
    char short_forms[2 * MOST_OPTIONS + 3];
    int count;
} option_table;

static void add_options(option_table *table, const option_spec *specs) {
    for (; specs->name && table->count < MOST_OPTIONS; specs++, table->count++) {
        table->specs[table->count] = *specs;
        table->long_forms[table->count] =
            (struct option){specs->name, specs->value ? required_argument : no_argument, NULL,
                            FIRST_LONG_CODE + table->count};
        char *end = table->short_forms + strlen(table->short_forms);
        if (specs->letter) *end++ = specs->letter;
        if (specs->letter && specs->value) *end = ':';
    }
}

/* getopt_long accepts any unique prefix, which a later option could make ambiguous. */
static bool spelt_in_full(const char *word, const char *name) {
    return strncmp(word, "--", 2) != 0 || strcspn(word + 2, "=") == strlen(name);
}

static void take_option(const option_table *table, int code, const char *word) {
    if (code == ':') FAIL_USAGE("usage.needs-value", word);
    for (int i = 0; i < table->count; i++) {
        const option_spec *spec = &table->specs[i];
        if (code != FIRST_LONG_CODE + i && code != spec->letter) continue;
        if (!spelt_in_full(word, spec->name)) break;
        if (spec->value && *spec->value) FAIL_USAGE("usage.twice", spec->name);
        if (spec->value) *spec->value = optarg;
        if (spec->flag) *spec->flag = true;
        return;
    }
    FAIL_USAGE("usage.option", word);
}

/* Operands are gathered at the front of argv, in slots that getopt_long has passed. */
static arguments scan(int argc, char **argv, const option_table *table) {
    arguments given = {.operands = argv + 1, .options = YUT_OPTIONS_INIT};
    opterr = 0;
    optind = 1;
    while (optind < argc) {
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, table->short_forms, table->long_forms, NULL);
        if (code == -1) break;
        if (code == OPERAND_CODE)
            given.operands[given.operand_count++] = optarg;
        else
            take_option(table, code, word);
    }
    given.before_dashes = given.operand_count;
    while (optind < argc) given.operands[given.operand_count++] = argv[optind++];
    given.operands[given.operand_count] = NULL;
    return given;
}

static _Noreturn void show_help(const option_spec *specs) {
    char key[32];
    snprintf(key, sizeof key, "help.%s", command_name);
    SAY(key);
    for (; specs->name; specs++)
        if (strcmp(specs->name, "rules") == 0) show_rule_keys();
    SAY("help.common");
    flush_output();
    exit(EXIT_ANSWERED);
}

arguments parse_arguments(int argc, char **argv, const option_spec *specs) {
    const char *lang = NULL, *threads = NULL, *vectors = NULL;
    bool help = false;
    option_table table = {.short_forms = "-:"};
    add_options(&table, (option_spec[]){{"lang", .value = &lang},
                                        {"threads", .value = &threads},
                                        {"vectors", .value = &vectors},
                                        {"help", .flag = &help, .letter = 'h'},
                                        {0}});
    add_options(&table, specs);
    command_name = argv[0];
    arguments given = scan(argc, argv, &table);
    if (lang) language_option(lang);
    if (help) show_help(specs);
    if (threads) given.options.threads = (int)whole_option("--threads", threads, 1, MOST_THREADS);
    if (vectors)
        given.options.vectors = (yut_vectors)choice_option("--vectors", vectors, VECTOR_SETS);
    if (!yut_vectors_available(given.options.vectors)) FAIL_USAGE("usage.vectors", vectors);
    given.options.progress = show_progress;
    return given;
}
