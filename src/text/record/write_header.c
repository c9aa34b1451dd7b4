/* A record's header lines, in the form that every release reads. */
#include "text/record/header.h"
#include "text/write.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The shortest digits that read back the same, with a point whatever the locale. */
static void add_fraction(yut_text *text, double fraction) {
    char digits[2 * DBL_DECIMAL_DIG];
    for (int places = 0; places < DBL_DECIMAL_DIG; places++) {
        snprintf(digits, sizeof digits, "%.*e", places, fraction);
        if (strtod(digits, NULL) == fraction) break;
    }
    const char *exponent = strchr(digits, 'e');
    yut_text_string(text, "0.");
    for (long zeros = -strtol(exponent + 1, NULL, 10); --zeros > 0;) yut_text_string(text, "0");
    for (const char *at = digits; at < exponent; at++)
        if (*at >= '0' && *at <= '9') yut_text_add(text, at, 1);
}

static bool is_usual_start(const yut_position *start) {
    yut_position usual = yut_position_start(start->rules, start->teams, start->pieces);
    usual.turn = start->turn;
    return yut_position_equal(start, &usual);
}

void yut_text_header_line(yut_text *text, yut_span_kind line, const yut_game_header *header,
                          const yut_names *names, const yut_position *start) {
    const bool is_needed[HEADER_LINES] = {[VERSION_LINE] = true,
                                          [RULES_LINE] = true,
                                          [TEAMS_LINE] = start->teams > 2,
                                          [PIECES_LINE] = true,
                                          [FLAT_LINE] = header->flat != YUT_DEFAULT_FLAT,
                                          [SEED_LINE] = header->has_seed,
                                          [PLAYERS_LINE] = header->has_players,
                                          [NAMES_LINE] = names->count > 0,
                                          [POSITION_LINE] = !is_usual_start(start)};
    if (!is_needed[line]) return;
    ADD_MESSAGE(text, "{0}: ", yut_header_keys[line]);
    if (line == VERSION_LINE) yut_text_string(text, "1");
    if (line == RULES_LINE) yut_text_string(text, YUT_RULES_NAME(start->rules));
    if (line == TEAMS_LINE) yut_text_string(text, NUMBER(start->teams));
    if (line == PIECES_LINE) yut_text_string(text, NUMBER(start->pieces));
    if (line == FLAT_LINE) add_fraction(text, header->flat);
    if (line == SEED_LINE) yut_text_string(text, NUMBER(header->seed));
    if (line == POSITION_LINE) yut_text_position(text, start);
    for (int team = 0; team < start->teams && (line == PLAYERS_LINE || line == NAMES_LINE); team++)
        ADD_MESSAGE(text, team ? ", {0}" : "{0}",
                    line == NAMES_LINE ? names->of[team] : yut_player_name(header->players[team]));
}
