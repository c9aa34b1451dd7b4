/* A stored seed must go on giving the throws that it gave. */
#include "support/testing.h"

TEST(a_seed_gives_the_same_throws_and_sticks) {
    static const struct {
        uint64_t seed;
        double flat;
        const char *steps, *sticks;
    } GAMES[] = {{0, 0.6, "224323243234335332124312", "53fbadafdadfbd0bd51afb45"},
                 {3, 0.6, "332212323344521243343432", "bb9913d3dbff038af77fbfd9"},
                 {7, 0.5, "251312332212124352521313", "a01e16be931a4afe0a032b1d"},
                 {UINT64_MAX, 0.6, "333422234212442312233432", "e77f569bfc2cffc7463edfd9"}};
    for (size_t game = 0; game < sizeof GAMES / sizeof *GAMES; game++) {
        for (uint64_t i = 0; GAMES[game].steps[i]; i++) {
            unsigned sticks;
            yut_throw thrown =
                yut_toss(yut_rules_standard(), GAMES[game].flat, GAMES[game].seed, i, &sticks);
            assert_int_equal('1' + thrown, GAMES[game].steps[i]);
            assert_int_equal("0123456789abcdef"[sticks], GAMES[game].sticks[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_throws_and_sticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
