/* Each pair of bytes alters a table's header, whose checksum is then mended so that the checks
 * behind it are reached. Only an unchanged table may answer. */
#include "fuzzing.h"
#include "odds/table/format.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint8_t good[HEADER_BYTES + BLOCK_BYTES];
    uint8_t table[sizeof good];
    yut_position *start;
    yut_odds *odds;
    double win;
    if (!good[0])
        expect(yut_solve(yut_rules_standard(), 1, 0.6, NULL, good, sizeof good) == YUT_OK);
    memcpy(table, good, sizeof table);
    for (size_t i = 0; i + 1 < size; i += 2) table[data[i] % HEADER_BYTES] ^= data[i + 1];
    yut_put_number(table + HEADER_BYTES - 8, 8, XXH3_64bits(table, HEADER_BYTES - 8));
    expect(yut_position_new(yut_rules_standard(), 1, &start) == YUT_OK);
    bool answers = yut_odds_from_table(table, sizeof table, &odds) == YUT_OK &&
                   yut_odds_win(odds, start, &win) == YUT_OK;
    expect(answers == (memcmp(table, good, sizeof table) == 0));
    yut_odds_free(odds);
    yut_position_free(start);
    return 0;
}
