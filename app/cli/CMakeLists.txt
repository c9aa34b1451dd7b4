# Everything but main, so that the judge's tests can link it too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(yut_cli STATIC ${sources})
target_link_libraries(yut_cli PUBLIC yut_static yut_system yut_judge dependency::jansson
                                     dependency::libutf8proc m)

add_executable(yut main.c)
target_link_libraries(yut PRIVATE yut_cli)
set_target_properties(yut PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
