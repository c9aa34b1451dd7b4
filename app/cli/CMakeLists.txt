find_package(PkgConfig REQUIRED)
pkg_check_modules(PROGRAM_LIBRARIES REQUIRED IMPORTED_TARGET jansson libutf8proc)

# Everything but main, so that the judge's tests can link it too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(yut_cli STATIC ${sources})
target_link_libraries(yut_cli PUBLIC yut_static yut_system yut_judge PkgConfig::PROGRAM_LIBRARIES m)

add_executable(yut main.c)
target_link_libraries(yut PRIVATE yut_cli)
set_target_properties(yut PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
