# The judge's models of mistakes, for "Test my solution". bindings/js/CMakeLists.txt includes this.
file(GLOB models CONFIGURE_DEPENDS ${root}/app/judge/models/*.c ${root}/app/judge/fit/*.c)
add_module(judge name.c ${models})
target_include_directories(judge PRIVATE ${root}/app ${root}/src)
