/* Asks whom to play, and starts `yut play`. */
#include "cli/games/offer.h"

#include "cli/commands/commands.h"
#include "cli/games/prompt.h"

#include <stdlib.h>

static const yut_player OPPONENTS[] = {YUT_PLAYER_EASY, YUT_PLAYER_MEDIUM, YUT_PLAYER_HARD,
                                       YUT_PLAYER_BEST, YUT_PLAYER_HUMAN};

static bool has_quit;

/* The window would close on an error before anyone could read it. */
static void keep_window_open(void) {
    char byte;
    if (has_quit) return;
    print_phrase(stderr, PHRASE("offer.close"), " ");
    read_available(stdin, &byte, 1);
}

static void play_against(yut_player opponent) {
    char *name = formatted("%s", yut_player_name(opponent));
    play_command(3, (char *[]){(char[]){"play"}, (char[]){"--b"}, name, NULL});
    free(name);
}

int offer_games(void) {
    atexit(keep_window_open);
    SAY("offer.welcome");
    while (!has_quit) {
        SAY("offer.opponents");
        reply said = ask(PHRASE("offer.ask"));
        int choice = said.kind == SAID_NOTHING ? 1 : said.kind == SAID_NUMBER ? said.number : 0;
        if (choice >= 1 && choice <= (int)COUNT_OF(OPPONENTS)) play_against(OPPONENTS[choice - 1]);
        has_quit = said.kind == SAID_QUIT;
    }
    return EXIT_ANSWERED;
}
