find_package(PkgConfig REQUIRED)
pkg_check_modules(PROGRAM_LIBRARIES REQUIRED IMPORTED_TARGET jansson libutf8proc)

file(GLOB sources CONFIGURE_DEPENDS *.c messages/*.c judge/*.c)
add_executable(yut ${sources})
target_link_libraries(yut PRIVATE yut_static yut_mistakes PkgConfig::PROGRAM_LIBRARIES m)
set_target_properties(yut PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
