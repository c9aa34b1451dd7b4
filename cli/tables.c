#include "tables.h"

#include "arguments.h"
#include "progress.h"

#include <errno.h>
#include <fcntl.h>
#include <float.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_PIECES_ON_THE_SPOT = 2 };

odds_request read_odds_options(const char *table, const char *flat, yut_options options) {
    return (odds_request){table, flat != NULL,
                          flat ? decimal_option("--flat", flat, 0, 1) : YUT_DEFAULT_FLAT, options};
}

const char *exact_text(char *out, size_t room, double value) {
    for (int digits = 1; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(out, room, "%.*g", digits, value);
        if (strtod(out, NULL) == value) break;
    }
    return out;
}

double six_places(double chance) {
    return strtod(DECIMAL(chance, 6), NULL);
}

char *cached_table_path(int pieces, double flat) {
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    bool has_cache = cache && cache[0] == '/';
    if (!has_cache && !(home && *home)) return NULL;
    return formatted("%s%s/yut/pieces-%d-flat-%s.yut", has_cache ? cache : home,
                     has_cache ? "" : "/.cache", pieces, EXACT(flat));
}

void require_sound(const odds_source *source, yut_status status) {
    if (status == YUT_ERROR_TABLE)
        FAIL(EXIT_UNFINISHED, "table.damaged", source->path ? source->path : "");
    if (status == YUT_ERROR_VERSION)
        FAIL(EXIT_UNFINISHED, "table.version", source->path ? source->path : "");
    require_ok(status);
}

static char bus_error_message[LINE_ROOM];

/* Reading a mapped file that has been cut, or whose disk fails, raises SIGBUS. */
static void report_bus_error(int signal_number) {
    (void)signal_number;
    (void)!write(STDERR_FILENO, bus_error_message, strlen(bus_error_message));
    _exit(EXIT_UNFINISHED);
}

odds_source open_table(const char *path) {
    odds_source source = {.path = require_memory(strdup(path))};
    struct stat about;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0 || fstat(file, &about) != 0)
        FAIL(EXIT_UNFINISHED, "error.open", path, strerror(errno));
    if (!S_ISREG(about.st_mode) || !about.st_size) FAIL(EXIT_UNFINISHED, "table.damaged", path);
    source.size = (size_t)about.st_size;
    source.bytes = mmap(NULL, source.size, PROT_READ, MAP_SHARED, file, 0);
    if (source.bytes == MAP_FAILED) FAIL(EXIT_UNFINISHED, "error.read", path, strerror(errno));
    close(file);
    /* Reading ahead would fetch megabytes for each look-up. */
    posix_madvise(source.bytes, source.size, POSIX_MADV_RANDOM);
    snprintf(bus_error_message, sizeof bus_error_message, "yut: %s\n", message("table.vanished"));
    signal(SIGBUS, report_bus_error);
    require_sound(&source, yut_odds_from_table(source.bytes, source.size, &source.odds));
    return source;
}

/* No `pieces` or `flat`, which is 0, accepts the table's own. */
static odds_source open_table_for(const char *path, int pieces, double flat) {
    odds_source source = open_table(path);
    int own_pieces = yut_odds_pieces(source.odds);
    double own_flat = yut_odds_flat(source.odds);
    if (pieces && pieces != own_pieces)
        FAIL(EXIT_UNFINISHED, "table.other-pieces", path, NUMBER(own_pieces), NUMBER(pieces));
    if (flat > 0 && flat != own_flat)
        FAIL(EXIT_UNFINISHED, "table.other-flat", path, EXACT(own_flat), EXACT(flat));
    return source;
}

static odds_source solve_on_the_spot(const odds_request *request, int pieces) {
    odds_source source = {.size = (size_t)yut_table_size(yut_rules_standard(), pieces)};
    source.bytes = require_memory(malloc(source.size));
    require_ok(yut_solve(yut_rules_standard(), pieces, request->flat, &request->options,
                         source.bytes, source.size));
    end_progress();
    require_ok(yut_odds_from_table(source.bytes, source.size, &source.odds));
    return source;
}

static odds_source open_estimator(const odds_request *request, int pieces) {
    odds_source source = {0};
    char *command =
        formatted("yut solve --pieces %d%s%s", pieces, request->flat_given ? " --flat " : "",
                  request->flat_given ? EXACT(request->flat) : "");
    NOTE("odds.estimate-notice", command);
    free(command);
    require_ok(yut_odds_estimator(yut_rules_standard(), pieces, request->flat, &source.odds));
    return source;
}

odds_source open_odds(const odds_request *request, int pieces) {
    if (request->path)
        return open_table_for(request->path, pieces, request->flat_given ? request->flat : 0);
    if (pieces <= MOST_PIECES_ON_THE_SPOT) return solve_on_the_spot(request, pieces);
    char *cached = cached_table_path(pieces, request->flat);
    odds_source source = cached && access(cached, F_OK) == 0
                             ? open_table_for(cached, pieces, request->flat)
                             : open_estimator(request, pieces);
    free(cached);
    return source;
}

void close_odds(odds_source *source) {
    yut_odds_free(source->odds);
    if (source->path)
        munmap(source->bytes, source->size);
    else
        free(source->bytes);
    free(source->path);
    *source = (odds_source){0};
}
