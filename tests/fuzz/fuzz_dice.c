#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { ROLLS = 3 };
    yut_reader *reader = reader_of(data, size);
    int rolls[ROLLS];
    yut_dice_play best;
    yut_status status;
    while ((status = yut_read_dice_case(reader, rolls, ROLLS)) == YUT_OK)
        expect(yut_dice_solve(2, rolls, ROLLS, NULL, &best) == YUT_OK);
    expect_clean_end(reader, status);
    return 0;
}
