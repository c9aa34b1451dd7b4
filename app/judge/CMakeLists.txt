# Wrong rules and wrong solvers, and their fitting to a program's answers. This part needs only
# libyut and the C standard library, so it also builds for WebAssembly. It is never installed.
file(GLOB model_sources CONFIGURE_DEPENDS models/*.c fit/*.c)
add_library(yut_models STATIC ${model_sources})
target_include_directories(yut_models PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(yut_models PUBLIC yut_static yut_internal)

# Running a program, examining it and reporting. It speaks through the command line's output.
file(GLOB sources CONFIGURE_DEPENDS run/*.c examine/*.c report/*.c)
add_library(yut_judge STATIC ${sources})
target_link_libraries(yut_judge PUBLIC yut_models yut_cli)
