/* Solves every ten-roll input at once, by meeting in the middle. Each position gets a row with its
 * best score for every way that the remaining rolls can fall, built from the last roll back to the
 * sixth. An answer is then the best, over the few ways to play the first five rolls, of their score
 * plus an entry of such a row. */
#include "base/macros.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "dice/index.h"
#include "dice/rows.h"

#include <string.h>

enum {
    ROLLS = YUT_DICE_CONTEST_ROLLS,
    HALF = ROLLS / 2,
    HALF_INPUTS = 3125, /* the ways that five rolls can fall */
    ROWS_A_TASK = 64
};

typedef struct {
    uint32_t child;
    uint8_t points;
} edge;

/* The positions after some number of rolls. first[position * faces + roll - 1] starts its edges. */
typedef struct {
    uint32_t count;
    uint32_t *first;
    edge *edges;
} level;

typedef struct {
    yut_work work;
    level levels[ROLLS + 1];
    int depth;           /* the level whose rows are being built */
    size_t onward_width; /* of a row one level on */
    uint8_t *rows, *onward;
    uint16_t *scores;
} all_search;

static void link_level(level *from, const yut_dice_index *now, yut_dice_index *next) {
    uint32_t edges = 0;
    for (uint32_t slot = 0; slot < now->count * YUT_DICE_FACES; slot++) {
        yut_dice_step steps[YUT_DICE_MAX_PIECES];
        int roll = (int)(slot % YUT_DICE_FACES) + 1;
        int count = yut_dice_steps(now->positions[slot / YUT_DICE_FACES], roll, steps);
        for (int i = 0; i < count; i++)
            from->edges[edges++] =
                (edge){yut_dice_index_add(next, steps[i].after), (uint8_t)steps[i].points};
        from->first[slot + 1] = edges;
    }
}

static void build_levels(all_search *search, int pieces) {
    yut_work *work = &search->work;
    yut_dice_index now, next;
    if (yut_dice_index_init(&now, work, 1)) yut_dice_index_add(&now, yut_dice_start(pieces));
    for (int depth = 0; depth < ROLLS && work->status == YUT_OK; depth++) {
        level *from = &search->levels[depth];
        uint64_t slots = (uint64_t)now.count * YUT_DICE_FACES, edges = slots * (uint64_t)pieces;
        from->count = now.count;
        from->first = yut_work_alloc(work, slots + 1, sizeof *from->first);
        from->edges = yut_work_alloc(work, edges, sizeof *from->edges);
        if (yut_dice_index_init(&next, work, MIN(edges, yut_dice_position_limit(pieces))))
            link_level(from, &now, &next);
        yut_dice_index_free(&now, work);
        now = next;
    }
    search->levels[ROLLS].count = now.count;
    yut_dice_index_free(&now, work);
}

static void build_rows(void *context, size_t task, int worker) {
    const all_search *search = context;
    const level *from = &search->levels[search->depth];
    yut_raise_half_fn *raise = PICK_KERNEL(yut_raise_half, search->work.options.vectors);
    size_t width = search->onward_width, end = MIN((task + 1) * ROWS_A_TASK, from->count);
    (void)worker;
    for (size_t slot = task * ROWS_A_TASK * YUT_DICE_FACES; slot < end * YUT_DICE_FACES; slot++)
        for (uint32_t i = from->first[slot]; i < from->first[slot + 1]; i++)
            raise(search->rows + slot * width, search->onward + from->edges[i].child * width,
                  from->edges[i].points, width);
}

static void build_second_half(all_search *search) {
    yut_work *work = &search->work;
    search->onward = yut_work_alloc(work, search->levels[ROLLS].count, 1);
    search->onward_width = 1;
    for (search->depth = ROLLS - 1; search->depth >= HALF; search->depth--) {
        size_t count = search->levels[search->depth].count;
        if (!yut_work_continues(work, "stage.dice", 1 - (double)search->depth / ROLLS)) return;
        search->rows = yut_work_alloc(work, count, search->onward_width * YUT_DICE_FACES);
        if (!search->rows) return;
        yut_parallel(work, (count + ROWS_A_TASK - 1) / ROWS_A_TASK, build_rows, search);
        yut_work_free(work, search->onward);
        search->onward = search->rows;
        search->onward_width *= YUT_DICE_FACES;
    }
}

/* Tries every way to play the first half. `divisor` picks this depth's digit of `input`. */
static void play_first_half(const all_search *search, size_t input, int depth, size_t divisor,
                            uint32_t position, int gain) {
    if (depth == HALF) {
        yut_raise_whole_fn *raise = PICK_KERNEL(yut_raise_whole, search->work.options.vectors);
        raise(search->scores + input * HALF_INPUTS, search->onward + (size_t)position * HALF_INPUTS,
              gain, HALF_INPUTS);
        return;
    }
    const level *from = &search->levels[depth];
    size_t slot = (size_t)position * YUT_DICE_FACES + input / divisor % YUT_DICE_FACES;
    for (uint32_t i = from->first[slot]; i < from->first[slot + 1]; i++)
        play_first_half(search, input, depth + 1, divisor / YUT_DICE_FACES, from->edges[i].child,
                        gain + from->edges[i].points);
}

static void score_first_half(void *context, size_t input, int worker) {
    const all_search *search = context;
    (void)worker;
    memset(search->scores + input * HALF_INPUTS, 0, HALF_INPUTS * sizeof *search->scores);
    play_first_half(search, input, 0, HALF_INPUTS / YUT_DICE_FACES, 0, 0);
}

yut_status yut_dice_all(int pieces, const yut_options *options, uint16_t *scores) {
    all_search search = {.scores = scores};
    yut_work *work = &search.work;
    if (pieces < 1 || pieces > YUT_DICE_MAX_PIECES ||
        yut_work_init(work, options, UINT64_MAX) != YUT_OK)
        return YUT_ERROR_ARGUMENT;
    build_levels(&search, pieces);
    build_second_half(&search);
    if (work->status == YUT_OK) yut_parallel(work, HALF_INPUTS, score_first_half, &search);
    yut_work_free(work, search.onward);
    for (int depth = 0; depth < ROLLS; depth++) {
        yut_work_free(work, search.levels[depth].first);
        yut_work_free(work, search.levels[depth].edges);
    }
    return work->status;
}
