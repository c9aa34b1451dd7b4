# Prints app/judge/suite/stored.c: see scripts/make-suites.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(make_suites ${sources})
target_link_libraries(make_suites PRIVATE yut_examiner)
