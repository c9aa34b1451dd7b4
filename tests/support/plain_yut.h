/* The contest's Yut in the plainest way, sharing no code or table with the library: what tests and
 * benchmarks compare it with. A throw here is its steps, 1 to 5. */
#ifndef YUT_TESTS_PLAIN_YUT_H
#define YUT_TESTS_PLAIN_YUT_H

#include <yut/yut.h>

/* Each team's places are kept sorted, and unused slots are 0, so equal games have equal bytes. */
typedef struct {
    uint8_t at[2][YUT_MAX_PIECES];
    uint8_t pieces, turn;
    /* What the stacks on 0, 15 and 22 remember, and one byte that is always YUT_NO_MEMORY for every
     * other square. Use plain_came_from and plain_remember. */
    uint8_t came_from[4];
} plain_game;

typedef struct {
    plain_game *games; /* sorted; the caller frees them */
    size_t count;
} plain_games;

static inline int plain_steps(yut_throw thrown) {
    return (int)thrown - YUT_DO + 1;
}

int plain_destination(int from, int steps);
plain_game plain_start(int pieces);
bool plain_has_won(const plain_game *game, int team);

/* The square that the stack on a place remembers, whichever team's it is, or YUT_NO_MEMORY. */
int plain_came_from(const plain_game *game, int place);

/* Sets that. Only 0, 15 and 22 can hold a memory, so for other places it does nothing. */
void plain_remember(plain_game *game, int place, int came_from);

/* Moves the mover's piece in `slot`. False if it cannot move. */
bool plain_move(plain_game *game, int slot, int steps);

yut_board plain_board(const plain_game *game);
bool plain_same_board(yut_board first, yut_board second);
int plain_compare(const void *first, const void *second);

/* Every game that can follow from these throws. */
plain_games plain_endings(int pieces, const yut_throw *throws, size_t count);
bool plain_ends_on(const plain_games *endings, const yut_board *board);
bool plain_check(const yut_case *question);

/* Whether the moves are a legal game with the case's throws that ends on its board. */
bool plain_replays(const yut_case *question, const yut_move *moves, size_t count);

#endif
