/* Where a game's table is kept: in the cache folder of the XDG convention. */
#include "system/table_files.h"

#include "system/files.h"

#include <float.h>
#include <stdlib.h>
#include <yut/text.h>

int exact_digits(double value) {
    for (int digits = 1;; digits++) {
        char text[32];
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (digits == DBL_DECIMAL_DIG || strtod(text, NULL) == value) return digits;
    }
}

static char *cache_folder(void) {
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (cache && cache[0] == '/') return new_string("%s/yut", cache);
    return home && *home ? new_string("%s/.cache/yut", home) : NULL;
}

char *cached_table_path(const yut_rules *rules, int pieces, double flat) {
    char *folder = cache_folder();
    if (!folder) return NULL;
    bool is_named = rules != yut_rules_standard();
    char *path =
        new_string("%s/%s%spieces-%d-flat-%.*g.yut", folder, is_named ? yut_rules_name(rules) : "",
                   is_named ? "-" : "", pieces, exact_digits(flat), flat);
    free(folder);
    return path;
}
