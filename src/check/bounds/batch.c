/* Bit slicing: a batch's rows are transposed, so that each formation has a word with a bit for each
 * row. One OR then makes a move in all of them. */
#include "check/bounds/batch.h"

#include "base/memory.h"
#include "check/model/tile.h"

#include <string.h>

/* Passages in which a team's formation changes alike. */
typedef struct {
    const yut_link *link; /* any of theirs; NULL if the team is captured */
    yut_outcome outcome;
    int count;
    yut_passage passages[WORD_BITS];
} batch;

struct yut_batches {
    const yut_search *search;
    const yut_tile_kernel *kernel;
    batch moving[THROW_KINDS][2]
                [OUTCOMES]; /* by throw, whether the link bars a move, and outcome */
    batch captured;
    /* Transposed rows: WORD_BITS of a tile's rows for each TILE formations. See cell_of. */
    yut_bit_row *before, *after;
    uint64_t *held; /* the formations that any row of `before` has */
    yut_bit_row room[];
};

yut_batches *yut_batches_new(const yut_search *search) {
    size_t tiles = search->relaxation->row_words / TILE_WORDS, rows = tiles * WORD_BITS;
    yut_batches *made =
        yut_work_alloc(search->work, sizeof *made + (2 * rows + tiles) * sizeof(yut_bit_row), 1);
    if (!made) return NULL;
    made->search = search;
    made->kernel = PICK_KERNEL(&yut_tiles, search->work->options.vectors);
    made->before = made->room;
    made->after = made->room + rows;
    made->held = (uint64_t *)(void *)(made->room + 2 * rows);
    return made;
}

static inline uint64_t *cell_of(yut_bit_row *cells, uint32_t formation) {
    yut_bit_row *tile = cells + formation / TILE * WORD_BITS;
    return &tile[formation % WORD_BITS].words[formation % TILE / WORD_BITS];
}

static inline void add_words(uint64_t *restrict to, const uint64_t *restrict from, size_t count) {
    for (size_t i = 0; i < count; i++) to[i] |= from[i];
}

static void load(const yut_batches *all, const batch *rows, bool after) {
    size_t row_words = all->search->relaxation->row_words;
    yut_bit_row *tile = after ? all->after : all->before;
    for (size_t word = 0; word < row_words; word += TILE_WORDS, tile += WORD_BITS) {
        memset(tile, 0, WORD_BITS * sizeof *tile);
        for (int i = 0; i < rows->count; i++) {
            const uint64_t *row = after ? rows->passages[i].after : rows->passages[i].before;
            memcpy(&tile[i], row + word, sizeof *tile);
        }
        all->kernel->transpose_bits(tile);
    }
}

static void store(const yut_batches *all, const batch *rows, bool forwards) {
    size_t row_words = all->search->relaxation->row_words;
    yut_bit_row *tile = forwards ? all->after : all->before;
    for (size_t word = 0; word < row_words; word += TILE_WORDS, tile += WORD_BITS) {
        all->kernel->transpose_bits(tile);
        for (int i = 0; i < rows->count; i++) {
            uint64_t *row = forwards ? rows->passages[i].after : rows->passages[i].leads_on;
            add_words(row + word, tile[i].words, TILE_WORDS);
        }
    }
}

/* These two store the formations that one can become, and return how many. */
static inline int after_moves(const yut_check_tables *tables, const batch *rows, uint32_t formation,
                              uint32_t next[MAX_STEPS]) {
    const yut_move_lists *lists = &tables->formations.forward[rows->link->thrown];
    int count = 0;
    for (uint32_t i = lists->first[formation]; i < lists->first[formation + 1]; i++) {
        yut_formation_move move = lists->moves[i];
        bool wins = move.formation == tables->formations.done;
        bool fits = rows->outcome == OUTCOME_CAPTURE ? yut_could_capture(tables, formation, move.to)
                                                     : wins == (rows->outcome == OUTCOME_WIN);
        next[count] = move.formation;
        count += fits && move.from != rows->link->barred;
    }
    return count;
}

static inline int after_captures(const yut_formations *formations, uint32_t formation,
                                 uint32_t next[MAX_STEPS]) {
    int count = 0;
    for (int i = 0; i < formations->pieces; i++) {
        next[count] = formations->sent_back[formation][i];
        count += yut_square_of[formations->sides[formation].at[i]] < YUT_SQUARES;
    }
    return count;
}

static inline void cross(const yut_batches *all, const batch *rows, uint32_t formation,
                         bool forwards) {
    const yut_check_tables *tables = all->search->tables;
    uint32_t next[MAX_STEPS] = {0};
    int count = rows->link ? after_moves(tables, rows, formation, next)
                           : after_captures(&tables->formations, formation, next);
    uint64_t *cell = cell_of(all->before, formation), leads_on = 0;
    for (int i = 0; i < count; i++) {
        if (forwards)
            *cell_of(all->after, next[i]) |= *cell;
        else
            leads_on |= *cell_of(all->after, next[i]);
    }
    if (!forwards) *cell &= leads_on;
}

static void run(const yut_batches *all, batch *rows) {
    yut_relaxation *relaxation = all->search->relaxation;
    size_t row_words = relaxation->row_words, cells = 0;
    if (!rows->count) return;
    bool forwards = !rows->passages[0].leads_on;
    memset(all->held, 0, row_words * sizeof *all->held);
    for (int i = 0; i < rows->count; i++) add_words(all->held, rows->passages[i].before, row_words);
    load(all, rows, false);
    if (forwards)
        memset(all->after, 0, row_words * WORD_BITS * sizeof(uint64_t));
    else
        load(all, rows, true);
    for (size_t word = 0; word < row_words; word++)
        for (uint64_t left = all->held[word]; left; left &= left - 1, cells++)
            cross(all, rows, (uint32_t)(word * WORD_BITS) + (uint32_t)__builtin_ctzll(left),
                  forwards);
    store(all, rows, forwards);
    relaxation->effort += cells / CELLS_A_STATE + row_words * TILE_WORDS;
    rows->count = 0;
}

/* For a passage that leaves the team's formation as it is. */
static void stay(yut_passage passage, size_t row_words) {
    if (!passage.leads_on) add_words(passage.after, passage.before, row_words);
    for (size_t word = 0; passage.leads_on && word < row_words; word++)
        passage.leads_on[word] |= passage.before[word] & passage.after[word];
}

void yut_batches_add(yut_batches *batches, const yut_link *link, yut_outcome outcome, bool to_move,
                     yut_passage passage) {
    batch *rows = &batches->captured;
    if (link->moves && to_move) {
        rows = &batches->moving[link->thrown][link->barred == YUT_WAITING][outcome];
        rows->link = link;
        rows->outcome = outcome;
    } else if (outcome != OUTCOME_CAPTURE) {
        stay(passage, batches->search->relaxation->row_words);
        return;
    }
    rows->passages[rows->count++] = passage;
    if (rows->count == WORD_BITS) run(batches, rows);
}

void yut_batches_flush(yut_batches *batches) {
    run(batches, &batches->captured);
    for (int kind = 0; kind < THROW_KINDS; kind++)
        for (int bars = 0; bars < 2; bars++)
            for (int outcome = 0; outcome < OUTCOMES; outcome++)
                run(batches, &batches->moving[kind][bars][outcome]);
}
