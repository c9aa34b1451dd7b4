/* A position on one line: "3,3,w,f/22@21,w,w,w;bank=mo;owed=1;throw=gae". */
#include "text/read.h"

/* What may follow the places, in this order. */
enum { BANK, OWED, THROW, NO_MORE };
static const char *const KEYS[] = {[BANK] = "bank", [OWED] = "owed", [THROW] = "throw"};

typedef struct {
    const yut_rules *rules;
    int places[YUT_MAX_TEAMS][YUT_MAX_PIECES];
    int count[YUT_MAX_TEAMS];
    int team; /* the slashes so far */
} listing;

/* A place with any memory: "22" or "22@21". */
static bool read_place(yut_reader *reader, yut_word word, const yut_rules *rules, int *place) {
    yut_word at = yut_word_find(word, '@');
    int square, came_from;
    if (!yut_word_place(reader, at.size ? yut_word_before(word, at) : word, &square)) return false;
    if (!yut_may_stand(rules, square)) return yut_fail_at(reader, word, "input.reached", 0, 0);
    *place = square;
    if (!at.size) return true;
    if (!yut_word_place(reader, yut_word_after(word, at), &came_from)) return false;
    *place = yut_place_at(square, came_from);
    if (*place == square) return yut_fail_at(reader, word, "input.memory", 0, 0);
    return yut_may_stand(rules, *place) || yut_fail_at(reader, word, "input.no-memory", 0, 0);
}

/* Why a piece cannot stand beside those listed, or NULL. */
static const char *clash(const listing *list, int place) {
    for (int team = 0; team <= list->team && yut_square_of[place] < YUT_SQUARES; team++) {
        for (int i = 0; i < list->count[team]; i++) {
            if (yut_square_of[list->places[team][i]] != yut_square_of[place]) continue;
            if (team != list->team) return "input.shared";
            if (list->places[team][i] != place) return "input.two-memories";
        }
    }
    return NULL;
}

static bool add_place(yut_reader *reader, listing *list, yut_word word) {
    int place = 0;
    if (!word.size) return true;
    if (!read_place(reader, word, list->rules, &place)) return false;
    if (list->count[list->team] == YUT_MAX_PIECES)
        return yut_fail_at(reader, word, "input.many-squares", YUT_MAX_PIECES, 0);
    if (clash(list, place)) return yut_fail_at(reader, word, clash(list, place), 0, 0);
    list->places[list->team][list->count[list->team]++] = place;
    return true;
}

/* A slash needs no space around it, so one word may hold a place from each team. */
static bool add_word(yut_reader *reader, listing *list, yut_word word) {
    yut_word slash = yut_word_find(word, '/');
    if (!slash.size) return add_place(reader, list, word);
    if (!add_place(reader, list, yut_word_before(word, slash))) return false;
    if (++list->team == YUT_MAX_TEAMS)
        return yut_fail_at(reader, slash, "input.many-teams", YUT_MAX_TEAMS, 0);
    return add_word(reader, list, yut_word_after(word, slash));
}

/* `whole` is all the teams' text, for errors. */
static bool set_teams(yut_reader *reader, const listing *list, yut_word whole,
                      yut_position *position) {
    int teams = list->team + 1, pieces = list->count[0];
    if (teams == 1 || !pieces) return yut_fail_at(reader, whole, "input.position", 0, 0);
    *position = yut_position_start(list->rules, teams, pieces);
    for (int team = 0; team < teams; team++) {
        if (list->count[team] != pieces)
            return yut_fail_at(reader, whole, "input.unequal", (uint64_t)pieces,
                               (uint64_t)list->count[team]);
        position->sides[team] = yut_side_of(list->places[team], pieces);
    }
    return !yut_is_over(position) || yut_fail_at(reader, whole, "input.finished", 0, 0);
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
    listing list = {position->rules};
    yut_word whole = word;
    do whole.size = (size_t)(word.text + word.size - whole.text);
    while (add_word(reader, &list, word) && next_value(reader, now, &word));
    return reader->status == YUT_OK && set_teams(reader, &list, whole, position);
}

static bool add_to_bank(yut_reader *reader, yut_word word, const yut_rules *rules, yut_hand *hand) {
    yut_throw thrown;
    if (!yut_word_throw(reader, word, rules, &thrown)) return false;
    if (thrown == YUT_NAK) return yut_fail_at(reader, word, "input.banked-nak", 0, 0);
    if (yut_hand_size(*hand) == YUT_MAX_BANK)
        return yut_fail_at(reader, word, "input.many-throws", YUT_MAX_BANK, 0);
    *hand += yut_hand_of(thrown);
    /* Stops long before a narrow count could overflow. */
    return yut_hand_credit(*hand) <= MOST_CREDIT_OF_ANY_GAME ||
           yut_fail_at(reader, word, "input.bank", 0, 0);
}

static bool read_owed(yut_reader *reader, section *now, uint64_t *owed) {
    yut_word word = yut_next_value(reader);
    if (!yut_word_number(reader, word, (yut_range){0, MOST_CREDIT_OF_ANY_GAME, "input.owed"}, owed))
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
    *position = yut_position_start(rules, 2, 1);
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
