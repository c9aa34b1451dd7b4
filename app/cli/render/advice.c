/* Asks the source of chances for the best moves, and words its percentages. */
#include "cli/render/advice.h"

#include <math.h>
#include <stdlib.h>

chances chances_of(const odds_source *source, const yut_position *position) {
    chances all = {0};
    require_sound(source, yut_odds_wins(source->odds, position, all.wins));
    return all;
}

void say_chances(const odds_source *source, const yut_position *position, const double *wins) {
    fputs(message("odds.each-team"), stdout);
    for (int team = 0; team < yut_position_teams(position); team++)
        printf("%s %s %s", team ? "," : "", team_name((yut_team)team), PERCENT(source, wins[team]));
    putchar('\n');
}

double chance_of(const odds_source *source, const yut_position *position) {
    return chances_of(source, position).wins[yut_position_turn(position)];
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

void print_why(const odds_source *source, const yut_position *position, const yut_move *other,
               int indent) {
    yut_why why;
    require_sound(source, yut_odds_why(source->odds, position, other, &why));
    size_t size = yut_describe_why(NULL, 0, language, team_names(), &why);
    if (!size) return;
    char *sentence = require_memory(malloc(size + 1));
    yut_describe_why(sentence, size + 1, language, team_names(), &why);
    printf("%*s%s\n", indent, "", sentence);
    free(sentence);
}

/* Only a sure result shows as 0% or 100%. */
const char *percent_text(char *out, const odds_source *source, double chance, int places) {
    bool is_sure = chance == 0 || chance == 1;
    double step = pow(10, -places), percent = 100 * chance;
    const char *key = is_sure || yut_odds_exact(source->odds) ? "odds.percent" : "odds.about";
    if (!is_sure && percent < step) {
        key = "odds.under";
        percent = step;
    } else if (!is_sure && percent > 100 - step) {
        key = "odds.over";
        percent = 100 - step;
    }
    return phrase_text(out, LINE_ROOM, PHRASE(key, DECIMAL(percent, is_sure ? 0 : places)));
}

int print_lead(const char *text) {
    fputs(text, stdout);
    return display_width(text);
}
