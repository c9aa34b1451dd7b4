/* What the program does when a double click starts it, with no command. */
#ifndef YUT_CLI_GAMES_OFFER_H
#define YUT_CLI_GAMES_OFFER_H

/* Offers games until the player quits, and returns the exit status. */
int offer_games(void);

#endif
