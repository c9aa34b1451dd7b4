/* Where a game's table is kept, and which files a solve may replace. */
#include "system/table_files.h"

#include "system/files.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>
#include <yut/text.h>

int exact_digits(double value) {
    for (int digits = 1;; digits++) {
        char text[32];
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (digits == DBL_DECIMAL_DIG || strtod(text, NULL) == value) return digits;
    }
}

char *cached_table_path(const yut_rules *rules, int pieces, double flat) {
    char *home = cache_home();
    if (!home) return NULL;
    bool is_named = rules != yut_rules_standard();
    char *path = new_string("%s%syut%s%s%spieces-%d-flat-%.*g.yut", home, PATH_SEPARATOR,
                            PATH_SEPARATOR, is_named ? YUT_RULES_NAME(rules) : "",
                            is_named ? "-" : "", pieces, exact_digits(flat), flat);
    free(home);
    return path;
}

typedef struct {
    yut_table_info wanted, *held;
} comparison;

static bool is_same_game(void *context, FILE *old) {
    const comparison *games = context;
    char header[YUT_TABLE_HEADER_SIZE] = "";
    size_t size = fread(header, 1, sizeof header, old);
    yut_table_info held;
    yut_status status = yut_table_read_info(header, size, &held);
    if (status == YUT_ERROR_TABLE)
        return memcmp(header, YUT_TABLE_SIGNATURE, strlen(YUT_TABLE_SIGNATURE)) == 0;
    if (status != YUT_OK) return false;
    *games->held = held;
    return held.rules == games->wanted.rules && held.pieces == games->wanted.pieces &&
           held.flat == games->wanted.flat;
}

save_status claim_table(const char *path, yut_table_info game, bool force, file_claim *claim,
                        yut_table_info *held) {
    *held = (yut_table_info){0};
    return claim_file(path, force ? continues_anything : is_same_game, &(comparison){game, held},
                      claim);
}
