/* Marks the nodes that lead to the log's end, and closes the gaps that the others leave. */
#include "check/model/trim.h"

#include "base/macros.h"
#include "base/memory.h"

static bool is_kept(const uint32_t *kept_from, uint32_t node) {
    return kept_from[node] > kept_from[node + 1];
}

static bool leads_to_kept(const uint32_t *kept_from, yut_target target) {
    return target != NO_TARGET && is_kept(kept_from, yut_target_node(target));
}

static bool is_live(const uint32_t *kept_from, const yut_link *link) {
    for (int outcome = 0; outcome < OUTCOMES; outcome++)
        if (leads_to_kept(kept_from, link->to[outcome])) return true;
    return false;
}

/* Stores, for each node, how many are kept from it on. */
static void count_kept(const yut_timeline *timeline, uint32_t *kept_from) {
    for (uint32_t node = timeline->node_count; node-- > 0;) {
        bool kept = node == 0 || node >= timeline->first_node[timeline->plies];
        for (uint32_t i = 0; i < yut_link_count(timeline, node); i++)
            kept |= is_live(kept_from, &yut_links_from(timeline, node)[i]);
        kept_from[node] = kept_from[node + 1] + kept;
    }
}

static uint32_t new_number(const uint32_t *kept_from, uint32_t node) {
    return kept_from[0] - kept_from[node];
}

static yut_link renumbered(const uint32_t *kept_from, yut_link link) {
    link.from = new_number(kept_from, link.from);
    for (yut_target *to = link.to; to < link.to + OUTCOMES; to++)
        *to = leads_to_kept(kept_from, *to)
                  ? new_number(kept_from, yut_target_node(*to)) * 2 + yut_target_passes(*to)
                  : NO_TARGET;
    return link;
}

static void close_gaps(yut_timeline *timeline, const uint32_t *kept_from) {
    uint32_t links = 0;
    for (uint32_t old = 0; old < timeline->node_count; old++) {
        if (!is_kept(kept_from, old)) continue;
        yut_node node = timeline->nodes[old];
        const yut_link *link = yut_links_from(timeline, old),
                       *end = yut_links_from(timeline, old + 1);
        node.first_link = links;
        for (; link < end; link++)
            if (is_live(kept_from, link)) timeline->links[links++] = renumbered(kept_from, *link);
        timeline->nodes[new_number(kept_from, old)] = node;
    }
    timeline->node_count = kept_from[0];
    timeline->link_count = links;
    timeline->nodes[timeline->node_count] = (yut_node){.first_link = links};
}

bool yut_trim_timeline(yut_timeline *timeline, yut_work *work) {
    uint32_t *kept_from = yut_work_alloc(work, timeline->node_count + 1, sizeof *kept_from);
    if (!kept_from) return false;
    count_kept(timeline, kept_from);
    close_gaps(timeline, kept_from);
    for (size_t ply = 0; ply <= timeline->plies + 1; ply++)
        timeline->first_node[ply] = new_number(kept_from, timeline->first_node[ply]);
    if (!timeline->link_count) timeline->plies = 1;
    timeline->widest = 0;
    for (size_t ply = 0; ply < timeline->plies; ply++)
        timeline->widest = MAX(timeline->widest, yut_ply_width(timeline, ply));
    yut_work_free(work, kept_from);
    return true;
}
