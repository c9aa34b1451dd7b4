/* Plays a game at the terminal, one throw or move at a time. */
#include "cli/games/sitting.h"

#include "cli/games/prompt.h"
#include "cli/io/input.h"
#include "cli/render/advice.h"
#include "cli/render/draw.h"

/* A lone person is "you", and plays "the engine". Otherwise teams go by their letters. */
typedef struct {
    const char *throws, *ask_toss, *ask_throw, *chance, *wins;
} wording;

static const wording YOU = {"play.you-throw", "play.ask-toss", "play.ask-your-throw", "play.chance",
                            "play.won"},
                     ENGINE = {"play.engine-throws", NULL, "play.ask-engine-throw",
                               "play.team-chance", "play.lost"},
                     TEAM = {"play.team-throws", "play.ask-team-toss", "play.ask-team-throw",
                             "play.team-chance", "play.team-wins"};

static bool is_person(const sitting *play, yut_team team) {
    return play->game.header.players[team] == YUT_PLAYER_HUMAN;
}

static const wording *words_for(const sitting *play, yut_team team) {
    if (is_person(play, YUT_TEAM_A) == is_person(play, YUT_TEAM_B)) return &TEAM;
    return is_person(play, team) ? &YOU : &ENGINE;
}

static const yut_position *now(const sitting *play) {
    return yut_game_position(play->game.history);
}

static size_t length_of(const sitting *play) {
    return yut_game_length(play->game.history);
}

static void toss_sticks(sitting *play) {
    yut_team team = yut_position_turn(now(play));
    unsigned flat_sides;
    yut_throw thrown;
    require_ok(yut_game_toss(play->game.history, &thrown, &flat_sides));
    putchar('\n');
    draw_sticks(flat_sides, TEXT(words_for(play, team)->throws, yut_throw_name(language, thrown),
                                 team_name(team)));
}

static void make_move(sitting *play, const yut_move *move) {
    require_ok(yut_game_play(play->game.history, move));
    printf("\n%zu. %s.\n", moves_among(play->game.history, length_of(play)),
           MOVE_TEXT(yut_position_rules(now(play)), move));
    draw_position(now(play), move);
}

static void give_hint(const sitting *play) {
    yut_team turn = yut_position_turn(now(play));
    plans best =
        yut_position_throw_due(now(play)) ? (plans){0} : rank_plans(&play->source, now(play));
    for (size_t i = 0; i < best.count; i++)
        print_plan(yut_position_rules(now(play)), &best.list[i].plan,
                   print_lead(TEXT(i ? "play.hint-other" : "play.hint-best",
                                   PERCENT(&play->source, best.list[i].win))));
    if (best.count) return;
    double win = chance_of(&play->source, now(play));
    if (words_for(play, turn) == &ENGINE)
        SAY(YOU.chance, PERCENT(&play->source, 1 - win));
    else
        SAY(words_for(play, turn)->chance, PERCENT(&play->source, win), team_name(turn));
}

static bool was_entered(const sitting *play, size_t index) {
    const yut_event *event = yut_game_event(play->game.history, index);
    if (event->is_move) return is_person(play, event->move.team);
    return play->real_sticks || index + 1 == play->typed_up_to || event->move.thrown == YUT_NAK;
}

/* A forced move would only be played again, and without a bank a move goes with its throw. */
static bool goes_with_the_last(const sitting *play, size_t index) {
    const yut_position *position = yut_game_position_after(play->game.history, index);
    size_t moves = yut_position_moves(position, NULL, 0);
    return moves == 1 || (moves && !yut_rules_has(yut_position_rules(position), YUT_RULE_BANK));
}

static void undo(sitting *play) {
    size_t kept = length_of(play);
    while (kept && !was_entered(play, kept - 1)) kept--;
    if (!kept) {
        SAY("play.nothing-to-undo");
        return;
    }
    for (kept--; kept && goes_with_the_last(play, kept);) kept--;
    require_ok(yut_game_rewind(play->game.history, kept));
    play->typed_up_to = 0;
    printf("\n%s\n", TEXT("play.undone", NUMBER(moves_among(play->game.history, kept) + 1)));
    draw_position(now(play), NULL);
}

static void obey(sitting *play, const reply *said, phrase expected) {
    if (said->kind == SAID_HINT)
        give_hint(play);
    else if (said->kind == SAID_UNDO)
        undo(play);
    else if (said->kind == SAID_QUIT)
        play->has_quit = true;
    else
        print_phrase(stdout, expected, "\n");
}

/* All of them or none, so they are tried on a copy first. */
static void enter_throws(sitting *play, const char *text) {
    yut_throw throws[LINE_ROOM];
    yut_position *copy;
    size_t count = 0;
    input trial = typed_input("", text), in = typed_input("", text);
    require_ok(yut_position_copy(now(play), &copy));
    yut_reader_set_rules(in.reader, yut_position_rules(copy));
    if (yut_read_throws_into(trial.reader, copy) == YUT_OK)
        require_ok(yut_read_throws(in.reader, throws, COUNT_OF(throws), &count));
    else
        SAY("play.not-entered", CAUSE_TEXT(&trial));
    for (size_t i = 0; i < count; i++) require_ok(yut_game_throw(play->game.history, throws[i]));
    if (count) play->typed_up_to = length_of(play);
    yut_position_free(copy);
    close_input(&trial);
    close_input(&in);
}

static void ask_for_throw(sitting *play) {
    yut_team team = yut_position_turn(now(play));
    const wording *words = words_for(play, team);
    const char *bank = BANK_TEXT(now(play));
    putchar('\n');
    if (*bank) SAY("board.bank", team_name(team), bank);
    reply said =
        ask(PHRASE(play->real_sticks ? words->ask_throw : words->ask_toss, team_name(team)));
    if (said.kind == SAID_OTHER)
        enter_throws(play, said.text);
    else if (said.kind == SAID_NOTHING && !play->real_sticks)
        toss_sticks(play);
    else
        obey(play, &said, PHRASE("play.expected-throw"));
}

/* The moves are listed in the board's order, so the list gives no hint. */
static void ask_for_move(sitting *play, const yut_move *moves, size_t count) {
    putchar('\n');
    draw_choices(now(play), moves, count);
    for (size_t i = 0; i < count; i++)
        printf("  <%zu> %s.\n", i + 1, MOVE_TEXT(yut_position_rules(now(play)), &moves[i]));
    for (size_t length = length_of(play); length_of(play) == length && !play->has_quit;) {
        reply said = ask(PHRASE("play.ask-move", NUMBER(count)));
        if (said.kind == SAID_NOTHING) said = (reply){SAID_NUMBER, .number = 1};
        if (said.kind == SAID_NUMBER && (size_t)said.number <= count)
            make_move(play, &moves[said.number - 1]);
        else
            obey(play, &said, PHRASE("play.expected-move", NUMBER(count)));
    }
}

static void take_step(sitting *play) {
    yut_move moves[YUT_MAX_MOVES];
    size_t count = yut_position_moves(now(play), moves, YUT_MAX_MOVES);
    yut_team team = yut_position_turn(now(play));
    if (!count) {
        (is_person(play, team) || play->real_sticks ? ask_for_throw : toss_sticks)(play);
    } else if (count > 1 && is_person(play, team)) {
        ask_for_move(play, moves, count);
    } else {
        if (count > 1)
            require_sound(&play->source,
                          yut_choose(play->source.odds, now(play), play->game.header.players[team],
                                     play->game.header.seed, moves));
        make_move(play, moves);
    }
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
        size_t length = length_of(play);
        yut_team winner;
        if (!yut_position_over(now(play), &winner))
            take_step(play);
        else if (result_stands(play, winner))
            return;
        if (play->file.claim.path && length_of(play) != length)
            save_record(&play->file, play->game.history);
    }
}
