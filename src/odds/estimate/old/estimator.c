#include "odds/estimate/old/estimator.h"

static const yut_old_network CONTEST = {
#include "odds/estimate/old/weights/contest.inc"
};

static const yut_old_network FAMILY = {
#include "odds/estimate/old/weights/family.inc"
};

/* Other rules borrow the network of the nearer game. Its threats, and the search, are their own. */
void yut_estimator_init(yut_estimator *estimator, const yut_rules *rules, yut_vectors vectors) {
    int likeness = yut_has(rules, YUT_RULE_BACKDO) + yut_has(rules, YUT_RULE_BANK) +
                   yut_has(rules, YUT_RULE_FREE_SHORTCUTS);
    estimator->network = likeness > 1 ? &FAMILY : &CONTEST;
    estimator->score = PICK_KERNEL(yut_score, vectors);
    yut_feature_map_init(&estimator->map, rules);
}

double yut_old_estimate(const yut_estimator *estimator, yut_side mover, yut_side other) {
    for (int i = 0; i < YUT_MAX_PIECES; i++) {
        mover.at[i] = yut_square_of[mover.at[i]];
        other.at[i] = yut_square_of[other.at[i]];
    }
    uint16_t features[MOST_FEATURES];
    int count = yut_list_features(&estimator->map, mover, other, features);
    return yut_squash(estimator->score(estimator->network, features, count));
}
