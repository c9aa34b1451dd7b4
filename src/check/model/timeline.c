/* Builds the timeline, a ply at a time, by following every hand through the log. */
#include "check/model/timeline.h"

#include "base/macros.h"
#include "base/memory.h"
#include "check/model/trim.h"

/* A timeline is cut down once it has more nodes than this allows, to hands of SMALL_HAND throws. */
enum { NODES_A_THROW = 32, SPARE_NODES = 8 << 10, SMALL_HAND = 2 };

typedef struct {
    yut_timeline *timeline;
    yut_work *work;
    int largest_guess; /* a forgotten throw is Yut or Mo only in a hand smaller than this */
    uint32_t *slots;   /* open addressing over the ply being made; earlier nodes count as empty */
    uint32_t slot_count, first_new;
    bool has_dead_end;
} builder;

static uint32_t *slot_for(const builder *build, const yut_node *node) {
    const yut_node *nodes = build->timeline->nodes;
    uint64_t key = (node->hand ^ node->hand >> 29) + ((uint64_t)node->made << 40);
    uint32_t at = (uint32_t)((key * 0x9e3779b97f4a7c15U >> 32) * build->slot_count >> 32);
    for (;; at = at + 1 < build->slot_count ? at + 1 : 0) {
        uint32_t held = build->slots[at];
        if (held <= build->first_new ||
            (nodes[held - 1].hand == node->hand && nodes[held - 1].made == node->made))
            return &build->slots[at];
    }
}

static uint32_t add_node(builder *build, yut_node node) {
    yut_timeline *timeline = build->timeline;
    uint32_t *slot = slot_for(build, &node);
    if (*slot <= build->first_new) {
        timeline->nodes[timeline->node_count++] = node;
        *slot = timeline->node_count;
    }
    yut_node *known = &timeline->nodes[*slot - 1];
    known->budget.worth = MAX(known->budget.worth, node.budget.worth);
    known->budget.moves = MAX(known->budget.moves, node.budget.moves);
    known->captures = MIN(known->captures, node.captures);
    known->steps = MIN(known->steps, node.steps);
    return *slot - 1;
}

static yut_target add_end(builder *build, yut_node node) {
    node.hand = TURN_OVER;
    return add_node(build, node) * 2;
}

/* Passes the turn and makes known throws, until there is a choice or the log ends. */
static yut_target add_after_throws(builder *build, yut_node node) {
    const yut_case *question = build->timeline->question;
    const yut_rules *rules = build->timeline->rules;
    bool passes = false;
    for (;;) {
        if (node.hand == TURN_OVER) {
            node = (yut_node){NEW_TURN, .budget = node.budget, .made = node.made};
            passes = !passes;
        }
        if (!yut_hand_throw_due(rules, node.hand)) break;
        if (node.made == question->throw_count) return add_end(build, node) + passes;
        if (question->throws[node.made] == YUT_FORGOTTEN) break;
        node.hand = yut_hand_after_throw(rules, node.hand, question->throws[node.made++]);
    }
    return add_node(build, node) * 2 + passes;
}

static void add_link(builder *build, yut_link link) {
    build->timeline->links[build->timeline->link_count++] = link;
}

static void add_guess(builder *build, uint32_t from, yut_throw kind) {
    yut_node node = build->timeline->nodes[from];
    if (yut_is_free_throw(kind) &&
        yut_hand_size(node.hand) + yut_hand_owed(node.hand) > build->largest_guess) {
        build->timeline->is_partial = true;
        return;
    }
    node.hand = yut_hand_after_throw(build->timeline->rules, node.hand, kind);
    node.made++;
    add_link(build, (yut_link){from, {add_after_throws(build, node), NO_TARGET, NO_TARGET}, kind});
}

/* The most steps that a team can use in one turn. A piece has at most LONGEST_WAY to go, and the
 * throw that finishes it may be a Mo where a Do would do. A team that may not win yet must keep one
 * piece a step from the finish. */
static int most_steps(const yut_case *question, bool may_win) {
    int to_finish = LONGEST_WAY - 1 + yut_steps(YUT_MO);
    return (question->pieces - 1) * to_finish + (may_win ? to_finish : LONGEST_WAY - 1);
}

/* A turn captures each piece at most once. */
static void add_move(builder *build, uint32_t from, yut_throw kind) {
    const yut_timeline *timeline = build->timeline;
    yut_link link = {from, {NO_TARGET, NO_TARGET, NO_TARGET}, kind, true};
    yut_node node = timeline->nodes[from];
    yut_hand hand = node.hand;
    bool may_win = node.made == timeline->question->throw_count;
    node.steps = (int16_t)(node.steps + (kind == YUT_BACKDO ? -LONGEST_WAY : yut_steps(kind)));
    if (!yut_hand_held(hand, kind) || node.steps > most_steps(timeline->question, may_win)) return;
    bool is_held = kind == YUT_BACKDO && !yut_hand_frees_backdo(timeline->rules, hand);
    link.barred = is_held ? YUT_WAITING : YUT_FINISHED;
    node.budget.worth += (uint32_t)yut_worth(kind);
    node.budget.moves++;
    node.hand = yut_hand_after_move(timeline->rules, hand, kind, false);
    link.to[OUTCOME_PLAIN] = add_after_throws(build, node);
    if (may_win) link.to[OUTCOME_WIN] = add_end(build, node);
    node.hand = yut_hand_after_move(timeline->rules, hand, kind, true);
    if (node.captures++ < timeline->question->pieces)
        link.to[OUTCOME_CAPTURE] = add_after_throws(build, node);
    add_link(build, link);
}

static void add_links(builder *build, uint32_t from) {
    const yut_rules *rules = build->timeline->rules;
    yut_node node = build->timeline->nodes[from];
    build->timeline->nodes[from].first_link = build->timeline->link_count;
    if (node.hand == TURN_OVER) {
        add_link(build, (yut_link){from, {add_end(build, node), NO_TARGET, NO_TARGET}});
        return;
    }
    for (yut_throw kind = YUT_DO; yut_sticks_show(rules, kind); kind++)
        (yut_hand_throw_due(rules, node.hand) ? add_guess : add_move)(build, from, kind);
    build->has_dead_end |= build->timeline->link_count == build->timeline->nodes[from].first_link;
}

/* Makes room for a ply that follows one of `width` nodes. */
static bool begin_ply(builder *build, size_t ply, uint64_t width) {
    yut_timeline *timeline = build->timeline;
    yut_work *work = build->work;
    uint64_t links = width * THROW_KINDS, nodes = 2 * links + 1;
    if (timeline->node_count + nodes > MOST_NODES) work->status = YUT_ERROR_MEMORY;
    yut_work_reserve(work, &timeline->first_node, MAX(ply + 2, 64), sizeof(uint32_t));
    yut_work_reserve(work, &timeline->nodes, MAX(timeline->node_count + nodes + 1, 64),
                     sizeof(yut_node));
    yut_work_reserve(work, &timeline->links, MAX(timeline->link_count + links, 64),
                     sizeof(yut_link));
    build->slot_count = (uint32_t)(2 * nodes);
    yut_work_reserve(work, &build->slots, build->slot_count, sizeof *build->slots);
    if (work->status != YUT_OK) return false;
    timeline->first_node[ply] = build->first_new = timeline->node_count;
    return true;
}

static bool is_last_ply(const builder *build) {
    const yut_timeline *timeline = build->timeline;
    uint32_t width = timeline->node_count - build->first_new;
    return !width || (width == 1 && timeline->nodes[build->first_new].hand == TURN_OVER);
}

/* False if the work failed, or the nodes passed `most_nodes`. */
static bool add_plies(builder *build, uint64_t most_nodes) {
    yut_timeline *timeline = build->timeline;
    if (!begin_ply(build, 0, 0)) return false;
    timeline->start = add_after_throws(build, (yut_node){NEW_TURN});
    while (!is_last_ply(build)) {
        uint32_t first = build->first_new, end = timeline->node_count;
        timeline->widest = MAX(timeline->widest, end - first);
        if (end > most_nodes || !begin_ply(build, ++timeline->plies, end - first)) return false;
        for (uint32_t node = first; node < end; node++) add_links(build, node);
    }
    timeline->first_node[timeline->plies + 1] = timeline->node_count;
    for (uint32_t node = build->first_new; node <= timeline->node_count; node++)
        timeline->nodes[node].first_link = timeline->link_count;
    return true;
}

static yut_target target_of(const yut_timeline *timeline, yut_entrance entrance) {
    return timeline->links[entrance / OUTCOMES].to[entrance % OUTCOMES];
}

/* A counting sort: each node's count becomes the end of its list, and filling walks that back. */
static bool list_entrances(yut_timeline *timeline, yut_work *work) {
    uint32_t total = 0;
    for (yut_entrance entrance = 0; entrance < timeline->link_count * OUTCOMES; entrance++) {
        yut_target target = target_of(timeline, entrance);
        if (target != NO_TARGET) timeline->nodes[yut_target_node(target)].first_entrance++;
    }
    for (yut_node *node = timeline->nodes; node <= timeline->nodes + timeline->node_count; node++)
        node->first_entrance = total += node->first_entrance;
    timeline->entrances = yut_work_alloc(work, total, sizeof *timeline->entrances);
    if (!timeline->entrances) return false;
    for (yut_entrance entrance = timeline->link_count * OUTCOMES; entrance--;) {
        yut_target target = target_of(timeline, entrance);
        if (target == NO_TARGET) continue;
        timeline->entrances[--timeline->nodes[yut_target_node(target)].first_entrance] = entrance;
    }
    return true;
}

static bool try_building(yut_timeline *timeline, yut_work *work, int largest_guess,
                         uint64_t most_nodes) {
    builder build = {timeline, work, largest_guess};
    bool complete =
        add_plies(&build, most_nodes) && (!build.has_dead_end || yut_trim_timeline(timeline, work));
    yut_work_free(work, build.slots);
    if (!complete) yut_timeline_free(timeline, work);
    return complete;
}

bool yut_timeline_init(yut_timeline *timeline, yut_work *work, const yut_rules *rules,
                       const yut_case *question, bool whole) {
    uint64_t most_nodes = whole ? UINT64_MAX : SPARE_NODES + NODES_A_THROW * question->throw_count;
    *timeline = (yut_timeline){rules, question};
    return (try_building(timeline, work, YUT_MAX_THROWS, most_nodes) ||
            try_building(timeline, work, SMALL_HAND, UINT64_MAX)) &&
           list_entrances(timeline, work);
}

void yut_timeline_free(yut_timeline *timeline, yut_work *work) {
    yut_work_free(work, timeline->nodes);
    yut_work_free(work, timeline->links);
    yut_work_free(work, timeline->entrances);
    yut_work_free(work, timeline->first_node);
    *timeline = (yut_timeline){timeline->rules, timeline->question};
}
