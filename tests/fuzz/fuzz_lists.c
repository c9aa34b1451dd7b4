#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { ROOM = 4 };
    yut_throw throws[ROOM];
    int numbers[ROOM];
    size_t count;
    yut_reader *reader = reader_of(data, size);
    expect_clean_end(reader, yut_read_throws(reader, throws, ROOM, &count));
    while (count) expect(yut_throw_name(YUT_ENGLISH, throws[--count]) != NULL);
    reader = reader_of(data, size);
    expect_clean_end(reader, yut_read_squares(reader, numbers, ROOM, &count));
    while (count) expect(yut_square_name(YUT_ENGLISH, numbers[--count]) != NULL);
    reader = reader_of(data, size);
    expect_clean_end(reader, yut_read_rolls(reader, numbers, ROOM, &count));
    while (count) expect(yut_dice_destination(YUT_DICE_START, numbers[--count]) > 0);
    reader = reader_of(data, size);
    expect_clean_end(reader, yut_read_plan(reader, 2, numbers, ROOM, &count));
    while (count--) expect(numbers[count] == 1 || numbers[count] == 2);
    return 0;
}
