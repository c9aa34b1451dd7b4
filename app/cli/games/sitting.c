/* Plays a game at the terminal, one throw or move at a time. */
#include "cli/games/sitting.h"

#include "cli/games/prompt.h"
#include "cli/io/input.h"
#include "cli/render/advice.h"
#include "cli/render/draw.h"

/* A lone person is "you", and a lone opponent "the engine". Other teams go by name or letter. */
typedef struct {
    const char *throws, *ask_toss, *ask_throw, *wins;
} wording;

static const wording YOU = {"play.you-throw", "play.ask-toss", "play.ask-your-throw", "play.won"};
static const wording ENGINE = {"play.engine-throws", NULL, "play.ask-engine-throw", "play.lost"};
static const wording TEAM = {"play.team-throws", "play.ask-team-toss", "play.ask-team-throw",
                             "play.team-wins"};

static const yut_position *now(const sitting *play) {
    return yut_game_position(play->game);
}

bool is_person(const sitting *play, yut_team team) {
    return yut_game_get_header(play->game)->players[team] == YUT_PLAYER_HUMAN;
}

int count_people(const sitting *play) {
    int people = 0;
    for (int team = 0; team < yut_position_teams(now(play)); team++)
        people += is_person(play, (yut_team)team);
    return people;
}

static const wording *words_for(const sitting *play, yut_team team) {
    if (count_people(play) != 1 || yut_game_names(play->game)[team]) return &TEAM;
    if (is_person(play, team)) return &YOU;
    return yut_position_teams(now(play)) == 2 ? &ENGINE : &TEAM;
}

/* Only a game that has reached a limit refuses a throw that is due, or a legal move. */
static void require_room(yut_status status) {
    if (status == YUT_ERROR_ILLEGAL)
        FAIL(EXIT_UNFINISHED, "play.full", NUMBER(YUT_MAX_EVENTS), NUMBER(YUT_MAX_BANK));
    require_ok(status);
}

static void toss_sticks(sitting *play) {
    yut_team team = yut_position_turn(now(play));
    yut_throw thrown;
    unsigned flat_sides;
    require_room(yut_game_toss(play->game, &thrown, &flat_sides));
    putchar('\n');
    draw_sticks(flat_sides, TEXT(words_for(play, team)->throws, yut_throw_name(language, thrown),
                                 team_name(team)));
}

static void show_move(const sitting *play, size_t index) {
    const yut_move *move = &yut_game_event(play->game, index)->move;
    const yut_position *after = yut_game_position_after(play->game, index + 1);
    printf("\n%zu. %s.\n", yut_game_moves_among(play->game, index + 1),
           MOVE_TEXT(yut_position_rules(after), move));
    draw_position(after, move);
}

static void make_move(sitting *play, const yut_move *move) {
    require_room(yut_game_play(play->game, move));
    show_move(play, yut_game_length(play->game) - 1);
}

static void tell_chance(const sitting *play) {
    chances all = chances_of(&play->source, now(play));
    for (int team = 0; team < yut_position_teams(now(play)); team++) {
        if (words_for(play, (yut_team)team) != &YOU) continue;
        SAY("play.chance", PERCENT(&play->source, all.wins[team]));
        if (yut_position_teams(now(play)) == 2) return;
    }
    say_chances(&play->source, now(play), all.wins);
}

static void give_hint(const sitting *play) {
    if (yut_position_throw_due(now(play))) {
        tell_chance(play);
        return;
    }
    plans best = rank_plans(&play->source, now(play));
    for (size_t i = 0; i < best.count; i++) {
        int indent = print_lead(TEXT(i ? "play.hint-other" : "play.hint-best",
                                     PERCENT(&play->source, best.list[i].win)));
        print_plan(yut_position_rules(now(play)), &best.list[i].plan, indent);
    }
    print_why(&play->source, now(play), NULL, 0);
}

/* Whether a person chose the event, or typed it. */
static bool was_entered(const sitting *play, size_t index) {
    const yut_event *event = yut_game_event(play->game, index);
    if (event->is_move) return is_person(play, event->move.team);
    return play->real_sticks || index + 1 == play->typed_up_to || event->move.thrown == YUT_NAK;
}

/* A forced move would only be played again, and without a bank a move goes with its throw. */
static bool goes_with_the_last(const sitting *play, size_t index) {
    const yut_position *position = yut_game_position_after(play->game, index);
    size_t moves = yut_position_moves(position, NULL, 0);
    return moves == 1 || (moves && !yut_rules_has(yut_position_rules(position), YUT_RULE_BANK));
}

static void undo(sitting *play) {
    size_t kept = yut_game_length(play->game);
    while (kept && !was_entered(play, kept - 1)) kept--;
    if (!kept) {
        SAY("play.nothing-to-undo");
        return;
    }
    do kept--;
    while (kept && goes_with_the_last(play, kept));
    require_ok(yut_game_rewind(play->game, kept));
    play->typed_up_to = 0;
    printf("\n%s\n", TEXT("play.undone", NUMBER(yut_game_moves_among(play->game, kept) + 1)));
    draw_position(now(play), NULL);
}

/* Throws and moves as a record has them. If one is refused, none is made. */
static void enter_events(sitting *play, const char *text) {
    size_t first = yut_game_length(play->game);
    input in = typed_input("", text);
    yut_status status = yut_read_events(in.reader, play->game);
    if (status == YUT_ERROR_INPUT)
        SAY("play.not-entered", CAUSE_TEXT(&in));
    else
        require_room(status);
    close_input(&in);
    for (size_t index = first; index < yut_game_length(play->game); index++) {
        if (yut_game_event(play->game, index)->is_move)
            show_move(play, index);
        else
            play->typed_up_to = index + 1;
    }
}

/* What any prompt takes. `expected` tells a player who typed something else what to type. */
static void obey(sitting *play, const reply *said, phrase expected) {
    if (said->kind == SAID_HINT)
        give_hint(play);
    else if (said->kind == SAID_UNDO)
        undo(play);
    else if (said->kind == SAID_QUIT)
        play->has_quit = true;
    else if (said->kind == SAID_OTHER)
        enter_events(play, said->text);
    else
        print_phrase(stdout, expected, "\n");
}

static void ask_for_throw(sitting *play) {
    yut_team team = yut_position_turn(now(play));
    const wording *words = words_for(play, team);
    const char *bank = BANK_TEXT(now(play));
    putchar('\n');
    if (*bank) SAY("board.bank", team_name(team), bank);
    reply said =
        ask(PHRASE(play->real_sticks ? words->ask_throw : words->ask_toss, team_name(team)));
    if (said.kind == SAID_NOTHING && !play->real_sticks)
        toss_sticks(play);
    else
        obey(play, &said, PHRASE("play.expected-throw"));
}

/* The moves are listed in the board's order, so the list gives no hint. Enter alone chooses none,
 * since it may have been meant for a throw. */
static void ask_for_move(sitting *play, const yut_move *moves, size_t count) {
    size_t length = yut_game_length(play->game);
    char example[LINE_ROOM];
    yut_write_move(example, sizeof example, now(play), &moves[0]);
    putchar('\n');
    draw_choices(now(play), moves, count);
    for (size_t i = 0; i < count; i++)
        printf("  <%zu> %s.\n", i + 1, MOVE_TEXT(yut_position_rules(now(play)), &moves[i]));
    while (yut_game_length(play->game) == length && !play->has_quit) {
        reply said = ask(PHRASE("play.ask-move", NUMBER(count)));
        if (said.kind == SAID_NUMBER && (size_t)said.number <= count)
            make_move(play, &moves[said.number - 1]);
        else
            obey(play, &said, PHRASE("play.expected-move", NUMBER(count), example));
    }
}

static void let_the_engine_move(sitting *play) {
    const yut_game_header *header = yut_game_get_header(play->game);
    yut_player level = header->players[yut_position_turn(now(play))];
    yut_move move;
    require_sound(&play->source,
                  yut_choose(play->source.odds, now(play), level, header->seed, &move));
    make_move(play, &move);
}

static void take_step(sitting *play) {
    yut_move moves[YUT_MAX_MOVES];
    size_t count = yut_position_moves(now(play), moves, YUT_MAX_MOVES);
    bool is_persons_turn = is_person(play, yut_position_turn(now(play)));
    if (!count && (is_persons_turn || play->real_sticks))
        ask_for_throw(play);
    else if (!count)
        toss_sticks(play);
    else if (count == 1)
        make_move(play, &moves[0]);
    else if (is_persons_turn)
        ask_for_move(play, moves, count);
    else
        let_the_engine_move(play);
}

/* The last throw may have been mistyped. */
static bool result_stands(sitting *play, yut_team winner) {
    printf("\n%s\n", TEXT(words_for(play, winner)->wins, team_name(winner)));
    if (!play->real_sticks || ask(PHRASE("play.ask-end")).kind != SAID_UNDO) return true;
    undo(play);
    return false;
}

void play_out(sitting *play) {
    draw_position(now(play), NULL);
    while (!play->has_quit) {
        size_t length = yut_game_length(play->game);
        yut_team winner;
        if (!yut_position_over(now(play), &winner))
            take_step(play);
        else if (result_stands(play, winner))
            return;
        if (play->file.path && yut_game_length(play->game) != length)
            save_record(&play->file, play->game);
    }
}
