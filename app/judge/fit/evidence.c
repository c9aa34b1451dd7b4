/* Keeps the first answer to each case, and finds it by a hash of the case. */
#include "judge/fit/evidence.h"

#include "judge/base/random.h"

static uint64_t case_hash(const puzzle_case *one) {
    uint64_t hash = mix_hash(0, one->pieces);
    for (int i = 0; one->log[i]; i++) hash = mix_hash(hash, one->log[i]);
    for (int team = 0; team < 2; team++) {
        hash = mix_hash(hash, one->board.count[team]);
        for (int i = 0; i < one->board.count[team]; i++)
            hash = mix_hash(hash, one->board.squares[team][i]);
    }
    return hash;
}

void add_observation(evidence *known, observation seen) {
    if (key_set_add(&known->answered, case_hash(&seen.question))) APPEND(&known->all, seen);
}

const observation *find_observation(const evidence *known, const puzzle_case *question) {
    size_t number;
    return key_set_find(&known->answered, case_hash(question), &number) ? &known->all.items[number]
                                                                        : NULL;
}

void free_evidence(evidence *known) {
    free(known->all.items);
    key_set_free(&known->answered);
}
