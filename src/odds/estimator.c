#include "odds/estimator.h"

bool yut_estimator_init(yut_estimator *estimator, yut_work *work, const yut_rules *rules,
                        int pieces, double flat) {
    /* The outlooks know of no way back. */
    rules = yut_rules_with(rules, YUT_RULE_BACKDO, false);
    float chances[THROW_KINDS];
    for (int kind = 0; kind < THROW_KINDS; kind++)
        chances[kind] = (float)yut_throw_chance(rules, (yut_throw)kind, flat);
    yut_formations_init(&estimator->formations, work, rules, pieces);
    estimator->outlooks = yut_outlooks_new(work, &estimator->formations, chances);
    return estimator->outlooks != NULL;
}

void yut_estimator_free(yut_estimator *estimator, yut_work *work) {
    yut_formations_free(&estimator->formations, work);
    yut_work_free(work, estimator->outlooks);
}

double yut_estimate(const yut_estimator *estimator, yut_side mover, yut_side other) {
    int pieces = estimator->formations.pieces;
    return yut_outlook_guess(&estimator->formations, estimator->outlooks,
                             yut_formation_of(mover, pieces), yut_formation_of(other, pieces));
}
