/* A file holds 50 cases, so the board suites can afford a short witness for each mistake. Logs are
 * tried from the shortest up: all of them at first, then random games. */
#include "choose.h"
#include "judge/board/one_piece.h"
#include "judge/model/random_cases.h"
#include "judge/model/witness.h"

enum { ALL_LOGS_UP_TO = 5, GAMES_A_LENGTH = 1000, NEARBY_TRIES = 50000 };

typedef struct {
    model right;
    target_list targets;
    case_list chosen, boards;
} chooser;

/* A YES that a wrong table refuses exposes every other wrong value of that entry too. A general
 * mistake gets both kinds of answer by turns, where it has both. */
static const puzzle_case *pick_board(const chooser *c, const target *t) {
    bool wants_yes = t->wanted % 2;
    for (size_t i = 0; i < c->boards.count; i++)
        if (model_answer(&c->right, &c->boards.items[i]) == wants_yes) return &c->boards.items[i];
    return &c->boards.items[0];
}

static void try_log(chooser *c, const puzzle_case *one) {
    for (target *t = c->targets.items; t < END_OF(&c->targets); t++) {
        c->boards.count = 0;
        if (!t->wanted || !add_witnesses(&c->right, &t->wrong, one, &c->boards)) continue;
        const puzzle_case *witness = pick_board(c, t);
        APPEND(&c->chosen, *witness);
        count_exposed(&c->targets, witness, true);
    }
}

/* A program seldom matches a general model in every detail, so those get several cases. */
static int cases_wanted(const mistake *one) {
    if (is_table_entry(one) || is_slip(one)) return 1;
    return one->square == NO_SQUARE ? 6 : one->mover ? 1 : 2;
}

/* One piece is tried on every log, and two on logs near those that expose a like mistake. */
static void try_harder(chooser *c, const target *t, int pieces, uint64_t *random) {
    const mistake *own = t->wrong.mistakes;
    case_list seeds = {0};
    for (const target *like = c->targets.items; like < END_OF(&c->targets); like++)
        for (size_t i = 0; like->wrong.mistakes->square == own->square &&
                           !is_table_entry(like->wrong.mistakes) && i < like->witnesses.count;
             i++)
            APPEND(&seeds, like->witnesses.items[i]);
    case_list found = pieces == 1
                          ? one_piece_witnesses(&t->wrong)
                          : witnesses_near(&c->right, &t->wrong, &seeds, 1, NEARBY_TRIES, random);
    if (found.count) try_log(c, found.items);
    free(found.items);
    free(seeds.items);
}

static void choose_for(chooser *c, int pieces, int longest) {
    uint64_t random = 0;
    c->targets = list_targets(c->right.set);
    for (target *t = c->targets.items; t < END_OF(&c->targets); t++)
        t->wanted = cases_wanted(t->wrong.mistakes);
    for (int length = 1; length <= ALL_LOGS_UP_TO; length++) {
        puzzle_case one = first_log(pieces, length);
        do try_log(c, &one);
        while (next_log(&one));
    }
    for (int length = ALL_LOGS_UP_TO + 1; length <= longest; length++) {
        for (int i = 0; i < GAMES_A_LENGTH * (pieces == 1 ? 4 : 1); i++) {
            puzzle_case one = random_game(pieces, length, i % 4, &random);
            try_log(c, &one);
        }
    }
    for (target *t = c->targets.items; t < END_OF(&c->targets); t++)
        if (!t->witnesses.count) try_harder(c, t, pieces, &random);
    report_unexposed(&c->targets);
    free_targets(&c->targets);
}

case_list choose_board_cases(test_set set) {
    chooser c = {right_model(set)};
    choose_for(&c, SET_LIMITS[set].pieces,
               set == SET_SMALL ? SET_LIMITS[set].throws : QUICK_THROWS);
    free(c.boards.items);
    sort_cases(&c.chosen);
    drop_needless(set, &c.chosen, cases_wanted);
    return c.chosen;
}
