/* Grows the graph of an estimate, and passes values back through it. */
#include "odds/estimate/graph.h"

#include "base/macros.h"
#include "base/memory.h"

/* A bank of up to so many throws is spent in every way before the network is asked. */
enum { SMALL_BANK = 2 };

/* Searching a throw further leaves about this share of the error: guesses err in both directions.
 */
static const double ERROR_LEFT_BY_A_THROW = 0.7;

void yut_graph_init(yut_graph *graph, const yut_network *network, const double *throw_chances,
                    yut_work *work) {
    *graph = (yut_graph){network, throw_chances, work, .numbers = {work}};
}

void yut_graph_clear(yut_graph *graph) {
    yut_memo_clear(&graph->numbers);
    graph->node_count = graph->edge_count = 0;
}

void yut_graph_free(yut_graph *graph) {
    yut_memo_free(&graph->numbers);
    yut_work_free(graph->work, graph->nodes);
    yut_work_free(graph->work, graph->edges);
}

bool yut_is_small_choice(const yut_position *position) {
    return !yut_hand_throw_due(position->rules, position->hand) &&
           yut_hand_size(position->hand) <= SMALL_BANK;
}

static bool make_room(yut_work *work, void *items, uint32_t *room, uint32_t count, size_t size) {
    enum { FIRST_ROOM = 256, GROWTH = 4 };
    if (count <= *room) return true;
    uint32_t larger = MAX(GROWTH * *room, FIRST_ROOM);
    if (!yut_work_reserve(work, items, larger, size)) return false;
    *room = larger;
    return true;
}

static void link_successors(yut_graph *graph, uint32_t node);

/* Finds or makes a position's node, but leaves it to value_new_nodes. Gives 0 if the work fails. */
static uint32_t add_node(yut_graph *graph, const yut_position *position) {
    uint32_t added = graph->node_count, number = yut_memo_number(&graph->numbers, position);
    if (number < added) return number;
    if (graph->work->status != YUT_OK ||
        !make_room(graph->work, &graph->nodes, &graph->node_room, added + 1, sizeof *graph->nodes))
        return 0;
    graph->node_count++;
    graph->nodes[added] = (yut_node){*position};
    if (yut_is_small_choice(position)) link_successors(graph, added);
    return added;
}

static void link_successors(yut_graph *graph, uint32_t node) {
    yut_position position = graph->nodes[node].position;
    yut_step steps[MAX_MOVES];
    int moves = yut_legal_steps(&position, steps);
    uint32_t first = graph->edge_count,
             count = (uint32_t)(moves ? moves : yut_kind_count(position.rules));
    if (!make_room(graph->work, &graph->edges, &graph->edge_room, first + count,
                   sizeof *graph->edges))
        return;
    graph->edge_count += count;
    for (uint32_t i = 0; i < count; i++) {
        yut_position next =
            moves ? yut_after_step(&position, steps[i]) : yut_after_throw(&position, (yut_throw)i);
        uint32_t end = add_node(graph, &next);
        graph->edges[first + i] = (yut_edge){end, next.turn != position.turn};
    }
    graph->nodes[node].first_edge = first;
    graph->nodes[node].edge_count = count;
}

/* Fills a short batch up with its first position. */
static void guess_at(yut_graph *graph, yut_node *const *leaves, int count) {
    const yut_position *positions[GUESSES_AT_ONCE];
    yut_guess guesses[GUESSES_AT_ONCE];
    for (int i = 0; i < GUESSES_AT_ONCE; i++) positions[i] = &leaves[i < count ? i : 0]->position;
    yut_network_guess(graph->network, positions, guesses);
    for (int i = 0; i < count; i++) leaves[i]->value = guesses[i];
}

/* Gives the node its result if its game is over, and says whether it is. */
static bool note_winner(yut_node *node) {
    if (!yut_is_over(&node->position)) return false;
    for (int seat = 0; seat < node->position.teams; seat++)
        node->value.wins[seat] =
            yut_side_is_home(node->position.sides[yut_team_after(&node->position, seat)]);
    return true;
}

/* Guesses at the leaves from `first` on, and then values the small choices that lead to them. A
 * choice leads only to smaller ones, so those go first. */
static void value_new_nodes(yut_graph *graph, uint32_t first) {
    yut_node *leaves[GUESSES_AT_ONCE];
    int count = 0;
    if (graph->work->status != YUT_OK) return;
    for (uint32_t i = first; i < graph->node_count; i++) {
        if (graph->nodes[i].edge_count || note_winner(&graph->nodes[i])) continue;
        leaves[count++] = &graph->nodes[i];
        if (count == GUESSES_AT_ONCE) guess_at(graph, leaves, count), count = 0;
    }
    if (count) guess_at(graph, leaves, count);
    for (int size = 1; size <= SMALL_BANK; size++)
        for (uint32_t i = first; i < graph->node_count; i++)
            if (graph->nodes[i].edge_count && yut_hand_size(graph->nodes[i].position.hand) == size)
                yut_graph_back_up(graph, i);
}

uint32_t yut_graph_find(yut_graph *graph, const yut_position *position) {
    uint32_t first = graph->node_count, node = add_node(graph, position);
    value_new_nodes(graph, first);
    return node;
}

void yut_graph_expand(yut_graph *graph, uint32_t node) {
    uint32_t first = graph->node_count;
    link_successors(graph, node);
    value_new_nodes(graph, first);
    if (graph->work->status == YUT_OK) yut_graph_back_up(graph, node);
}

/* A sure win beats a chance that has only been rounded to 1. */
static double merit(const yut_graph *graph, yut_edge edge) {
    const yut_node *end = &graph->nodes[edge.node];
    double win = end->value.wins[edge.turns ? end->position.teams - 1 : 0];
    return win == 1 && end->value.error == 0 ? 2 : win;
}

yut_edge yut_best_edge(const yut_graph *graph, uint32_t node) {
    const yut_edge *edges = graph->edges + graph->nodes[node].first_edge;
    uint32_t best = 0;
    double most = -1;
    for (uint32_t i = 0; i < graph->nodes[node].edge_count; i++) {
        double found = merit(graph, edges[i]);
        best = found > most ? i : best;
        most = MAX(most, found);
    }
    return edges[best];
}

/* Dividing by the total keeps a sure result at exactly 1. */
static yut_guess mean_over_throws(const yut_graph *graph, const yut_node *node) {
    yut_guess mean = {{0}};
    double total = 0;
    for (uint32_t kind = 0; kind < node->edge_count; kind++) {
        yut_guess after = yut_edge_value(graph, graph->edges[node->first_edge + kind]);
        double chance = graph->throw_chances[kind];
        for (int seat = 0; seat < YUT_MAX_TEAMS; seat++)
            mean.wins[seat] += chance * after.wins[seat];
        mean.error += chance * after.error * ERROR_LEFT_BY_A_THROW;
        total += chance;
    }
    for (int seat = 0; seat < YUT_MAX_TEAMS; seat++) mean.wins[seat] /= total;
    return mean;
}

void yut_graph_back_up(yut_graph *graph, uint32_t node) {
    yut_node *backed = &graph->nodes[node];
    backed->value = yut_hand_throw_due(backed->position.rules, backed->position.hand)
                        ? mean_over_throws(graph, backed)
                        : yut_edge_value(graph, yut_best_edge(graph, node));
}
