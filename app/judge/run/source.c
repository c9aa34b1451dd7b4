/* How each language is built and run, and the reading of a source. */
#include "judge/run/source.h"

#include "system/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

/* ONLINE_JUDGE turns off the freopen calls that solutions use at home. Only the oldest dialects
 * still have gets, and leave names such as `next` free. */
static const toolchain C = {"solution.c",
                            {"gcc", "{dialect}", "-O2", "-w", "-DONLINE_JUDGE", "-DBOJ",
                             "-iquote{home}", "-o", BUILT_PROGRAM, "{file}", "-lm"},
                            {"./" BUILT_PROGRAM},
                            {"-std=gnu11", "-std=gnu99", "-std=gnu89"},
                            1};

static const toolchain CPP = {
    "solution.cpp",
    {"g++", "{dialect}", "-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-iquote{home}", "-o",
     BUILT_PROGRAM, "{file}"},
    {"./" BUILT_PROGRAM},
    {"-std=gnu++17", "-std=gnu++20", "-std=gnu++14", "-std=gnu++11", "-std=gnu++98"},
    1};

/* Without -UsePerfData, a JVM that is killed leaves a file in /tmp. By default a third of the heap
 * is kept for new objects, and a large array could not use it. */
#define JVM                                                                                        \
    "java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:NewRatio=15", "-Xmx{heap-mib}m",          \
        "-Xss{stack-kib}k", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1"

static const toolchain JAVA = {NULL,
                               {"javac", "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC",
                                "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn",
                                "-proc:none", "-cp", ".", "-d", ".", "{file}"},
                               {JVM, "-cp", ".", "{class}"},
                               .time_factor = 2,
                               .extra_seconds = 1,
                               .extra_mebibytes = 512,
                               .limits_own_heap = true};

static const toolchain KOTLIN = {"Main.kt",
                                 {"kotlinc", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1",
                                  "-nowarn", "-include-runtime", "-d", "solution.jar", "{file}"},
                                 {JVM, "-jar", "solution.jar"},
                                 .time_factor = 2,
                                 .extra_seconds = 1,
                                 .extra_mebibytes = 512,
                                 .limits_own_heap = true};

static const toolchain RUST = {
    "solution.rs",
    {"rustc", "--edition={dialect}", "-O", "-Awarnings", "-o", BUILT_PROGRAM, "{file}"},
    {"./" BUILT_PROGRAM},
    {"2021", "2024", "2018", "2015"},
    1};

static const toolchain GO = {"solution.go",        {"go", "build", "-o", BUILT_PROGRAM, "{file}"},
                             {"./" BUILT_PROGRAM}, .time_factor = 1,
                             .extra_seconds = 2,   .extra_mebibytes = 512};

static const toolchain PYTHON = {"solution.py",
                                 {"python3", "-W", "ignore", "-m", "py_compile", "{file}"},
                                 {"python3", "-W", "ignore", "{file}"},
                                 .time_factor = 3,
                                 .extra_seconds = 2,
                                 .extra_mebibytes = 512};

/* These endings settle the kind of module, whatever a package.json in a folder above says. */
static const toolchain JAVASCRIPT = {
    "solution.cjs",
    {"node", "--check", "{file}"},
    {"node", "--max-old-space-size={heap-mib}", "--stack-size={stack-kib}", "{file}"},
    {"solution.cjs", "solution.mjs"},
    .time_factor = 3,
    .extra_seconds = 2,
    .extra_mebibytes = 512,
    .limits_own_heap = true,
    .is_named_by_dialect = true};

const toolchain *toolchain_for(const char *path) {
    static const struct {
        const char *ending;
        const toolchain *tools;
    } ENDINGS[] = {{".c", &C},           {".cc", &CPP},         {".cpp", &CPP},
                   {".cxx", &CPP},       {".java", &JAVA},      {".py", &PYTHON},
                   {".js", &JAVASCRIPT}, {".cjs", &JAVASCRIPT}, {".mjs", &JAVASCRIPT},
                   {".kt", &KOTLIN},     {".rs", &RUST},        {".go", &GO}};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(ENDINGS); i++)
        if (strcasecmp(ending, ENDINGS[i].ending) == 0) return ENDINGS[i].tools;
    return NULL;
}

static obstacle read_file(const char *path, text *content) {
    FILE *file = open_to_read(path);
    if (!file) return (obstacle){CANNOT_READ, .cause = errno};
    char chunk[BUFSIZ];
    while (content->count <= LARGEST_SOURCE && !feof(file) && !ferror(file))
        add_bytes(content, chunk, fread(chunk, 1, sizeof chunk, file));
    obstacle failure = {ferror(file) ? CANNOT_READ : NO_OBSTACLE, .cause = errno};
    if (content->count > LARGEST_SOURCE) failure.kind = SOURCE_TOO_LARGE;
    fclose(file);
    return failure;
}

static bool is_utf8(const text *content) {
    return utf8proc_decompose((const utf8proc_uint8_t *)text_bytes(content),
                              (utf8proc_ssize_t)content->count, NULL, 0, 0) >= 0;
}

/* As Windows PowerShell's > saves it, and Notepad's two kinds of "Unicode". */
static bool is_utf16(const text *content) {
    const char *bytes = text_bytes(content);
    return strncmp(bytes, "\xff\xfe", 2) == 0 || strncmp(bytes, "\xfe\xff", 2) == 0;
}

/* javac refuses a byte-order mark, and javac and Python refuse a comment in another encoding. No
 * answer depends on such text, so each of its bytes is spelt as two letters and never decoded. */
obstacle read_source(const char *path, text *source) {
    static const char MARK[] = "\xef\xbb\xbf";
    text saved = {0};
    obstacle failure = read_file(path, &saved);
    if (!failure.kind && is_utf16(&saved)) failure.kind = SOURCE_IS_UTF16;
    bool keeps_bytes = is_utf8(&saved);
    size_t at = strncmp(text_bytes(&saved), MARK, strlen(MARK)) == 0 ? strlen(MARK) : 0;
    for (; !failure.kind && at < saved.count; at++) {
        unsigned char byte = (unsigned char)saved.items[at];
        if (keeps_bytes || byte < 0x80)
            add_bytes(source, &saved.items[at], 1);
        else
            add_format(source, "%c%c", 'a' + (byte >> 4), 'a' + (byte & 0xf));
    }
    free(saved.items);
    return failure;
}
