/* Plays games against itself, and makes targets by temporal differences, TD(lambda).
 *
 * Each position is searched one step, over every throw, so its target has no luck in it. The target
 * also takes on part of what the following positions' guesses turn out to be wrong by, which lets
 * a small error that lasts for many turns be felt. */
#include "samples.h"

#include "base/macros.h"
#include "base/random.h"
#include "odds/estimate/graph.h"
#include "settings.h"

#include <math.h>
#include <string.h>

/* The part of the next position's error that a target takes on. */
static const double LAMBDA = 0.4;

static const double RANDOM_MOVES = 0.1, SCATTERED_STARTS = 0.1;
enum { LONGEST_GAME = 256 };

/* A position that the network guessed at, and what became of it. */
typedef struct {
    yut_position position;
    yut_guess guess, searched;
    uint32_t turns; /* that pass before the next visit */
    bool strays;    /* a random move follows, so later positions say nothing about this one */
} visit;

typedef struct {
    game_settings settings;
    double throw_chances[THROW_KINDS];
    uint64_t seed;
    yut_graph graph;
    sample_set *set;
    int count;
} player;

static bool happens(player *play, double chance) {
    return yut_random_fraction(&play->seed) < chance;
}

/* People also ask about boards that good play would never reach. */
static yut_position scattered_start(player *play, yut_position start) {
    int places[YUT_MAX_TEAMS * YUT_MAX_PIECES];
    do {
        for (int i = 0; i < start.teams * start.pieces; i++) {
            bool joins = i % start.pieces && happens(play, 0.2);
            places[i] = joins                 ? places[i - 1]
                        : happens(play, 0.15) ? YUT_WAITING
                                              : yut_random_below(&play->seed, BARE_PLACES);
        }
    } while (yut_position_set(&start, places, places + start.pieces, YUT_TEAM_A) != YUT_OK ||
             yut_is_over(&start));
    return start;
}

static uint32_t draw_throw(player *play, uint32_t kinds) {
    double left = yut_random_fraction(&play->seed);
    uint32_t kind = 0;
    while (kind + 1 < kinds && (left -= play->throw_chances[kind]) > 0) kind++;
    return kind;
}

/* Throws or moves from an expanded node, and returns the next. */
static uint32_t go_on(player *play, uint32_t node, visit *last) {
    const yut_node *from = &play->graph.nodes[node];
    const yut_edge *edges = play->graph.edges + from->first_edge;
    yut_edge edge;
    if (yut_position_throw_due(&from->position)) {
        edge = edges[draw_throw(play, from->edge_count)];
    } else {
        yut_edge best = yut_best_edge(&play->graph, node);
        edge = happens(play, RANDOM_MOVES)
                   ? edges[yut_random_below(&play->seed, (int)from->edge_count)]
                   : best;
        last->strays |= edge.node != best.node;
    }
    last->turns += edge.turns;
    return edge.node;
}

/* Returns how many visits there were. A game that comes back to a position ends there. */
static int play_game(player *play, visit visits[LONGEST_GAME]) {
    yut_graph *graph = &play->graph;
    int pieces = draw_pieces(&play->settings, &play->seed), count = 0;
    yut_position position = yut_position_start(play->settings.rules, play->settings.teams, pieces);
    if (happens(play, SCATTERED_STARTS)) position = scattered_start(play, position);
    yut_graph_clear(graph);
    uint32_t node = yut_graph_find(graph, &position);
    while (count < LONGEST_GAME && graph->work->status == YUT_OK) {
        if (yut_is_over(&graph->nodes[node].position) || graph->nodes[node].edge_count) break;
        visit *now = &visits[count++];
        *now = (visit){graph->nodes[node].position, graph->nodes[node].value};
        yut_graph_expand(graph, node);
        if (graph->work->status != YUT_OK) break;
        now->searched = graph->nodes[node].value;
        do node = go_on(play, node, now);
        while (yut_is_small_choice(&graph->nodes[node].position));
    }
    return count;
}

/* Puts the sample in a random place, and what was there at the end. */
static void shuffle_in(player *play, sample made) {
    int place = yut_random_below(&play->seed, play->count + 1);
    play->set->samples[play->count++] = play->set->samples[place];
    play->set->samples[place] = made;
}

/* Works back from the end of the game, since each target needs the next. */
static void add_samples(player *play, const visit *visits, int count) {
    int teams = play->settings.teams;
    double next_error[YUT_MAX_TEAMS] = {0};
    for (int i = count; i-- > 0 && play->count < SAMPLES_A_SET;) {
        const visit *now = &visits[i];
        sample made = {now->position, .expected_residual = (float)now->guess.error};
        double error[YUT_MAX_TEAMS] = {0};
        for (int seat = 0; seat < teams; seat++) {
            double later = now->strays ? 0 : next_error[(seat + teams - (int)now->turns) % teams];
            double target = now->searched.wins[seat] + LAMBDA * later;
            made.wins[seat] = (float)target;
            made.residual +=
                (float)fabs(now->searched.wins[seat] - now->guess.wins[seat]) / (float)teams;
            error[seat] = target - now->guess.wins[seat];
        }
        memcpy(next_error, error, sizeof error);
        shuffle_in(play, made);
    }
}

bool play_set(const yut_weights *weights, long round, uint64_t seed, sample_set *set) {
    player play = {.seed = seed, .set = set};
    game_settings game = play.settings = draw_settings(round, &play.seed);
    yut_work work;
    yut_network network;
    visit visits[LONGEST_GAME];
    yut_work_init(&work, NULL, UINT64_MAX);
    yut_network_init(&network, weights, game.rules, game.teams, game.flat, work.options.vectors);
    memcpy(set->settings, network.settings, sizeof set->settings);
    for (yut_throw kind = YUT_DO; kind < YUT_NAK; kind++)
        play.throw_chances[kind] = yut_throw_chance(game.rules, kind, game.flat);
    yut_graph_init(&play.graph, &network, play.throw_chances, &work);
    while (play.count < SAMPLES_A_SET && work.status == YUT_OK)
        add_samples(&play, visits, play_game(&play, visits));
    yut_graph_free(&play.graph);
    return work.status == YUT_OK;
}
