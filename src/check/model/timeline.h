/* Every way that the hands can go through a log, whatever the board. The stages follow its links,
 * so they know nothing of banks, extra throws, Nak or forgotten throws.
 *
 * A node is a hand with so many throws made. A link is a choice: a throw to spend, or what a
 * forgotten throw was. The known throws that are then due are made at once. Each link leads one
 * ply on, so under the contest's rules a ply is a throw and has one node. */
#ifndef YUT_CHECK_MODEL_TIMELINE_H
#define YUT_CHECK_MODEL_TIMELINE_H

#include "base/work.h"
#include "rules/hand.h"

#include <yut/check.h>

enum { MOST_NODES = 1 << 26 };

typedef enum { OUTCOME_PLAIN, OUTCOME_CAPTURE, OUTCOME_WIN, OUTCOMES } yut_outcome;

/* A node times two, plus one if the turn changes teams on the way there. */
typedef uint32_t yut_target;
#define NO_TARGET UINT32_MAX

static inline uint32_t yut_target_node(yut_target target) {
    return target >> 1;
}
static inline bool yut_target_passes(yut_target target) {
    return target & 1;
}

typedef struct {
    uint32_t from;
    yut_target to[OUTCOMES]; /* NO_TARGET for those that lead to no end of the log */
    uint8_t thrown;
    bool moves; /* if not, the board stays as it is */
    /* No move starts from this place. It is YUT_WAITING for a Backdo that may not be spent on an
     * empty board yet, and otherwise YUT_FINISHED. */
    uint8_t barred;
} yut_link;

/* The most that both teams can have spent so far. */
typedef struct {
    uint32_t worth, moves;
} yut_budget;

typedef struct {
    yut_hand hand; /* TURN_OVER where the log has ended; such a node leads to the next ply's */
    uint32_t first_link, first_entrance; /* each list ends where the next node's starts */
    yut_budget budget;
    uint16_t made; /* throws of the log */
    int16_t steps; /* the fewest in this turn so far, less what its Backdos can have given back */
    uint8_t captures; /* the fewest in this turn so far */
} yut_node;

/* A link's index times OUTCOMES, plus an outcome. */
typedef uint32_t yut_entrance;

typedef struct {
    const yut_rules *rules;
    const yut_case *question;
    yut_node *nodes; /* by ply */
    yut_link *links;
    yut_entrance *entrances;
    uint32_t *first_node; /* by ply, and one more */
    uint32_t node_count, link_count;
    uint32_t widest; /* the most nodes in a ply */
    size_t plies;    /* the last has only the log's end, or no node if no game gets that far */
    yut_target start;
    bool is_partial; /* it leaves out some ways to fill in the forgotten throws */
} yut_timeline;

/* What a throw adds to a team's investment. Any worth is sound. A Backdo from 1 to 0 saves ten
 * steps, so a smaller one would loosen the bounds. */
static inline int yut_worth(yut_throw kind) {
    return kind == YUT_BACKDO ? 10 : yut_steps(kind);
}

/* Many forgotten throws can fill a bank in very many ways. Unless it must be `whole`, such a
 * timeline keeps only the small banks. False if the work failed; free it either way. */
bool yut_timeline_init(yut_timeline *timeline, yut_work *work, const yut_rules *rules,
                       const yut_case *question, bool whole);
void yut_timeline_free(yut_timeline *timeline, yut_work *work);

static inline uint32_t yut_ply_width(const yut_timeline *timeline, size_t ply) {
    return timeline->first_node[ply + 1] - timeline->first_node[ply];
}

static inline const yut_link *yut_links_from(const yut_timeline *timeline, uint32_t node) {
    return timeline->links + timeline->nodes[node].first_link;
}

static inline uint32_t yut_link_count(const yut_timeline *timeline, uint32_t node) {
    return timeline->nodes[node + 1].first_link - timeline->nodes[node].first_link;
}

#endif
