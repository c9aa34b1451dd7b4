# A model in place of a running program.
add_library(yut_stand_in STATIC stand_in.c)
target_link_libraries(yut_stand_in PUBLIC yut_examiner)

yut_add_c_tests(${CMAKE_CURRENT_SOURCE_DIR} yut_stand_in)
get_directory_property(c_tests TESTS)
set_tests_properties(${c_tests} PROPERTIES LABELS judge)

yut_add_python_tests(${CMAKE_CURRENT_SOURCE_DIR} judge)

# The longest start first, so that no core is left idle at the end.
set_tests_properties(test_diagnosis judge_test_solutions judge_test_sources PROPERTIES COST 100)
