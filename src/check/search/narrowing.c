/* The beam search's heuristics: it scores the states of a ply, and keeps the best of each group. */
#include "check/search/narrowing.h"

#include "base/macros.h"
#include "base/memory.h"

#include <string.h>

enum {
    SCORES = 1024,
    KEPT = SCORES,
    FINISH_COUNTS = YUT_MAX_PIECES + 1,
    MOST_GROUPS = 4096,
    SAMPLE = 1024, /* states of a guide that are looked at */
    MOST_LAG = 100,
    PROGRESS_A_POINT = 16, /* beside rarity */
    NEED_A_POINT = 4
};

typedef struct {
    uint16_t score, group;
} rating;

/* How to score the states of one ply. Lower scores are kept. */
typedef struct {
    const yut_search *search;
    const uint8_t *const *cost;
    uint32_t budget;                  /* the ply's largest */
    uint8_t rarity[2][2][ALL_PLACES]; /* by turn, team and place: how rare that is in the guide */
} ranking;

typedef int score_fn(const ranking *by, yut_state state);

/* Hands of one ply differ in what they have still to spend. */
static int lag(const ranking *by, yut_state state) {
    uint32_t budget = by->search->timeline->nodes[yut_state_node(state)].budget.worth;
    return (int)MIN(by->budget - budget, MOST_LAG);
}

static inline int progress_score(const ranking *by, yut_state state) {
    const yut_formation_facts *facts = by->search->tables->facts;
    return facts[yut_state_mover(state)].progress + facts[yut_state_other(state)].progress +
           2 * lag(by, state);
}

static inline int rarity(const ranking *by, yut_state state) {
    int total = 0;
    for (uint32_t team = 0; team < 2; team++) {
        yut_side side = by->search->tables->formations.sides[yut_state_formation(state, team)];
        for (int i = 0; i < YUT_MAX_PIECES; i++)
            total += by->rarity[yut_state_turn(state)][team][side.at[i]];
    }
    return total;
}

static int forward_score(const ranking *by, yut_state state) {
    return rarity(by, state) + progress_score(by, state) / PROGRESS_A_POINT;
}

static int backward_score(const ranking *by, yut_state state) {
    const yut_formation_facts *facts = by->search->tables->facts;
    int board_need =
        facts[yut_state_mover(state)].board_need + facts[yut_state_other(state)].board_need;
    return rarity(by, state) + (board_need + lag(by, state)) / NEED_A_POINT;
}

static int cost_score(const ranking *by, yut_state state) {
    return by->cost[YUT_TEAM_A][yut_state_formation(state, YUT_TEAM_A)] +
           by->cost[YUT_TEAM_B][yut_state_formation(state, YUT_TEAM_B)];
}

/* About four times the logarithm to base 2, and the same on every machine. */
static int quarter_bits(uint32_t number) {
    int whole = 31 - __builtin_clz(number);
    return 4 * whole + (int)((number << 2) >> whole & 3);
}

static void study(ranking *by, const yut_layer *guide) {
    uint32_t seen[2][2][ALL_PLACES] = {{{0}}}, states[2] = {1, 1};
    uint64_t places[2][2] = {{0}};
    for (size_t i = 0; i < guide->count; i += 1 + guide->count / SAMPLE) {
        yut_state state = guide->entries[i].state;
        states[yut_state_turn(state)]++;
        for (uint32_t team = 0; team < 2; team++) {
            yut_side side = by->search->tables->formations.sides[yut_state_formation(state, team)];
            for (int piece = 0; piece < YUT_MAX_PIECES; piece++) {
                seen[yut_state_turn(state)][team][side.at[piece]]++;
                places[yut_state_turn(state)][team] |= (uint64_t)1 << side.at[piece];
            }
        }
    }
    memset(by->rarity, quarter_bits(SAMPLE * YUT_MAX_PIECES), sizeof by->rarity);
    for (int turn = 0; turn < 2; turn++) {
        for (int team = 0; team < 2; team++) {
            for (uint64_t left = places[turn][team]; left; left &= left - 1) {
                int place = __builtin_ctzll(left);
                by->rarity[turn][team][place] -=
                    (uint8_t)quarter_bits(1 + SAMPLE * seen[turn][team][place] / states[turn]);
            }
        }
    }
}

/* States of different groups seldom turn into each other, and any group may be the one that leads
 * to the board. A very wide ply has groups that share a number. */
static uint16_t group_of(const yut_search *search, uint32_t first_node, yut_state state) {
    const yut_formation_facts *facts = search->tables->facts;
    uint32_t group = (yut_state_node(state) - first_node) * 2 + yut_state_turn(state);
    group = group * FINISH_COUNTS + facts[yut_state_mover(state)].finished;
    return (group * FINISH_COUNTS + facts[yut_state_other(state)].finished) % MOST_GROUPS;
}

/* Marks the best of each group for most of the width, and then the best of the rest. */
static void mark_kept(rating *ratings, const uint32_t *best_first, size_t count, size_t width,
                      uint32_t group_count) {
    uint32_t room[MOST_GROUPS], groups = 0;
    size_t shared = width - width / 4, kept = 0;
    memset(room, 0, group_count * sizeof *room);
    for (size_t i = 0; i < count; i++) room[ratings[i].group] = 1;
    for (uint32_t group = 0; group < group_count; group++) groups += room[group];
    for (uint32_t group = 0; group < group_count; group++)
        room[group] = (uint32_t)(shared / MAX(groups, 1) + 1);
    for (size_t i = 0; i < count && kept < shared; i++) {
        rating *next = &ratings[best_first[i]];
        if (!room[next->group]) continue;
        room[next->group]--;
        kept++;
        next->score = KEPT;
    }
    for (const uint32_t *index = best_first; kept < width; index++) {
        kept += ratings[*index].score != KEPT;
        ratings[*index].score = KEPT;
    }
}

static void sort_by_score(const rating *ratings, uint32_t count, uint32_t *best_first) {
    uint32_t starts[SCORES + 1], worst = 0;
    for (uint32_t i = 0; i < count; i++) worst = MAX(worst, ratings[i].score);
    memset(starts, 0, (worst + 2) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++) starts[ratings[i].score + 1]++;
    for (uint32_t score = 0; score < worst; score++) starts[score + 1] += starts[score];
    for (uint32_t i = 0; i < count; i++) best_first[starts[ratings[i].score]++] = i;
}

static void keep_best(yut_search *search, size_t ply, size_t width, rating *ratings) {
    yut_layer *draft = &search->builder.draft;
    uint32_t count = (uint32_t)draft->count, *best_first = (uint32_t *)(void *)(ratings + count);
    uint32_t groups = yut_ply_width(search->timeline, ply) * 2 * FINISH_COUNTS * FINISH_COUNTS;
    sort_by_score(ratings, count, best_first);
    mark_kept(ratings, best_first, count, width, MIN(groups, MOST_GROUPS));
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        draft->entries[kept] = draft->entries[i];
        kept += ratings[i].score == KEPT;
    }
    draft->count = kept;
}

static inline void narrow(yut_search *search, size_t ply, size_t width, score_fn *score,
                          const ranking *by) {
    const yut_layer draft = search->builder.draft;
    if (!yut_work_reserve(search->work, &search->builder.slots, draft.count,
                          sizeof(rating) + sizeof(uint32_t)))
        return;
    rating *ratings = search->builder.slots;
    uint32_t first_node = search->timeline->first_node[ply];
    for (size_t i = 0; i < draft.count; i++) {
        yut_state state = draft.entries[i].state;
        ratings[i] = (rating){(uint16_t)score(by, state), group_of(search, first_node, state)};
    }
    keep_best(search, ply, width, ratings);
}

void yut_narrow(yut_search *search, size_t ply, size_t width, const yut_layer *guide,
                bool forwards) {
    const yut_timeline *timeline = search->timeline;
    if (search->builder.draft.count <= width) return;
    ranking by = {search};
    for (uint32_t node = timeline->first_node[ply]; node < timeline->first_node[ply + 1]; node++)
        by.budget = MAX(by.budget, timeline->nodes[node].budget.worth);
    if (guide->count) study(&by, guide);
    if (!forwards)
        narrow(search, ply, width, backward_score, &by);
    else if (guide->count)
        narrow(search, ply, width, forward_score, &by);
    else
        narrow(search, ply, width, progress_score, &by);
}

void yut_narrow_by_cost(yut_search *search, size_t ply, size_t width, const uint8_t *const *cost) {
    if (search->builder.draft.count > width)
        narrow(search, ply, width, cost_score, &(ranking){search, cost});
}
