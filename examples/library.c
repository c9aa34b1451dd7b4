/* Plays a short game, then asks the solvers about it.
 * Build with: cc library.c $(pkg-config --cflags --libs yut) */
#include <stdio.h>
#include <stdlib.h>
#include <yut/yut.h>

static void require(yut_status status) {
    if (status == YUT_OK) return;
    fprintf(stderr, "the library failed with status %d\n", (int)status);
    exit(1);
}

static void play_first_moves(const yut_throw *throws, size_t count) {
    yut_position *position;
    require(yut_position_new(yut_rules_standard(), 2, &position));
    for (size_t i = 0; i < count; i++) {
        yut_move first;
        char line[200];
        require(yut_position_throw(position, throws[i]));
        size_t legal = yut_position_moves(position, &first, 1);
        require(yut_position_play(position, &first));
        yut_describe_move(line, sizeof line, YUT_ENGLISH, &first);
        printf("%s (1 of %zu)\n", line, legal);
    }
    yut_position_free(position);
}

int main(void) {
    const yut_throw throws[] = {YUT_DO, YUT_GAE, YUT_GUL};
    printf("yut %s\n", yut_version());
    play_first_moves(throws, 3);

    yut_case question = {2, 3, throws, {{2, 1}, {{1, 3}, {2}}}};
    yut_checker *checker;
    bool possible;
    require(yut_checker_new(yut_rules_standard(), NULL, &checker));
    require(yut_check(checker, &question, &possible));
    yut_checker_free(checker);
    printf("A on 1 and 3, B on 2: %s\n", possible ? "possible" : "impossible");

    const int rolls[] = {1, 2, 3, 4, 1, 2, 3, 4, 1, 2};
    yut_dice_play best;
    require(yut_dice_solve(4, rolls, 10, NULL, &best));
    printf("best dice score: %d\n", best.score);
    return 0;
}
