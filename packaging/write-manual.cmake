# Writes the manual page to OUTPUT, with the rule sets and keys that the program YUT lists.
execute_process(COMMAND ${YUT} rules --list --lang en OUTPUT_VARIABLE words COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "([^\t\n]+)\t" ".TP\n.B \\1\n" RULE_WORDS "${words}")
string(STRIP "${RULE_WORDS}" RULE_WORDS)
configure_file(${CMAKE_CURRENT_LIST_DIR}/yut.1.in ${OUTPUT} @ONLY)
file(TOUCH ${OUTPUT})
