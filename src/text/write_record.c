#include "text/write.h"

#include "rules/position.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yut/record.h>

void yut_text_move(yut_text *text, const yut_position *position, const yut_move *move) {
    yut_step steps[MAX_MOVES];
    int alike = 0;
    for (int i = yut_legal_steps(position, steps); i--;)
        alike +=
            yut_square_of[steps[i].from] == move->from && yut_square_of[steps[i].to] == move->to;
    yut_text_place(text, move->from);
    yut_text_string(text, "-");
    yut_text_place(text, move->to);
    if (alike > 1 && yut_sticks_show(position->rules, move->thrown))
        ADD_MESSAGE(text, "/{0}", yut_throw_name(YUT_ENGLISH, move->thrown));
}

size_t yut_write_move(char *out, size_t room, const yut_position *position, const yut_move *move) {
    yut_text text = yut_text_start(out, room, YUT_ENGLISH);
    yut_text_move(&text, position, move);
    return text.length;
}

/* The shortest digits that read back the same, with a point whatever the locale. */
static void add_flat(yut_text *text, double flat) {
    char digits[2 * DBL_DECIMAL_DIG];
    for (int places = 0; places < DBL_DECIMAL_DIG; places++) {
        snprintf(digits, sizeof digits, "%.*e", places, flat);
        if (strtod(digits, NULL) == flat) break;
    }
    const char *exponent = strchr(digits, 'e');
    yut_text_string(text, "flat: 0.");
    for (long zeros = -strtol(exponent + 1, NULL, 10); --zeros > 0;) yut_text_string(text, "0");
    for (const char *at = digits; at < exponent; at++)
        if (*at >= '0' && *at <= '9') yut_text_add(text, at, 1);
    yut_text_string(text, "\n");
}

static void add_header(yut_text *text, const yut_record_header *header, const yut_position *start) {
    yut_position usual = yut_position_start(start->rules, 2, start->pieces);
    usual.turn = start->turn;
    ADD_MESSAGE(text, "version: 1\nrules: {0}\npieces: {1}\n", YUT_RULES_NAME(start->rules),
                NUMBER(start->pieces));
    if (header && header->flat > 0 && header->flat < 1 && header->flat != YUT_DEFAULT_FLAT)
        add_flat(text, header->flat);
    if (header && header->has_seed) ADD_MESSAGE(text, "seed: {0}\n", NUMBER(header->seed));
    if (header && header->has_players && yut_player_name(header->players[0]) &&
        yut_player_name(header->players[1]))
        ADD_MESSAGE(text, "players: {0}, {1}\n", yut_player_name(header->players[0]),
                    yut_player_name(header->players[1]));
    if (yut_position_equal(start, &usual)) return;
    yut_text_string(text, "position: ");
    yut_text_position(text, start);
    yut_text_string(text, "\n");
}

size_t yut_write_record(char *out, size_t room, const yut_record_header *header,
                        const yut_history *history) {
    yut_text text = yut_text_start(out, room, YUT_ENGLISH);
    const yut_position *start = yut_history_position(history, 0);
    yut_team team = start->turn;
    add_header(&text, header, start);
    yut_text_string(&text, team == YUT_TEAM_A ? "A:" : "B:");
    for (size_t i = 0; i < yut_history_length(history); i++) {
        const yut_event *event = yut_history_event(history, i);
        yut_text_string(&text, event->move.team == team ? " "
                               : team == YUT_TEAM_A     ? "\nB: "
                                                        : "\nA: ");
        team = event->move.team;
        if (event->is_move)
            yut_text_move(&text, yut_history_position(history, i), &event->move);
        else
            yut_text_string(&text, yut_throw_name(YUT_ENGLISH, event->move.thrown));
    }
    yut_text_string(&text, "\n");
    return text.length;
}
