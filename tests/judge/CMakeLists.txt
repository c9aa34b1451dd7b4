# The judge without its command line, for programs that bring a subject of their own.
file(GLOB judge_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cli/judge/*.c
     ${PROJECT_SOURCE_DIR}/cli/messages/*.c)
foreach(part arguments draw explain input output progress)
  list(APPEND judge_sources ${PROJECT_SOURCE_DIR}/cli/${part}.c)
endforeach()
pkg_check_modules(JUDGE_LIBRARIES REQUIRED IMPORTED_TARGET jansson libutf8proc)
add_library(yut_judge STATIC ${judge_sources} stand_in.c)
target_include_directories(yut_judge PUBLIC ${PROJECT_SOURCE_DIR}/cli)
target_link_libraries(yut_judge PUBLIC yut_mistakes PkgConfig::JUDGE_LIBRARIES)

yut_add_c_tests(${CMAKE_CURRENT_SOURCE_DIR} yut_judge)
get_directory_property(c_tests TESTS)
set_tests_properties(${c_tests} PROPERTIES LABELS judge)
yut_add_python_tests(${CMAKE_CURRENT_SOURCE_DIR} judge)
