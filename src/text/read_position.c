/* A position on one line: "3,3,w,f/5,w,w,w;bank=mo;owed=1;throw=gae". */
#include "text/read.h"

/* What may follow the places, in this order. */
enum { BANK, OWED, THROW, NO_MORE };
static const char *const KEYS[] = {[BANK] = "bank", [OWED] = "owed", [THROW] = "throw"};

typedef struct {
    int places[2][YUT_MAX_PIECES];
    int count[2];
    int team; /* 1 after the slash */
} listing;

static bool add_place(yut_reader *reader, listing *list, yut_word word) {
    int place;
    if (!word.size) return true;
    if (!yut_word_place(reader, word, &place)) return false;
    if (list->count[list->team] == YUT_MAX_PIECES)
        return yut_fail_at(reader, word, "input.many-squares", YUT_MAX_PIECES, 0);
    for (int i = 0; list->team && place < YUT_SQUARES && i < list->count[0]; i++)
        if (list->places[0][i] == place) return yut_fail_at(reader, word, "input.shared", 0, 0);
    list->places[list->team][list->count[list->team]++] = place;
    return true;
}

/* The slash needs no space around it, so one word may hold a place from each team. */
static bool add_word(yut_reader *reader, listing *list, yut_word word) {
    yut_word slash = yut_word_find(word, '/');
    if (!slash.size) return add_place(reader, list, word);
    if (!add_place(reader, list, yut_word_before(word, slash))) return false;
    if (list->team) return yut_fail_at(reader, slash, "input.second-slash", 0, 0);
    list->team = 1;
    return add_word(reader, list, yut_word_after(word, slash));
}

static bool all_finished(const listing *list, int team) {
    for (int i = 0; i < list->count[team]; i++)
        if (list->places[team][i] != YUT_FINISHED) return false;
    return true;
}

static bool check_teams(yut_reader *reader, const listing *list, yut_word whole) {
    if (!list->team || !list->count[0]) return yut_fail_at(reader, whole, "input.position", 0, 0);
    if (list->count[0] != list->count[1])
        return yut_fail_at(reader, whole, "input.unequal", (uint64_t)list->count[0],
                           (uint64_t)list->count[1]);
    if (all_finished(list, 0) || all_finished(list, 1))
        return yut_fail_at(reader, whole, "input.finished", 0, 0);
    return true;
}

/* The key that the line has come to, and where it stands. */
typedef struct {
    int key;
    yut_word word;
} section;

/* The next word, unless it starts another section. */
static bool next_value(yut_reader *reader, section *now, yut_word *word) {
    int key = yut_next_word_on_line(reader, word) ? yut_word_key(reader, *word, KEYS, NO_MORE, '=')
                                                  : NO_MORE;
    if (key < 0 && yut_word_find(*word, '=').size)
        return yut_fail_at(reader, *word, "input.key", 0, 0);
    if (key < 0) return true;
    if (key <= now->key) return yut_fail_at(reader, *word, "input.key", 0, 0);
    *now = (section){key, *word};
    return false;
}

static bool read_places(yut_reader *reader, yut_word word, section *now, yut_position *position) {
    listing list = {0};
    yut_word whole = word;
    do whole.size = (size_t)(word.text + word.size - whole.text);
    while (add_word(reader, &list, word) && next_value(reader, now, &word));
    if (reader->status != YUT_OK || !check_teams(reader, &list, whole)) return false;
    position->pieces = list.count[0];
    return yut_position_set(position, list.places[0], list.places[1], YUT_TEAM_A) == YUT_OK;
}

static bool add_to_bank(yut_reader *reader, yut_word word, const yut_rules *rules, yut_hand *hand) {
    yut_throw thrown;
    if (!yut_word_throw(reader, word, rules, &thrown)) return false;
    if (thrown == YUT_NAK) return yut_fail_at(reader, word, "input.banked-nak", 0, 0);
    if (yut_hand_size(*hand) == YUT_MAX_BANK)
        return yut_fail_at(reader, word, "input.many-throws", YUT_MAX_BANK, 0);
    *hand += yut_hand_of(thrown);
    /* Stops long before a narrow count could overflow. */
    return yut_hand_credit(*hand) <= MOST_CREDIT || yut_fail_at(reader, word, "input.bank", 0, 0);
}

static bool read_owed(yut_reader *reader, section *now, uint64_t *owed) {
    yut_word word = yut_next_value(reader);
    if (!yut_word_number(reader, word, (yut_range){0, MOST_CREDIT, "input.owed"}, owed))
        return false;
    return !next_value(reader, now, &word) || yut_fail_at(reader, word, "input.key", 0, 0);
}

static bool read_hand(yut_reader *reader, section *now, yut_position *position) {
    yut_word start = now->word, word;
    yut_hand bank = 0;
    if (now->key == BANK)
        while (next_value(reader, now, &word) && add_to_bank(reader, word, position->rules, &bank))
            continue;
    uint64_t owed = !bank;
    if (reader->status == YUT_OK && now->key == OWED) read_owed(reader, now, &owed);
    if (reader->status != YUT_OK) return false;
    position->hand = bank + owed * ONE_OWED;
    if (yut_may_hold(position, position->hand)) return true;
    start.size = (size_t)(reader->cursor - start.text);
    bool banks = yut_has(position->rules, YUT_RULE_BANK);
    return yut_fail_at(reader, start, banks ? "input.bank" : "input.bank-off", 0, 0);
}

/* One of the throws that `team` makes in a row. */
static bool make_throw(yut_reader *reader, yut_word word, yut_team team, yut_position *position) {
    yut_throw thrown;
    if (!yut_word_throw(reader, word, position->rules, &thrown)) return false;
    if (position->turn != team) return yut_fail_at(reader, word, "input.turn-over", 0, 0);
    if (!yut_position_throw_due(position))
        return yut_fail_at(reader, word,
                           yut_has(position->rules, YUT_RULE_BANK) ? "input.not-due"
                                                                   : "input.one-at-a-time",
                           0, 0);
    return yut_position_throw(position, thrown) == YUT_OK ||
           yut_fail_at(reader, word, "input.many-throws", YUT_MAX_BANK, 0);
}

bool yut_position_on_line(yut_reader *reader, yut_word word, const yut_rules *rules,
                          yut_position *position) {
    section now = {-1, word};
    *position = yut_position_start(rules, 1);
    if (!read_places(reader, word, &now, position) || !read_hand(reader, &now, position))
        return false;
    if (now.key == THROW)
        while (next_value(reader, &now, &word) && make_throw(reader, word, YUT_TEAM_A, position))
            continue;
    return reader->status == YUT_OK;
}

yut_status yut_read_position(yut_reader *reader, const yut_rules *rules, yut_position **position) {
    yut_position found;
    yut_word word;
    *position = NULL;
    if (!yut_next_word(reader, &word)) return reader->status == YUT_OK ? YUT_END : reader->status;
    if (yut_position_on_line(reader, word, rules, &found))
        reader->status = yut_position_copy(&found, position);
    return reader->status;
}

yut_status yut_read_throws_into(yut_reader *reader, yut_position *position) {
    yut_position thrown = *position;
    yut_word word;
    while (yut_next_word(reader, &word) && make_throw(reader, word, position->turn, &thrown))
        continue;
    if (reader->status == YUT_OK) *position = thrown;
    return reader->status;
}
