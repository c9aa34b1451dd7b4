#include "rules/teams.h"

#include <string.h>

uint32_t yut_arrangements(int places, int pieces) {
    uint32_t ways = 1;
    for (int i = 0; i < pieces; i++) ways = ways * (uint32_t)(places + i) / (uint32_t)(i + 1);
    return ways;
}

static void put_in_order(uint32_t *low, uint32_t *high) {
    uint32_t least = MIN(*low, *high);
    *high = MAX(*low, *high);
    *low = least;
}

/* The combinatorial number system, written out: this is most of the time that the tables take. */
uint32_t yut_rank_arrangement(yut_side indexes, int pieces) {
    uint32_t a = indexes.at[0], b = pieces > 1 ? indexes.at[1] : PLACES;
    uint32_t c = pieces > 2 ? indexes.at[2] : PLACES, d = pieces > 3 ? indexes.at[3] : PLACES;
    put_in_order(&a, &b), put_in_order(&c, &d);
    put_in_order(&a, &c), put_in_order(&b, &d), put_in_order(&b, &c);
    uint32_t rank = a;
    if (pieces > 1) rank += b * (b + 1) / 2;
    if (pieces > 2) rank += c * (c + 1) * (c + 2) / 6;
    if (pieces > 3) rank += d * (d + 1) * (d + 2) * (d + 3) / 24;
    return rank;
}

void yut_next_arrangement(yut_side *indexes, int pieces) {
    int i = 0;
    for (; i + 1 < pieces && indexes->at[i] == indexes->at[i + 1]; i++) indexes->at[i] = 0;
    indexes->at[i]++;
}

uint16_t yut_team_number(const yut_teams *teams, const yut_side *side) {
    yut_side indexes = {{0}};
    for (int i = 0; i < teams->pieces; i++) indexes.at[i] = teams->order_of[side->at[i]];
    return (uint16_t)yut_rank_arrangement(indexes, teams->pieces);
}

static uint16_t team_after(const yut_teams *teams, uint32_t team, int from, int to) {
    yut_side side = teams->sides[team];
    yut_side_move(&side, teams->pieces, from, to);
    return yut_team_number(teams, &side);
}

static void list_teams(yut_teams *teams) {
    uint8_t places[PLACES];
    for (int i = 0; i < PLACES; i++) {
        places[i] = teams->rules->in_travel_order[PLACES - 1 - i];
        teams->order_of[places[i]] = (uint8_t)i;
    }
    teams->start = (uint16_t)(teams->count - 1);
    teams->done = 0;
    yut_side indexes = {{0}};
    for (uint32_t team = 0; team < teams->count; team++) {
        for (int i = 0; i < teams->pieces; i++) teams->sides[team].at[i] = places[indexes.at[i]];
        for (int i = 0; i < teams->pieces; i++) {
            int place = teams->sides[team].at[i];
            teams->sent_back[team][i] = teams->start;
            if (place >= YUT_SQUARES) continue;
            teams->occupied[team] |= 1U << place;
            teams->sent_back[team][i] = team_after(teams, team, place, YUT_WAITING);
        }
        yut_next_arrangement(&indexes, teams->pieces);
    }
}

static void list_moves(yut_teams *teams, yut_throw thrown) {
    yut_move_lists *lists = &teams->forward[thrown];
    uint8_t to[YUT_FINISHED];
    uint32_t count = 0;
    for (int from = 0; from < YUT_FINISHED; from++)
        to[from] = (uint8_t)yut_destination(teams->rules, from, thrown);
    for (uint32_t team = 0; team < teams->count; team++) {
        const uint8_t *at = teams->sides[team].at;
        for (int i = 0; i < teams->pieces; i++) {
            if (at[i] == YUT_FINISHED || (i && at[i] == at[i - 1])) continue;
            uint16_t after = team_after(teams, team, at[i], to[at[i]]);
            lists->moves[count++] = (yut_team_move){after, at[i], to[at[i]]};
        }
        lists->first[team + 1] = count;
    }
}

static bool allocate_lists(const yut_teams *teams, yut_work *work, yut_move_lists *lists) {
    lists->first = yut_work_alloc(work, teams->count + 2, sizeof *lists->first);
    lists->moves = yut_work_alloc(work, teams->count * teams->pieces, sizeof *lists->moves);
    return lists->first && lists->moves;
}

bool yut_teams_init(yut_teams *teams, yut_work *work, const yut_rules *rules, int pieces) {
    *teams = (yut_teams){rules, pieces, .count = yut_arrangements(PLACES, pieces)};
    teams->sides = yut_work_alloc(work, teams->count, sizeof *teams->sides);
    teams->occupied = yut_work_alloc(work, teams->count, sizeof *teams->occupied);
    teams->sent_back = yut_work_alloc(work, teams->count, sizeof *teams->sent_back);
    if (work->status != YUT_OK) return false;
    list_teams(teams);
    for (int kind = 0; kind < THROW_KINDS; kind++) {
        if (!allocate_lists(teams, work, &teams->forward[kind])) return false;
        list_moves(teams, (yut_throw)kind);
    }
    return true;
}

bool yut_teams_reverse(const yut_teams *teams, yut_work *work, yut_throw thrown,
                       yut_move_lists *backward) {
    const yut_move_lists *forward = &teams->forward[thrown];
    if (!allocate_lists(teams, work, backward)) return false;
    /* A counting sort. Each start is kept one slot late, and filling walks it into place. */
    for (uint32_t i = 0; i < forward->first[teams->count]; i++)
        backward->first[forward->moves[i].team + 2]++;
    for (uint32_t team = 0; team < teams->count; team++)
        backward->first[team + 2] += backward->first[team + 1];
    for (uint32_t team = 0; team < teams->count; team++) {
        for (uint32_t i = forward->first[team]; i < forward->first[team + 1]; i++) {
            yut_team_move move = forward->moves[i];
            backward->moves[backward->first[move.team + 1]++] =
                (yut_team_move){(uint16_t)team, move.from, move.to};
        }
    }
    return true;
}

void yut_move_lists_free(yut_move_lists *lists, yut_work *work) {
    yut_work_free(work, lists->first);
    yut_work_free(work, lists->moves);
    *lists = (yut_move_lists){0};
}

void yut_teams_free(yut_teams *teams, yut_work *work) {
    for (int kind = 0; kind < THROW_KINDS; kind++) yut_move_lists_free(&teams->forward[kind], work);
    yut_work_free(work, teams->sides);
    yut_work_free(work, teams->occupied);
    yut_work_free(work, teams->sent_back);
    memset(teams, 0, sizeof *teams);
}
