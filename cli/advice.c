#include "advice.h"

double chance_of(const odds_source *source, const yut_position *position) {
    double win = 0;
    require_sound(source, yut_odds_win(source->odds, position, &win));
    return win;
}

choices rank_moves(const odds_source *source, const yut_position *position) {
    choices ranked = {0};
    require_sound(source,
                  yut_odds_rank(source->odds, position, ranked.list, YUT_MAX_MOVES, &ranked.count));
    return ranked;
}

plans rank_plans(const odds_source *source, const yut_position *position) {
    enum { FEW = 3 };
    plans best = {0};
    int held = 0;
    for (yut_throw thrown = YUT_DO; thrown < YUT_NAK; thrown++)
        held += yut_position_banked(position, thrown);
    if (held > 1)
        require_sound(source, yut_odds_plans(source->odds, position, best.list, FEW, &best.count));
    choices ranked = held == 1 ? rank_moves(source, position) : (choices){0};
    for (; best.count < ranked.count; best.count++) {
        const yut_choice *choice = &ranked.list[best.count];
        best.list[best.count] = (yut_rated_plan){{1, {choice->move}}, choice->win};
    }
    return best;
}

void print_plan(const yut_rules *rules, const yut_plan *plan, int indent) {
    for (size_t i = 0; i < plan->move_count; i++)
        printf("%*s%s.\n", i ? indent : 0, "", MOVE_TEXT(rules, &plan->moves[i]));
}

const char *percent_text(char *out, const odds_source *source, double chance) {
    const char *key = yut_odds_exact(source->odds) ? "odds.percent" : "odds.estimated-percent";
    return phrase_text(out, LINE_ROOM, PHRASE(key, DECIMAL(100 * chance, 1)));
}
