# All that the program and the Python package ask of the operating system. It returns errors, and
# neither prints nor exits.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(yut_system STATIC ${sources})
target_include_directories(yut_system PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(yut_system PUBLIC yut_static)
set_target_properties(yut_system PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
