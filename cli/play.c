/* yut play */
#include "advice.h"
#include "arguments.h"
#include "commands.h"
#include "draw.h"
#include "prompt.h"
#include "review.h"

#include <time.h>
#include <unistd.h>

typedef struct {
    odds_source source;
    yut_game *game;
    yut_team player;
    uint64_t seed;
    bool real_sticks; /* every throw is typed, the engine's too */
    bool throw_was_typed, has_quit;
} match;

static const yut_position *position_of(const match *play) {
    return yut_game_position(play->game);
}

static size_t turns_played(const match *play) {
    size_t count;
    yut_game_turns(play->game, &count);
    return count;
}

static bool is_players_turn(const match *play) {
    return yut_position_turn(position_of(play)) == play->player;
}

static bool move_is_due(const match *play) {
    return yut_position_moves(position_of(play), NULL, 0) > 0;
}

static void toss_sticks(match *play) {
    const yut_odds *odds = play->source.odds;
    unsigned flat_sides;
    yut_throw thrown = yut_toss(yut_odds_rules(odds), yut_odds_flat(odds), play->seed,
                                turns_played(play), &flat_sides);
    putchar('\n');
    draw_sticks(flat_sides, TEXT(is_players_turn(play) ? "play.you-throw" : "play.engine-throws",
                                 yut_throw_name(language, thrown)));
    require_ok(yut_game_throw(play->game, thrown));
}

static void make_move(match *play, const yut_move *move) {
    require_sound(&play->source, yut_game_play(play->game, move));
    play->throw_was_typed = false;
    printf("\n%zu. %s.\n", turns_played(play), MOVE_TEXT(yut_rules_standard(), move));
    draw_position(position_of(play), move);
}

static void give_hint(const match *play) {
    choices ranked = rank_moves(&play->source, position_of(play));
    for (size_t i = 0; i < ranked.count; i++)
        SAY(i ? "play.hint-other" : "play.hint-best", PERCENT(&play->source, ranked.list[i].win),
            MOVE_TEXT(yut_rules_standard(), &ranked.list[i].move));
    if (ranked.count) return;
    double win = chance_of(&play->source, position_of(play));
    SAY("play.chance", PERCENT(&play->source, is_players_turn(play) ? win : 1 - win));
}

/* Goes back to the last throw that the player typed or asked for. */
static void undo(match *play) {
    size_t count;
    const yut_turn *turns = yut_game_turns(play->game, &count);
    if (!play->throw_was_typed) {
        while (count && !play->real_sticks && turns[count - 1].played.move.team != play->player)
            count--;
        if (!count) {
            SAY("play.nothing-to-undo");
            return;
        }
        count--;
    }
    require_ok(yut_game_rewind(play->game, count));
    play->throw_was_typed = false;
    printf("\n%s\n", TEXT("play.undone", NUMBER(count + 1)));
    draw_position(position_of(play), NULL);
}

static void obey(match *play, reply said, phrase expected) {
    if (said.kind == SAID_HINT)
        give_hint(play);
    else if (said.kind == SAID_UNDO)
        undo(play);
    else if (said.kind == SAID_QUIT)
        play->has_quit = true;
    else
        print_phrase(stdout, expected, "\n");
}

static void ask_for_throw(match *play) {
    const char *prompt = !play->real_sticks      ? "play.ask-toss"
                         : is_players_turn(play) ? "play.ask-your-throw"
                                                 : "play.ask-engine-throw";
    putchar('\n');
    reply said = ask(PHRASE(prompt));
    if (said.kind == SAID_THROW) {
        require_ok(yut_game_throw(play->game, said.thrown));
        play->throw_was_typed = true;
    } else if (said.kind == SAID_NOTHING && !play->real_sticks) {
        toss_sticks(play);
    } else {
        obey(play, said, PHRASE("play.expected-throw"));
    }
}

/* The moves are listed in the board's order, so the list gives no hint. */
static void ask_for_move(match *play) {
    yut_move moves[YUT_MAX_MOVES];
    size_t count = yut_position_moves(position_of(play), moves, YUT_MAX_MOVES),
           turn = turns_played(play);
    if (count == 1) {
        make_move(play, &moves[0]);
        return;
    }
    putchar('\n');
    draw_choices(position_of(play), moves, count);
    for (size_t i = 0; i < count; i++)
        printf("  <%zu> %s.\n", i + 1, MOVE_TEXT(yut_rules_standard(), &moves[i]));
    while (turns_played(play) == turn && move_is_due(play) && !play->has_quit) {
        reply said = ask(PHRASE("play.ask-move", NUMBER(count)));
        if (said.kind == SAID_NOTHING) said = (reply){SAID_NUMBER, .number = 1};
        if (said.kind == SAID_NUMBER && said.number >= 1 && (size_t)said.number <= count)
            make_move(play, &moves[said.number - 1]);
        else
            obey(play, said, PHRASE("play.expected-move", NUMBER(count)));
    }
}

static void take_step(match *play) {
    if (!move_is_due(play)) {
        (is_players_turn(play) || play->real_sticks ? ask_for_throw : toss_sticks)(play);
    } else if (is_players_turn(play)) {
        ask_for_move(play);
    } else {
        choices ranked = rank_moves(&play->source, position_of(play));
        make_move(play, &ranked.list[0].move);
    }
}

static void run_match(match *play) {
    yut_team winner;
    SAY("play.welcome", team_name(play->player), NUMBER(yut_odds_pieces(play->source.odds)));
    if (!play->real_sticks) SAY("play.seed", NUMBER(play->seed));
    SAY("play.commands");
    SAY("board.key");
    draw_position(position_of(play), NULL);
    while (!yut_position_over(position_of(play), &winner) && !play->has_quit) take_step(play);
    if (!play->has_quit) printf("\n%s\n", TEXT(winner == play->player ? "play.won" : "play.lost"));
    if (turns_played(play)) show_review(&play->source, play->game, play->player);
}

int play_command(int argc, char **argv) {
    match play = {.seed = ((uint64_t)time(NULL) * 1009 + (uint64_t)getpid()) % 1000000};
    const char *pieces = NULL, *seed = NULL, *table = NULL, *flat = NULL;
    bool second = false;
    const option_spec specs[] = {{"pieces", .value = &pieces},
                                 {"seed", .value = &seed},
                                 {"table", .value = &table},
                                 {"flat", .value = &flat},
                                 {"second", .flag = &second},
                                 {"real-sticks", .flag = &play.real_sticks},
                                 {0}};
    arguments given = parse_arguments(argc, argv, specs);
    limit_operands(&given, 0);
    refuse_together(seed && play.real_sticks, "--seed", "--real-sticks");
    if (seed) play.seed = whole_option("--seed", seed, 0, UINT64_MAX);
    int count = pieces  ? (int)whole_option("--pieces", pieces, 1, YUT_MAX_PIECES)
                : table ? 0
                        : YUT_MAX_PIECES;
    odds_request game =
        read_odds_options((odds_options){.table = table, .flat = flat}, given.options);
    if (!count) count = game.pieces;
    play.player = second ? YUT_TEAM_B : YUT_TEAM_A;
    play.source = open_odds(&game, count);
    require_ok(yut_game_new(play.source.odds, &play.game));
    run_match(&play);
    yut_game_free(play.game);
    close_odds(&play.source);
    return EXIT_ANSWERED;
}
