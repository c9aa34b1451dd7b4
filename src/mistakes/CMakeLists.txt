# Wrong rules and wrong solvers, for the judge. No part of libyut, and never installed.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(yut_mistakes STATIC ${sources})
target_link_libraries(yut_mistakes PUBLIC yut_static yut_internal)

# Prints stored.c: see scripts/make-suites.
file(GLOB tool_sources CONFIGURE_DEPENDS tool/*.c)
add_executable(make_suites ${tool_sources})
target_link_libraries(make_suites PRIVATE yut_mistakes)
if(NOT YUT_TESTS)
  set_target_properties(make_suites PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
