/* The answer of a board check in sentences and drawings, as one text. */
#include "text/write.h"
#include "view/fields.h"

/* Appends what a function that works like snprintf writes. */
#define APPEND(text, write, ...)                                                                   \
    do {                                                                                           \
        bool fits = (text)->length < (text)->room;                                                 \
        (text)->length += write(fits ? (text)->out + (text)->length : NULL,                        \
                                fits ? (text)->room - (text)->length : 0, __VA_ARGS__);            \
    } while (0)

static void tell_moves(yut_text *text, const yut_verdict *verdict) {
    size_t count;
    const yut_move *moves = yut_verdict_moves(verdict, &count);
    for (size_t i = 0; i < count; i++) {
        ADD_MESSAGE(text, "{0}. ", NUMBER(i + 1));
        APPEND(text, yut_describe_game_move, text->language, yut_verdict_rules(verdict), NULL,
               &moves[i]);
        yut_text_string(text, ".\n");
    }
}

static void tell_other_rules(yut_text *text, const yut_verdict *verdict) {
    size_t count;
    const yut_rules *const *others = yut_verdict_other_rules(verdict, &count);
    for (size_t i = 0; i < count; i++) {
        APPEND(text, yut_describe_other_rules, text->language, yut_verdict_rules(verdict),
               others[i]);
        ADD_MESSAGE(text, " ({0}).\n", YUT_RULES_NAME(others[i]));
    }
}

static void show_nearest(yut_text *text, const yut_case *question, const yut_verdict *verdict) {
    size_t count;
    const yut_board *nearest = yut_verdict_nearest(verdict, &count);
    for (size_t i = 0; i < count; i++) {
        ADD_MESSAGE(text, "\n{0}. ", NUMBER(i + 1));
        APPEND(text, yut_describe_difference, text->language, yut_verdict_rules(verdict),
               &question->board, &nearest[i]);
        yut_text_string(text, ".\n");
        APPEND(text, yut_draw_board, &(yut_drawing){.language = text->language}, &nearest[i]);
    }
}

size_t yut_explain_verdict(char *out, size_t room, yut_language language, const yut_case *question,
                           const yut_verdict *verdict) {
    yut_text text = yut_text_start(out, room, language);
    APPEND(&text, yut_describe_reason, language, question, yut_verdict_reason(verdict));
    yut_text_string(&text, "\n");
    ADD_MESSAGE(&text, "board.rules", YUT_RULES_NAME(yut_verdict_rules(verdict)));
    yut_text_string(&text, "\n");
    tell_moves(&text, verdict);
    tell_other_rules(&text, verdict);
    show_nearest(&text, question, verdict);
    return text.length;
}
