# The judge but for its running of programs, for "Test my solution". bindings/js/CMakeLists.txt
# includes this.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/app/judge/*.c)
list(FILTER sources EXCLUDE REGEX "/app/judge/run/")
add_module(judge name.c ${sources} ${root}/app/system/list.c)
target_include_directories(judge PRIVATE ${root}/app)
