/* The positions that an estimate has looked at, joined by throws and moves. A leaf has the
 * network's guess. An expanded node has the mean over its throws, or the chances after the mover's
 * best move. The search in estimate.c grows such a graph, and so does the trainer. */
#ifndef YUT_ODDS_ESTIMATE_GRAPH_H
#define YUT_ODDS_ESTIMATE_GRAPH_H

#include "odds/estimate/network.h"
#include "rules/memo.h"

typedef struct {
    yut_position position;
    yut_guess value;     /* with no error once the result is sure */
    double effort;       /* the most that the search has spent on it */
    uint32_t first_edge; /* its edges are in the order of the throws, or of yut_legal_steps */
    uint32_t edge_count; /* 0 for a leaf */
} yut_node;

typedef struct {
    uint32_t node;
    uint32_t turns; /* 1 if the turn passes, which shifts the seats, and else 0 */
} yut_edge;

typedef struct {
    const yut_network *network;
    const double *throw_chances;
    yut_work *work;
    yut_memo numbers; /* of the nodes */
    yut_node *nodes;  /* they move as the graph grows */
    yut_edge *edges;
    uint32_t node_count, edge_count, node_room, edge_room;
} yut_graph;

/* Starts an empty graph. Once the work has failed, nodes mean nothing but may still be read. */
void yut_graph_init(yut_graph *graph, const yut_network *network, const double *throw_chances,
                    yut_work *work);

/* Forgets every node, and keeps the memory. */
void yut_graph_clear(yut_graph *graph);

/* Frees its memory. */
void yut_graph_free(yut_graph *graph);

/* The number of a position's node, which is added if it is new. */
uint32_t yut_graph_find(yut_graph *graph, const yut_position *position);

/* Whether a position is a choice among so few moves that it is expanded at once, never guessed. */
bool yut_is_small_choice(const yut_position *position);

/* Adds what can follow a live leaf, and values it from those. */
void yut_graph_expand(yut_graph *graph, uint32_t node);

/* Values an expanded node again, from the nodes that follow it. */
void yut_graph_back_up(yut_graph *graph, uint32_t node);

/* The value at the end of an edge, with the seats of the node that it starts from. */
static inline yut_guess yut_edge_value(const yut_graph *graph, yut_edge edge) {
    const yut_node *end = &graph->nodes[edge.node];
    yut_guess value = end->value;
    if (!edge.turns) return value;
    int last = end->position.teams - 1;
    value.wins[0] = end->value.wins[last];
    for (int seat = 1; seat < YUT_MAX_TEAMS; seat++)
        value.wins[seat] = seat <= last ? end->value.wins[seat - 1] : 0;
    return value;
}

/* The edge of the best move, from an expanded node where a move is due. */
yut_edge yut_best_edge(const yut_graph *graph, uint32_t node);

#endif
