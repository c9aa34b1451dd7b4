#include "advice.h"

double chance_of(const odds_source *source, const yut_position *position) {
    double win = 0;
    require_sound(source, yut_odds_win(source->odds, position, &win));
    return win;
}

choices rank_moves(const odds_source *source, const yut_position *position) {
    choices ranked = {0};
    require_sound(source,
                  yut_odds_rank(source->odds, position, ranked.list, CHOICE_ROOM, &ranked.count));
    if (ranked.count > CHOICE_ROOM) ranked.count = CHOICE_ROOM;
    return ranked;
}

const char *percent_text(char *out, const odds_source *source, double chance) {
    const char *key = yut_odds_exact(source->odds) ? "odds.percent" : "odds.estimated-percent";
    return phrase_text(out, LINE_ROOM, PHRASE(key, DECIMAL(100 * chance, 1)));
}
