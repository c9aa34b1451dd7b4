/* Draws rules, sticks, teams and pieces, in the shares that the network should be good at. */
#include "settings.h"

#include "base/random.h"
#include "odds/estimate/inputs.h"

#include <yut/odds.h>

static double between(double least, double most, uint64_t *seed) {
    return least + (most - least) * yut_random_fraction(seed);
}

/* Draws each key afresh with the given chance. Few people play with no Backdo, and the keys that
 * need it are learnt only with it. */
static const yut_rules *vary(const yut_rules *rules, double chance, uint64_t *seed) {
    for (yut_rule key = 0; yut_rule_name(key); key++) {
        int values = 1;
        while (yut_rule_value_name(key, values)) values++;
        if (yut_random_fraction(seed) < (key == YUT_RULE_BACKDO ? chance / 4 : chance))
            rules = yut_rules_with(rules, key, yut_random_below(seed, values));
    }
    return rules;
}

/* In percent. The rest are drawn from all the rule sets. */
typedef struct {
    int family, common, contest, neighbours;
} rule_shares;

/* Training starts near the family's rules. Then it turns to those that lag behind, most of all the
 * contest's, which have least in common with the others. */
static const rule_shares EARLY = {26, 10, 8, 22}, LATE = {15, 6, 23, 16};
enum { EARLY_ROUNDS = 400 };

static const yut_rules *draw_rules(rule_shares shares, uint64_t *seed) {
    int percent = yut_random_below(seed, 100), below = shares.family;
    if (percent < below) return yut_rules_family();
    if (percent < (below += shares.common)) return yut_rules_common();
    if (percent < (below += shares.contest)) return yut_rules_standard();
    if (percent < below + shares.neighbours)
        return vary(percent % 2 ? yut_rules_family() : yut_rules_common(), 0.35, seed);
    return vary(yut_rules_family(), 1, seed);
}

static double draw_flat(uint64_t *seed) {
    int percent = yut_random_below(seed, 100);
    if (percent < 62) return YUT_DEFAULT_FLAT;
    if (percent < 70) return 0.5;
    if (percent < 95) return between(0.48, 0.68, seed);
    return between(LEAST_TRAINED_FLAT, MOST_TRAINED_FLAT, seed);
}

game_settings draw_settings(long round, uint64_t *seed) {
    int percent = yut_random_below(seed, 100);
    game_settings drawn = {.teams = percent < 84 ? 2 : percent < 93 ? 3 : 4};
    drawn.rules = draw_rules(round < EARLY_ROUNDS ? EARLY : LATE, seed);
    drawn.flat = draw_flat(seed);
    return drawn;
}

/* Two teams with one or two pieces are solved on the spot, so those matter least. */
int draw_pieces(const game_settings *settings, uint64_t *seed) {
    int percent = yut_random_below(seed, 100), few = settings->teams == 2 ? 1 : 4;
    if (percent < few) return 1;
    if (percent < 4 * few) return 2;
    return percent < 36 ? 3 : 4;
}
