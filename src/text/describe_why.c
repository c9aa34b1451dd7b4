/* The sentence that says why a move is best. Every word of it comes from a yut_why's figures. */
#include "text/write.h"

/* Such as "new→4, 4→6". */
static void add_moves(yut_text *text, const yut_plan *plan) {
    for (const yut_move *move = plan->moves; move < plan->moves + plan->move_count; move++) {
        const char *from =
            move->from == YUT_WAITING ? yut_message(text->language, "why.new") : NUMBER(move->from);
        const char *key = move->to == YUT_FINISHED  ? "why.home"
                          : move->to == YUT_WAITING ? "why.off"
                                                    : "why.move";
        if (move > plan->moves) yut_text_string(text, ", ");
        ADD_MESSAGE(text, move->carried ? key : "why.pass", from, NUMBER(move->to));
    }
}

static void add_opening(yut_text *text, const yut_outlook *outlook) {
    yut_text_string(text, yut_message(text->language, "why.before-moves"));
    add_moves(text, &outlook->plan);
    yut_text_string(text, yut_message(text->language, "why.after-moves"));
}

/* Such as "Gae or Gul (69%)", for the throws that capture so many. False if there are none. */
static bool add_throws(yut_text *text, const yut_outlook *outlook, int captures, const char *lead) {
    double chance = 0;
    for (const yut_reply *reply = outlook->replies; reply < outlook->replies + outlook->reply_count;
         reply++) {
        if (reply->captures != captures) continue;
        ADD_MESSAGE(text, chance > 0 ? "why.or" : lead,
                    yut_throw_name(text->language, reply->thrown));
        chance += reply->chance;
    }
    int percent = (int)(100 * chance + 0.5);
    if (chance > 0)
        ADD_MESSAGE(text, percent ? "why.chance" : "why.slight-chance", NUMBER(percent));
    return chance > 0;
}

static void add_danger(yut_text *text, const yut_outlook *outlook, const char *team) {
    bool has_any = false;
    add_opening(text, outlook);
    for (int captures = YUT_MAX_PIECES; captures > 0; captures--) {
        if (!add_throws(text, outlook, captures, has_any ? "why.and" : "{0}")) continue;
        ADD_MESSAGE(text, captures > 1 ? "why.captures-stack" : "why.captures", team,
                    NUMBER(captures));
        has_any = true;
    }
    ADD_MESSAGE(text, has_any ? "why.captured" : "why.safe", team);
}

static const char *victims_of(const yut_plan *plan, yut_language language,
                              const char *const *names) {
    const yut_move *first = NULL;
    for (const yut_move *move = plan->moves; move < plan->moves + plan->move_count; move++) {
        if (move->captured && !first) first = move;
        if (move->captured && move->victim != first->victim)
            return yut_message(language, "why.others");
    }
    return first ? yut_team_name(names, first->victim) : "";
}

static void add_capture(yut_text *text, const yut_why *why, const char *const *names) {
    add_opening(text, &why->best);
    ADD_MESSAGE(text, "why.sets-back", victims_of(&why->best.plan, text->language, names),
                NUMBER(why->best.steps_taken));
    add_opening(text, &why->other);
    ADD_MESSAGE(text, why->other.steps_taken ? "why.sets-back-less" : "why.no-capture",
                NUMBER(why->other.steps_taken));
}

size_t yut_describe_why(char *out, size_t room, yut_language language, const char *const *names,
                        const yut_why *why) {
    yut_text text = yut_text_start(out, room, language);
    const char *mover = yut_team_name(names, why->best.plan.moves->team);
    if (why->kind == YUT_WHY_WINS) {
        add_opening(&text, &why->best);
        ADD_MESSAGE(&text, "why.wins", mover);
    } else if (why->kind == YUT_WHY_DANGER) {
        add_danger(&text, &why->other, yut_team_name(names, why->next));
        yut_text_string(&text, " ");
        add_danger(&text, &why->best, yut_team_name(names, why->next));
    } else if (why->kind == YUT_WHY_CAPTURE) {
        add_capture(&text, why, names);
    } else if (why->kind == YUT_WHY_THROW) {
        add_opening(&text, &why->best);
        ADD_MESSAGE(&text, "why.earns-throw", mover);
        add_opening(&text, &why->other);
        ADD_MESSAGE(&text, "why.turn-passes", yut_team_name(names, why->next));
    } else if (why->kind == YUT_WHY_STEPS) {
        add_opening(&text, &why->best);
        ADD_MESSAGE(&text, "why.steps", mover, NUMBER(why->best.steps_left));
        add_opening(&text, &why->other);
        ADD_MESSAGE(&text, "why.more-steps", NUMBER(why->other.steps_left));
    }
    return text.length;
}
