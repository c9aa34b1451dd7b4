# The judge but for its running of programs, for "Test my solution". bindings/js/CMakeLists.txt
# includes this.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/app/judge/*.c)
list(FILTER sources EXCLUDE REGEX "/app/judge/run/")
add_module(judge exports.c ${sources} ${root}/app/system/list.c)
# The module has one thread, and clang 14 links thread-local variables only with shared memory.
target_compile_definitions(judge PRIVATE _Thread_local=)
target_include_directories(judge PRIVATE ${root}/app)
