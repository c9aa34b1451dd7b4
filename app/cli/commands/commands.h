/* Each command gets its own name as argv[0], and returns the exit status. */
#ifndef YUT_CLI_COMMANDS_COMMANDS_H
#define YUT_CLI_COMMANDS_COMMANDS_H

typedef int command_fn(int argc, char **argv);

command_fn check_command;
command_fn dice_command;
command_fn board_command;
command_fn rules_command;
command_fn odds_command;
command_fn solve_command;
command_fn play_command;
command_fn review_command;
command_fn match_command;
command_fn judge_command;
command_fn gen_command;

#endif
