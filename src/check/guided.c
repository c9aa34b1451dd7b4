#include "check/guided.h"

enum {
    SCORES = 1024,
    MOST_LAG = 255,
    MEETING_WINDOW = 96, /* plies before the end in which the two searches may meet */
    PRUNE_EVERY = 32,
    STEERED_PLIES = 24,
    FINISH_COST = 12, /* the steps of the shortest way round */
    UNSEEN_COST = 100,
    FINISH_COUNTS = YUT_MAX_PIECES + 1
};

/* How to rank the positions at one ply. Lower scores are kept. */
typedef struct {
    const yut_search *search;
    const uint8_t *const *cost;
    uint32_t budget; /* the ply's largest */
    uint8_t finish_cost[FINISH_COUNTS][FINISH_COUNTS];
} ranking;

typedef int score_fn(const ranking *by, yut_state state);

static void rank_at(ranking *by, size_t ply) {
    const yut_timeline *timeline = by->search->timeline;
    by->budget = 0;
    for (uint32_t node = timeline->first_node[ply]; node < timeline->first_node[ply + 1]; node++)
        by->budget = MAX(by->budget, timeline->nodes[node].budget);
}

/* Hands of one ply differ in what they have still to spend. */
static int lag(const ranking *by, yut_state state) {
    return (int)MIN(by->budget - by->search->timeline->nodes[yut_state_node(state)].budget,
                    MOST_LAG);
}

static int wear_score(const ranking *by, yut_state state) {
    const yut_formation_facts *facts = by->search->tables->facts;
    return facts[yut_state_mover(state)].wear + facts[yut_state_other(state)].wear +
           2 * lag(by, state);
}

static int cost_score(const ranking *by, yut_state state) {
    return by->cost[YUT_TEAM_A][yut_state_formation(state, YUT_TEAM_A)] +
           by->cost[YUT_TEAM_B][yut_state_formation(state, YUT_TEAM_B)];
}

static int ease_score(const ranking *by, yut_state state) {
    const yut_formation_facts *facts = by->search->tables->facts;
    yut_formation_facts a = facts[yut_state_formation(state, YUT_TEAM_A)],
                        b = facts[yut_state_formation(state, YUT_TEAM_B)];
    return a.ease + b.ease + by->finish_cost[a.finished][b.finished] + lag(by, state);
}

static inline void narrow(yut_layer *draft, size_t width, score_fn *score, const ranking *by) {
    if (draft->count <= width) return;
    uint32_t tally[SCORES] = {0};
    for (size_t i = 0; i < draft->count; i++) tally[score(by, draft->entries[i].state)]++;
    int worst = 0;
    size_t room_for_worst = width, kept = 0;
    for (; tally[worst] < room_for_worst; worst++) room_for_worst -= tally[worst];
    for (size_t i = 0; i < draft->count; i++) {
        int value = score(by, draft->entries[i].state);
        bool ties = value == worst && room_for_worst;
        room_for_worst -= ties;
        draft->entries[kept] = draft->entries[i];
        kept += value < worst || ties;
    }
    draft->count = kept;
}

/* Once a narrow search has lasted through a long log, the difficulty lies near the end. The rest of
 * the log then gets only about as much effort as the meeting window. */
static size_t width_at(const yut_search *search, size_t ply, size_t width) {
    if (!search->lasting_width || ply + MEETING_WINDOW >= search->length) return width;
    size_t share = width * MEETING_WINDOW / search->length;
    return MAX(search->lasting_width, share);
}

yut_trail yut_guided_forward(yut_search *search, size_t width, const uint8_t *const *cost) {
    yut_trail trail = yut_trail_from_start(search);
    ranking by = {search, .cost = cost};
    while (trail.ply < search->length && yut_trail_last(&trail)->count &&
           yut_search_continues(search, "stage.guided", trail.ply)) {
        yut_trail_draft(&trail);
        rank_at(&by, trail.ply + 1);
        if (cost && trail.ply + STEERED_PLIES >= search->length)
            narrow(&search->builder.draft, width, cost_score, &by);
        else
            narrow(&search->builder.draft, width_at(search, trail.ply, width), wear_score, &by);
        yut_trail_accept(&trail);
        if (trail.ply % PRUNE_EVERY == 0 && trail.ply + MEETING_WINDOW < search->length)
            yut_trail_prune(&trail, trail.ply);
    }
    return trail;
}

/* Finished pieces cost nothing as long as the forward search has had to finish as many. */
static void price_finishes(ranking *by, const yut_layer *reached) {
    const yut_formation_facts *facts = by->search->tables->facts;
    bool seen[FINISH_COUNTS][FINISH_COUNTS] = {{!reached->count}};
    for (size_t i = 0; i < reached->count; i++) {
        yut_state state = reached->entries[i].state;
        seen[facts[yut_state_formation(state, YUT_TEAM_A)].finished]
            [facts[yut_state_formation(state, YUT_TEAM_B)].finished] = true;
    }
    for (int a = 0; a < FINISH_COUNTS; a++) {
        for (int b = 0; b < FINISH_COUNTS; b++) {
            int least = seen[a][b] ? 0 : UNSEEN_COST;
            if (a) least = MIN(least, by->finish_cost[a - 1][b] + FINISH_COST);
            if (b) least = MIN(least, by->finish_cost[a][b - 1] + FINISH_COST);
            by->finish_cost[a][b] = (uint8_t)least;
        }
    }
}

static yut_answer search_backwards(const yut_trail *forward, size_t width) {
    yut_search *search = forward->search;
    yut_trail trail = yut_trail_from_goal(search);
    ranking by = {.search = search};
    yut_state common =
        yut_layers_meet(&search->builder, yut_trail_at(forward, trail.ply), yut_trail_last(&trail));
    while (common == NO_STATE && trail.ply && trail.ply + MEETING_WINDOW > search->length &&
           yut_trail_last(&trail)->count &&
           yut_search_continues(search, "stage.guided", search->length)) {
        const yut_layer *reached = yut_trail_at(forward, trail.ply - 1);
        yut_trail_draft(&trail);
        common = yut_layers_meet(&search->builder, reached, &search->builder.draft);
        if (common == NO_STATE && search->builder.draft.count > width) {
            price_finishes(&by, reached);
            rank_at(&by, trail.ply - 1);
            narrow(&search->builder.draft, width, ease_score, &by);
        }
        yut_trail_accept(&trail);
    }
    bool found = common != NO_STATE && search->work->status == YUT_OK;
    if (found) {
        yut_trail_record(forward, trail.ply, common);
        yut_trail_record(&trail, trail.ply, common);
    }
    yut_trail_free(&trail);
    return found ? ANSWER_YES : ANSWER_UNKNOWN;
}

yut_answer yut_guided_search(yut_search *search, size_t width) {
    yut_trail forward = yut_guided_forward(search, width, NULL);
    const yut_layer *last = yut_trail_at(&forward, search->length);
    yut_answer answer = ANSWER_UNKNOWN;
    if (!last->count)
        search->lasting_width = 0;
    else if (!search->lasting_width)
        search->lasting_width = width;
    if (search->board) {
        answer = search_backwards(&forward, width);
    } else if (last->count) {
        yut_trail_record(&forward, search->length, last->entries[0].state);
        answer = ANSWER_YES;
    }
    yut_trail_free(&forward);
    return answer;
}
