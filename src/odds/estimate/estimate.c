/* Iterative deepening over a graph. Each pass hands out more effort: a throw gets its chance's
 * share, and a move less the further it is behind the best. A leaf is expanded once its effort
 * times its likely error is worth the cost. */
#include "odds/estimate/estimate.h"

#include "base/macros.h"
#include "base/memory.h"

#include <math.h>

/* No pass starts once the graph has enough nodes, and one that reaches the most is cut short. More
 * teams get more, since it takes longer until each has had a turn. */
enum { QUICK_NODES = 100, TWO_TEAM_NODES = 2000, MORE_TEAM_NODES = 5000, MOST_NODES = 12000 };
static const double FIRST_EFFORT = 100, DEEPENING = 1.5, LAST_EFFORT = 1e7;

/* A move that is behind by this many times the likely errors gets a quarter of the effort. At the
 * root every move gets some, since its chance is shown. */
static const double CLOSE = 1.2, ROOT_CLOSE = 4, LEAST_ROOT_SHARE = 0.01;

/* That the best move wins for sure is always proved. The other moves share this many positions. */
enum { PROOF_ALLOWANCE = 20000 };

/* So that no estimate rounds to a sure result in six digits. */
static const double DOUBT = 1e-6;

static const yut_guess SURE_WIN = {.wins = {1}, .error = 0};

static bool move_is_due(const yut_position *position) {
    return !yut_is_over(position) && !yut_hand_throw_due(position->rules, position->hand);
}

/* Expanding a leaf that holds a bank adds more nodes. */
static bool is_worth_expanding(const yut_graph *graph, const yut_node *leaf) {
    double cost = 1 + MIN(yut_hand_size(leaf->position.hand), 2);
    return leaf->effort * leaf->value.error >= cost && graph->node_count < MOST_NODES;
}

static double share_of_move(yut_guess move, yut_guess best, bool at_root) {
    double behind = best.wins[0] - move.wins[0];
    if (behind <= 0) return 1;
    double close = (at_root ? ROOT_CLOSE : CLOSE) * (move.error + best.error);
    double nearness = close * close / (close * close + behind * behind);
    return MAX(nearness * nearness, at_root ? LEAST_ROOT_SHARE : 0);
}

static void refine(yut_graph *graph, uint32_t node, double effort);

static void refine_successors(yut_graph *graph, uint32_t node, double effort, bool at_root) {
    yut_node from = graph->nodes[node];
    bool moves = !yut_hand_throw_due(from.position.rules, from.position.hand);
    for (uint32_t i = 0; i < from.edge_count; i++) {
        yut_edge edge = graph->edges[from.first_edge + i];
        double share = moves ? share_of_move(yut_edge_value(graph, edge), from.value, at_root)
                             : graph->throw_chances[i];
        refine(graph, edge.node, effort * share);
    }
    yut_graph_back_up(graph, node);
}

/* Play can return to a position, but then with less effort, so that ends the recursion. */
static void refine(yut_graph *graph, uint32_t node, double effort) {
    yut_node *found = &graph->nodes[node];
    if (effort <= found->effort || found->value.error == 0) return;
    found->effort = effort;
    if (!found->edge_count) {
        if (!is_worth_expanding(graph, found)) return;
        /* This ends a run of Yuts or Mos where the sticks show little else. */
        if (yut_hand_free_throws(found->position.hand) >=
            yut_winning_bank(found->position.pieces)) {
            found->value = SURE_WIN;
            return;
        }
        yut_graph_expand(graph, node);
    }
    if (graph->work->status == YUT_OK) refine_successors(graph, node, effort, false);
}

/* Gives a node its sure win, if it has one, and says whether it does. */
static bool note_sure_win(yut_estimate *estimate, uint32_t node) {
    yut_node *found = &estimate->graph.nodes[node];
    if (yut_is_over(&found->position) || !yut_wins_for_sure(&estimate->prover, &found->position))
        return false;
    found->value = SURE_WIN;
    return true;
}

static void settle(yut_estimate *estimate, uint32_t node);

static void settle_successors(yut_estimate *estimate, uint32_t node) {
    yut_graph *graph = &estimate->graph;
    const yut_node *from = &graph->nodes[node];
    for (uint32_t i = 0; i < from->edge_count; i++)
        settle(estimate, graph->edges[from->first_edge + i].node);
    yut_graph_back_up(graph, node);
}

/* Looks for sure wins in what the mover can reach without a throw, and brings those nodes up to
 * date, so that two orders of the same moves get the same chance. */
static void settle(yut_estimate *estimate, uint32_t node) {
    yut_node *found = &estimate->graph.nodes[node];
    if (found->effort == INFINITY) return;
    found->effort = INFINITY;
    if (!note_sure_win(estimate, node) && found->edge_count && move_is_due(&found->position))
        settle_successors(estimate, node);
}

/* The chance of a move that passes the turn must be the mean of its replies'. */
static bool has_replies(const yut_graph *graph, yut_edge move) {
    return move.turns && !yut_is_over(&graph->nodes[move.node].position);
}

static void search(yut_estimate *estimate, const yut_position *position, uint32_t enough_nodes) {
    yut_graph *graph = &estimate->graph;
    uint32_t root = yut_graph_find(graph, position);
    if (graph->work->status != YUT_OK || yut_is_over(position)) return;
    bool is_sure = yut_wins_for_sure(&estimate->prover, position);
    estimate->prover.allowance = PROOF_ALLOWANCE;
    if (!graph->nodes[root].edge_count) yut_graph_expand(graph, root);
    for (uint32_t i = 0; i < graph->nodes[root].edge_count; i++) {
        yut_edge edge = graph->edges[graph->nodes[root].first_edge + i];
        if (has_replies(graph, edge) && !graph->nodes[edge.node].edge_count)
            yut_graph_expand(graph, edge.node);
        if (is_sure) note_sure_win(estimate, edge.node);
    }
    for (double effort = FIRST_EFFORT; effort < LAST_EFFORT && graph->node_count < enough_nodes;) {
        if (graph->work->status != YUT_OK) return;
        refine_successors(graph, root, effort, true);
        effort *= DEEPENING;
    }
    for (uint32_t i = 0; i < graph->nodes[root].edge_count && graph->work->status == YUT_OK; i++) {
        yut_edge edge = graph->edges[graph->nodes[root].first_edge + i];
        if (has_replies(graph, edge)) settle_successors(estimate, edge.node);
    }
}

void yut_estimate_start(yut_estimate *estimate, const yut_odds *odds, const yut_position *position,
                        bool is_thorough, yut_work *work) {
    /* No throw's chance may round to 0, or a result could seem sure. */
    static const double LEAST_CHANCE = 1e-12;
    estimate->network = yut_work_alloc(work, 1, sizeof *estimate->network);
    for (yut_throw kind = YUT_DO; kind < YUT_NAK; kind++)
        estimate->throw_chances[kind] = MAX(odds->chances[kind], LEAST_CHANCE);
    yut_graph_init(&estimate->graph, estimate->network, estimate->throw_chances, work);
    yut_prover_init(&estimate->prover, work);
    if (!estimate->network) return;
    yut_network_init(estimate->network, odds->weights, odds->rules, position->teams, odds->flat,
                     work->options.vectors);
    uint32_t enough_nodes = position->teams == 2 ? TWO_TEAM_NODES : MORE_TEAM_NODES;
    search(estimate, position, is_thorough ? enough_nodes : QUICK_NODES);
}

void yut_estimate_end(yut_estimate *estimate) {
    yut_work_free(estimate->graph.work, estimate->network);
    yut_graph_free(&estimate->graph);
    yut_prover_free(&estimate->prover);
}

void yut_estimate_wins(yut_estimate *estimate, const yut_position *position,
                       double wins[YUT_MAX_TEAMS]) {
    yut_graph *graph = &estimate->graph;
    uint32_t node = graph->work->status == YUT_OK ? yut_graph_find(graph, position) : 0;
    if (graph->work->status != YUT_OK) return;
    settle(estimate, node);
    const double *by_seat = graph->nodes[node].value.wins;
    int hopefuls = 0;
    for (int seat = 0; seat < position->teams; seat++) hopefuls += by_seat[seat] > 0;
    for (int seat = 0; seat < position->teams; seat++) {
        double win = by_seat[seat], doubted = MIN(DOUBT + win * (1 - hopefuls * DOUBT), 1 - DOUBT);
        wins[yut_team_after(position, seat)] = hopefuls > 1 && win > 0 ? doubted : win;
    }
}
