# The judge but for its running of programs, for "Test my solution". bindings/js/CMakeLists.txt
# includes this.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/app/judge/*.c)
list(FILTER sources EXCLUDE REGEX "/app/judge/run/")
add_module(judge pasted.c report.c running.c ${sources} ${root}/app/system/list.c)
# The module has one thread, and clang 14 links thread-local variables only with shared memory.
target_compile_definitions(judge PRIVATE _Thread_local=)
target_include_directories(judge PRIVATE ${root}/app)
# Asyncify lets the module wait for a run, which in a browser ends in a later event.
add_custom_command(TARGET judge POST_BUILD
  COMMAND wasm-opt judge.wasm -o judge.wasm --enable-simd --enable-bulk-memory --enable-sign-ext
    --asyncify --pass-arg=asyncify-imports@page.run -O1)
