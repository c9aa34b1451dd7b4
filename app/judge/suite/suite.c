/* Packs the stored cases into files, and makes the random files that follow them. */
#include "judge/suite/suite.h"

#include "judge/model/model.h"
#include "judge/model/random_cases.h"
#include "judge/model/witness.h"
#include "judge/suite/stored.h"

/* Large has one-piece cases too, so it includes Small's chosen ones. */
static const struct {
    const case_span *cases;
    suite_stage stage;
    bool is_from_small;
} PARTS[] = {{SAMPLE_CASES, STAGE_SAMPLE},
             {CHOSEN_CASES, STAGE_CHOSEN},
             {CHOSEN_CASES, STAGE_CHOSEN, true},
             {LARGEST_CASES, STAGE_LARGEST}};

static case_span part_cases(test_set set, size_t part) {
    if (!PARTS[part].is_from_small) return PARTS[part].cases[set];
    return set == SET_LARGE ? PARTS[part].cases[SET_SMALL] : (case_span){0};
}

static size_t part_files(test_set set, size_t part) {
    size_t capacity = (size_t)SET_LIMITS[set].cases;
    return (part_cases(set, part).count + capacity - 1) / capacity;
}

size_t stage_start(test_set set, suite_stage which) {
    size_t files = 0;
    for (size_t part = 0; part < COUNT_OF(PARTS) && PARTS[part].stage < which; part++)
        files += part_files(set, part);
    return files;
}

suite_stage stage_of(test_set set, size_t index) {
    suite_stage which = STAGE_RANDOM;
    while (index < stage_start(set, which)) which--;
    return which;
}

/* A board that some general mistake leads to. A random change seldom finds one that a wrong program
 * accepts. */
static void mistake_board(test_set set, puzzle_case *one, uint64_t *random) {
    mistake_list all = list_mistakes(set);
    int general = 0;
    while (all.items[general].square == NO_SQUARE) general++;
    board_rules wrong = make_board_rules(&all.items[random_below(random, general)], 1);
    board_endings endings = find_endings(&wrong, one);
    if (endings.count) one->board = endings.items[random_below(random, (int)endings.count)].board;
    free(endings.items);
    free(all.items);
}

/* Only a file's first two-piece log may be long. That keeps the work of a memoised search below
 * what the contest's own Large input asked of it. */
static puzzle_case random_board_case(test_set set, bool is_first, uint64_t *random) {
    enum { USUAL_THROWS = 20, LONG_THROWS = 30 };
    int pieces = 1 + random_below(random, SET_LIMITS[set].pieces);
    if (set == SET_LARGE && random_below(random, 2)) pieces = 2;
    int longest = pieces == 1 ? SET_LIMITS[set].throws : is_first ? LONG_THROWS : USUAL_THROWS;
    int length = 1 + random_below(random, longest);
    puzzle_case one = random_game(pieces, length, random_below(random, 4), random);
    int change = random_below(random, 8);
    if (change < 3) disturb_board(&one, random);
    if (change == 3) disturb_log(&one, longest, random);
    if (change == 4 && is_quick(&one)) mistake_board(set, &one, random);
    for (int team = 0; team < 2; team++) {
        int *squares = one.board.squares[team], first = squares[0];
        if (one.board.count[team] < 2 || !random_below(random, 2)) continue;
        squares[0] = squares[1];
        squares[1] = first;
    }
    return one;
}

static test_file random_file(test_set set, uint64_t seed, size_t number) {
    uint64_t random = random_bits(&seed) ^ number;
    random = random_bits(&random);
    test_file file = {SET_LIMITS[set].cases};
    for (int i = 0; i < file.count; i++)
        file.cases[i] =
            set == SET_DICE ? random_rolls(&random) : random_board_case(set, i == 0, &random);
    return file;
}

test_file suite_file(test_set set, uint64_t seed, size_t index) {
    size_t capacity = (size_t)SET_LIMITS[set].cases;
    for (size_t part = 0; part < COUNT_OF(PARTS); part++) {
        case_span cases = part_cases(set, part);
        size_t first = index * capacity;
        if (first < cases.count)
            return file_of(cases.items + first, MIN(capacity, cases.count - first));
        index -= part_files(set, part);
    }
    return random_file(set, seed, index);
}
