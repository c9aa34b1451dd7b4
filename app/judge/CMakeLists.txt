# Choosing inputs, shrinking a failure and explaining it. This part needs only libyut and the C
# standard library, so it also builds for WebAssembly. It is never installed.
file(GLOB_RECURSE portable CONFIGURE_DEPENDS *.c)
file(GLOB running CONFIGURE_DEPENDS run/*.c)
list(REMOVE_ITEM portable ${running})
add_library(yut_examiner STATIC ${portable})
target_link_libraries(yut_examiner PUBLIC yut_system m)

# Building and running real programs.
add_library(yut_judge STATIC ${running})
target_link_libraries(yut_judge PUBLIC yut_examiner PRIVATE dependency::libutf8proc)
