/* Tries every way to share the log's rarest throws between the two teams, all at once, with a bit
 * for each way. */
#include "check/bounds/scarcity.h"

#include "base/memory.h"

/* A share is how many of each scarce kind one team gets: a number with a digit for each of them.
 * The shares fit the bits of a word, and the other team gets the last share less this one. */
enum { MOST_SHARES = 64 };

typedef struct {
    int count;
    /* Spending a throw shifts a set of shares up, onto those that have one of its kind. A plentiful
     * kind changes nothing. */
    int shift[THROW_KINDS];
    uint64_t having[THROW_KINDS];
} shares;

/* A forgotten throw counts as one of every kind. */
static void count_supply(const yut_timeline *timeline, int supply[THROW_KINDS]) {
    const yut_case *question = timeline->question;
    for (yut_throw kind = YUT_DO; yut_sticks_show(timeline->rules, kind); kind++)
        for (size_t i = 0; i < question->throw_count; i++)
            supply[kind] += question->throws[i] == kind || question->throws[i] == YUT_FORGOTTEN;
}

/* Gives a kind the next digit of the shares, which runs from none to all `held` of its throws. */
static void add_digit(shares *all, int kind, int held) {
    for (int share = 0; share < MOST_SHARES; share++) {
        int digit = share / all->count % (held + 1);
        if (!digit) all->having[kind] &= ~((uint64_t)1 << share);
    }
    all->shift[kind] = held ? all->count : 0;
    all->count *= held + 1;
}

/* The rarest kinds come first, for as long as the shares fit. */
static shares list_shares(const int supply[THROW_KINDS]) {
    shares all = {1};
    for (int kind = 0; kind < THROW_KINDS; kind++) all.having[kind] = UINT64_MAX;
    for (int held = 0; held < MOST_SHARES; held++)
        for (int kind = 0; kind < THROW_KINDS; kind++)
            if (supply[kind] == held && all.count * (held + 1) <= MOST_SHARES)
                add_digit(&all, kind, held);
    return all;
}

/* Only a Backdo raises a formation's number. True if one did, so that another pass is needed. */
static bool spread(const yut_formations *formations, const shares *all, uint64_t *enough) {
    bool again = false;
    for (uint32_t formation = formations->start; formation; formation--) {
        for (int kind = 0; enough[formation] && kind < THROW_KINDS; kind++) {
            const yut_move_lists *lists = &formations->forward[kind];
            uint64_t after = enough[formation] << all->shift[kind] & all->having[kind];
            if (!after) continue;
            for (uint32_t i = lists->first[formation]; i < lists->first[formation + 1]; i++) {
                uint32_t next = lists->moves[i].formation;
                again |= next > formation && after & ~enough[next];
                enough[next] |= after;
            }
        }
    }
    return again;
}

static uint64_t enough_for_board(const yut_search *search, uint32_t team, const uint64_t *enough) {
    uint32_t goals[MOST_GOALS];
    uint64_t any = 0;
    for (size_t i = yut_goal_formations(search, team, goals); i--;) any |= enough[goals[i]];
    return any;
}

static bool has_share(uint64_t set, int share) {
    return set >> share & 1;
}

yut_answer yut_share_scarce_throws(yut_search *search) {
    const yut_formations *formations = &search->tables->formations;
    int supply[THROW_KINDS] = {0};
    count_supply(search->timeline, supply);
    shares all = list_shares(supply);
    /* By formation: the shares with which a team alone can get there. */
    uint64_t *enough = yut_work_alloc(search->work, formations->count, sizeof *enough);
    if (!enough) return ANSWER_UNKNOWN;
    search->has_shared_throws = true;
    enough[formations->start] = UINT64_MAX;
    for (bool again = true; again; search->effort += formations->count)
        again = spread(formations, &all, enough);
    uint64_t enough_for_a = enough_for_board(search, YUT_TEAM_A, enough);
    uint64_t enough_for_b = enough_for_board(search, YUT_TEAM_B, enough);
    yut_work_free(search->work, enough);
    for (int share = 0; share < all.count; share++) {
        int the_rest = all.count - 1 - share;
        if (has_share(enough_for_a, share) && has_share(enough_for_b, the_rest))
            return ANSWER_UNKNOWN;
    }
    return ANSWER_NO;
}
