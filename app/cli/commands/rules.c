/* yut rules: the choices that make a rule set, and what one rule set chooses. */
#include "cli/render/rules.h"
#include "cli/commands/commands.h"
#include "cli/io/arguments.h"
#include "cli/io/input.h"

int rules_command(int argc, char **argv) {
    bool lists = false;
    const char *option = NULL;
    const option_spec specs[] = {{"rules", .value = &option}, {"list", .flag = &lists}, {0}};
    arguments given = parse_arguments(argc, argv, specs);
    refuse_together(lists && option, "--list", "--rules");
    limit_operands(&given, lists || option ? 0 : 1);
    if (lists)
        list_rule_words();
    else
        show_rule_choices(rules_option(option ? option : given.operands[0], yut_rules_common()));
    return EXIT_ANSWERED;
}
