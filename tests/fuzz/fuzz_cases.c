#include "fuzzing.h"
#include "support/plain_yut.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static yut_checker *checker;
    yut_reader *reader = reader_of(data, size);
    yut_case question;
    yut_status status;
    if (!checker) expect(yut_checker_new(yut_rules_standard(), NULL, &checker) == YUT_OK);
    while ((status = yut_read_case(reader, &question)) == YUT_OK) {
        bool possible;
        expect(yut_check(checker, &question, &possible) == YUT_OK);
        expect(question.throw_count > 8 || possible == plain_check(&question));
    }
    expect_clean_end(reader, status);
    return 0;
}
