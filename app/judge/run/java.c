/* Scans a Java source for its package, its public class and its main method. */
#include "judge/run/java.h"

#include "judge/base/tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 32 };

typedef struct {
    char *at;
    token last;
    bool is_public, is_static; /* said of the declaration being read */
    token declared;            /* the type whose body the next brace opens */
    int depth;
    token enclosing[DEEPEST];
    token public_type;
    text package, main_class;
    char *package_start, *package_end;
} scanner;

static bool is_word_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || (byte & 0x80);
}

static char *skip_past(char *at, const char *closer, bool has_escapes) {
    for (; *at && strncmp(at, closer, strlen(closer)) != 0; at++)
        if (has_escapes && at[0] == '\\' && at[1]) at++;
    return *at ? at + strlen(closer) : at;
}

/* Passes white space, comments and literals. */
static char *skip_to_code(char *at) {
    for (;;) {
        if (isspace((unsigned char)*at))
            at++;
        else if (strncmp(at, "//", 2) == 0)
            at += strcspn(at, "\r\n");
        else if (strncmp(at, "/*", 2) == 0)
            at = skip_past(at + 2, "*/", false);
        else if (strncmp(at, "\"\"\"", 3) == 0)
            at = skip_past(at + 3, "\"\"\"", true);
        else if (*at == '"' || *at == '\'')
            at = skip_past(at + 1, *at == '"' ? "\"" : "'", true);
        else
            return at;
    }
}

/* A word or one mark; empty at the end. */
static token scan(scanner *s) {
    char *start = s->at = skip_to_code(s->at);
    while (is_word_byte(*s->at)) s->at++;
    if (s->at == start && *start) s->at++;
    return (token){start, (size_t)(s->at - start)};
}

static void read_package(scanner *s) {
    s->package_start = s->at - strlen("package");
    for (token part; (part = scan(s)).size && !token_is(part, ";");)
        add_bytes(&s->package, part.start, part.size);
    add_bytes(&s->package, ".", 1);
    s->package_end = s->at;
}

/* Of several main methods, the one in the public class or in Main is meant. */
static void note_main(scanner *s) {
    bool is_meant = s->depth == 1 && (s->enclosing[0].start == s->public_type.start ||
                                      token_is(s->enclosing[0], "Main"));
    if (s->main_class.count && !is_meant) return;
    s->main_class.count = 0;
    for (int i = 0; i < s->depth && i < DEEPEST; i++)
        add_format(&s->main_class, "%s%.*s", i ? "$" : "", (int)s->enclosing[i].size,
                   s->enclosing[i].size ? s->enclosing[i].start : "");
}

static bool declares_type(token word) {
    return token_is(word, "class") || token_is(word, "interface") || token_is(word, "enum") ||
           token_is(word, "record");
}

static void take_token(scanner *s, token word) {
    if (declares_type(s->last) && is_word_byte(*word.start)) {
        s->declared = word;
        if (s->is_public && !s->depth) s->public_type = word;
    }
    if (token_is(word, "package") && !s->package_end) read_package(s);
    if (token_is(word, "main") && token_is(s->last, "void") && s->is_static) note_main(s);
    if (token_is(word, "{") && s->depth++ < DEEPEST) s->enclosing[s->depth - 1] = s->declared;
    if (token_is(word, "}") && s->depth) s->depth--;
    s->is_public |= token_is(word, "public");
    s->is_static |= token_is(word, "static");
    if (strchr(";{}", *word.start)) {
        s->is_public = s->is_static = false;
        s->declared = (token){0};
    }
    s->last = word;
}

static void drop_unused_package(scanner *s) {
    if (!s->package_end || strstr(s->package_end, s->package.items)) return;
    for (char *at = s->package_start; at < s->package_end; at++)
        if (!isspace((unsigned char)*at)) *at = ' ';
    s->package.items[0] = '\0';
}

java_names prepare_java(text *source) {
    add_bytes(source, "", 0);
    scanner s = {source->items, .public_type = {"Main", strlen("Main")}};
    for (token word; (word = scan(&s)).size;) take_token(&s, word);
    drop_unused_package(&s);
    if (!s.main_class.count) add_bytes(&s.main_class, s.public_type.start, s.public_type.size);
    java_names names = {.has_package = s.package_end != NULL};
    names.is_misnamed = !token_is(s.public_type, "Main") || strcmp(s.main_class.items, "Main") != 0;
    add_format(&names.file, "%.*s.java", (int)s.public_type.size, s.public_type.start);
    add_format(&names.main_class, "%s%s", text_bytes(&s.package), text_bytes(&s.main_class));
    free(s.package.items);
    free(s.main_class.items);
    return names;
}
