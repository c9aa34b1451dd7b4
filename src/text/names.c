/* What throws, squares, teams and rules are called. */
#include "base/macros.h"
#include "rules/rule_set.h"

#include <yut/text.h>

static const char *const THROW_NAMES[][2] = {{"Do", "도"},  {"Gae", "개"}, {"Gul", "걸"},
                                             {"Yut", "윷"}, {"Mo", "모"},  {"Backdo", "빽도"},
                                             {"Nak", "낙"}, {"?", "?"}};

/* clang-format off */
static const char *const SQUARE_NAMES[YUT_SQUARES][2] = {
    {"chammeogi", "참먹이"},
    {"do", "도"}, {"gae", "개"}, {"geol", "걸"}, {"yut", "윷"}, {"mo", "모"},
    {"dwitdo", "뒷도"}, {"dwitgae", "뒷개"}, {"dwitgeol", "뒷걸"}, {"dwityut", "뒷윷"}, {"dwitmo", "뒷모"},
    {"jjido", "찌도"}, {"jjigae", "찌개"}, {"jjigeol", "찌걸"}, {"jjiyut", "찌윷"}, {"jjimo", "찌모"},
    {"naldo", "날도"}, {"nalgae", "날개"}, {"nalgeol", "날걸"}, {"nalyut", "날윷"},
    {"modo", "모도"}, {"mogae", "모개"}, {"bang", "방"}, {"sogyut", "속윷"}, {"sokmo", "속모"},
    {"dwitmodo", "뒷모도"}, {"dwitmogae", "뒷모개"}, {"saryeo", "사려"}, {"anjji", "안찌"},
};
/* clang-format on */

const char *yut_throw_name(yut_language language, yut_throw thrown) {
    if ((size_t)thrown >= COUNT_OF(THROW_NAMES)) return NULL;
    return THROW_NAMES[thrown][language == YUT_KOREAN];
}

const char *yut_team_name(const char *const *names, yut_team team) {
    static const char *const LETTERS[YUT_MAX_TEAMS] = {"A", "B", "C", "D"};
    if ((unsigned)team >= YUT_MAX_TEAMS) return "?";
    return names && names[team] ? names[team] : LETTERS[team];
}

const char *yut_rule_question(yut_language language, yut_rule key) {
    return yut_rule_name(key) ? yut_keys[key].question[language == YUT_KOREAN] : NULL;
}

const char *yut_rule_meaning(yut_language language, yut_rule key, int value) {
    if (!yut_rule_value_name(key, value)) return NULL;
    return yut_keys[key].values[value].meaning[language == YUT_KOREAN];
}

const char *yut_square_name(yut_language language, int square) {
    if (square < 0 || square >= YUT_SQUARES) return NULL;
    return SQUARE_NAMES[square][language == YUT_KOREAN];
}
