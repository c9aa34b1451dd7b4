/* Finds witnesses on one log, and by a random walk from known ones. */
#include "judge/model/witness.h"

#include "judge/model/random_cases.h"

#include <string.h>

enum { MOST_SPELLINGS = 8, EFFORT_A_TRY = 5000 };

bool is_quick(const puzzle_case *one) {
    return one->pieces < 2 || log_length(one) <= QUICK_THROWS;
}

/* The board, and those that a wrong comparison might confuse with it. */
static int spell_board(const yut_board *board, int pieces, yut_board spellings[MOST_SPELLINGS]) {
    int count = 2;
    spellings[0] = spellings[1] = *board;
    for (int team = 0; team < 2; team++) {
        const int *squares = board->squares[team];
        int listed = board->count[team];
        spellings[1].count[!team] = listed;
        memcpy(spellings[1].squares[!team], squares, sizeof board->squares[team]);
        /* One more piece, on 0 or on the first; or one fewer; or the other order. */
        for (int extra = 0; listed < pieces && extra <= listed; extra++) {
            spellings[count] = *board;
            spellings[count].squares[team][listed] = extra ? squares[0] : 0;
            spellings[count++].count[team]++;
        }
        if (!listed) continue;
        spellings[count] = *board;
        spellings[count].squares[team][0] = squares[listed - 1];
        if (listed == 2 && squares[0] != squares[1])
            spellings[count++].squares[team][1] = squares[0];
        else
            spellings[count++].count[team]--;
    }
    return count;
}

static void add_boards(const board_rules *const rules[2], const puzzle_case *one,
                       case_list *found) {
    board_endings endings[2] = {find_endings(rules[0], one), find_endings(rules[1], one)};
    bool compare_alike = compares_exactly(rules[0]) && compares_exactly(rules[1]);
    puzzle_case witness = *one;
    for (int side = 0; side < 2; side++) {
        for (size_t i = 0; i < endings[side].count; i++) {
            yut_board boards[MOST_SPELLINGS];
            int count = spell_board(&endings[side].items[i].board, one->pieces, boards);
            for (int j = 0; j < (compare_alike ? 1 : count); j++) {
                witness.board = boards[j];
                if (endings_accept(rules[0], &endings[0], &boards[j]) !=
                    endings_accept(rules[1], &endings[1], &boards[j]))
                    APPEND(found, witness);
            }
        }
    }
    free(endings[0].items);
    free(endings[1].items);
}

size_t add_witnesses(const model *first, const model *second, const puzzle_case *one,
                     case_list *found) {
    size_t before = found->count;
    if (!is_dice_case(one))
        add_boards((const board_rules *[]){&first->board, &second->board}, one, found);
    else if (!model_answers(second, one, model_answer(first, one)))
        APPEND(found, *one);
    return found->count - before;
}

static bool has_log(const case_list *cases, const puzzle_case *one) {
    for (size_t i = 0; i < cases->count; i++)
        if (strcmp(cases->items[i].log, one->log) == 0) return true;
    return false;
}

static const puzzle_case *any_of(const case_list *cases, uint64_t *random) {
    return &cases->items[random_below(random, (int)cases->count)];
}

/* One that each model accepts, where there are both: a YES says more than a NO. */
static void add_each_way(const model *first, const case_list *boards, case_list *found,
                         uint64_t *random) {
    size_t start = (size_t)random_below(random, (int)boards->count);
    int answer = model_answer(first, &boards->items[start]);
    APPEND(found, boards->items[start]);
    for (size_t i = 1; i < boards->count; i++) {
        const puzzle_case *other = &boards->items[(start + i) % boards->count];
        if (model_answer(first, other) == answer) continue;
        APPEND(found, *other);
        return;
    }
}

case_list witnesses_near(const model *first, const model *second, const case_list *seeds,
                         size_t wanted, int tries, uint64_t *random) {
    case_list found = {0}, boards = {0};
    uint64_t effort_limit = effort_spent + (uint64_t)tries * EFFORT_A_TRY;
    for (; seeds->count && wanted && tries > 0 && effort_spent < effort_limit; tries--) {
        bool from_seed = !found.count || random_below(random, 3) == 0;
        puzzle_case one = *any_of(from_seed ? seeds : &found, random);
        int longest = one.pieces == 2 ? QUICK_THROWS : SET_LIMITS[first->set].throws;
        for (int changes = 1 + random_below(random, 3); changes > 0; changes--)
            disturb_log(&one, longest, random);
        boards.count = 0;
        if (has_log(&found, &one) || has_log(seeds, &one) ||
            !add_witnesses(first, second, &one, &boards))
            continue;
        add_each_way(first, &boards, &found, random);
        wanted--;
    }
    free(boards.items);
    return found;
}
