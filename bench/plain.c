/* The tests' plain solvers as a program: plain check | plain dice | plain odds PIECES */
#include "stdin_reader.h"
#include "support/plain_dice.h"
#include "support/plain_odds.h"

#include <string.h>

static int answer_dice(void) {
    yut_reader *reader = stdin_reader();
    int rolls[YUT_DICE_CONTEST_ROLLS];
    while (yut_read_dice_case(reader, rolls, YUT_DICE_CONTEST_ROLLS) == YUT_OK)
        printf("%d\n", plain_dice_best(YUT_DICE_CONTEST_PIECES, rolls, YUT_DICE_CONTEST_ROLLS));
    yut_reader_free(reader);
    return 0;
}

static int solve_odds(int pieces) {
    plain_odds odds = plain_solve(pieces, YUT_DEFAULT_FLAT, 1e-6);
    printf("%.6f\n", plain_win(&odds, plain_start(pieces)));
    plain_odds_free(&odds);
    return 0;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "check") == 0) return answer_checks(plain_check);
    if (argc == 2 && strcmp(argv[1], "dice") == 0) return answer_dice();
    if (argc == 3 && strcmp(argv[1], "odds") == 0 && atoi(argv[2]) >= 1 && atoi(argv[2]) <= 3)
        return solve_odds(atoi(argv[2]));
    fputs("usage: plain check | plain dice | plain odds 1|2|3\n", stderr);
    return 2;
}
