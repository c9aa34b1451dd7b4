/* With one piece a log has one game, so a breadth-first search needs only one log for each pair of
 * positions that the right and the wrong rules can be in. */
#include "judge/board/one_piece.h"

#include "judge/base/key_set.h"
#include "judge/model/witness.h"

typedef struct {
    puzzle_case log;
    board_state games[2];
    bool is_refused[2];
} game_pair;

/* `games` numbers the positions, so that two fit in a key. */
static uint64_t pair_key(key_set *games, const game_pair *pair) {
    uint64_t key = 0;
    for (int i = 0; i < 2; i++) {
        const board_state *game = &pair->games[i];
        size_t number = key_set_number(games, board_state_key(game) << 1 | game->turn);
        key = key << 32 | (pair->is_refused[i] ? 0 : 1 + number);
    }
    return key;
}

case_list one_piece_witnesses(const model *wrong) {
    model right = right_model(wrong->set);
    const board_rules *rules[] = {&right.board, &wrong->board};
    LIST_OF(game_pair) queue = {0};
    key_set games = {0}, seen = {0};
    case_list found = {0};
    APPEND(&queue, (game_pair){{.pieces = 1}, {board_start(1), board_start(1)}});
    for (size_t at = 0; at < queue.count && !found.count; at++) {
        int length = log_length(&queue.items[at].log);
        for (int steps = 1; steps <= MOST_STEPS && length < SET_LIMITS[SET_SMALL].throws; steps++) {
            game_pair next = queue.items[at];
            insert_in_log(&next.log, length, steps);
            for (int i = 0; i < 2; i++)
                next.is_refused[i] |= !board_move(rules[i], &next.games[i], 0, steps);
            if (add_witnesses(&right, wrong, &next.log, &found)) break;
            if (key_set_add(&seen, pair_key(&games, &next))) APPEND(&queue, next);
        }
    }
    free(queue.items);
    key_set_free(&games);
    key_set_free(&seen);
    return found;
}
