# The library as WebAssembly. build.sh builds this; it is no part of the native build.
cmake_minimum_required(VERSION 3.21)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_SYSROOT /usr CACHE PATH "Where wasi-libc and xxhash.h are installed")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_FLAGS "" CACHE STRING "The native build's CFLAGS do not apply here")
set(CMAKE_EXE_LINKER_FLAGS "" CACHE STRING "Nor do its LDFLAGS")
project(yutnori LANGUAGES C)

set(CMAKE_C_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-O2 -ffp-contract=off -mbulk-memory)

file(GLOB_RECURSE library CONFIGURE_DEPENDS ${root}/src/*.c)
list(FILTER library EXCLUDE REGEX "/base/platform/")
list(APPEND library ${root}/src/base/platform/wasi.c)
set(kernels ${library})
list(FILTER kernels INCLUDE REGEX "_kernel\\.c$")
set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -msimd128)
add_library(library OBJECT ${library})
target_include_directories(library PUBLIC ${root}/include PRIVATE ${root}/src)

# The linker keeps only what a module's exports reach, so only the engine carries the weights.
function(add_module name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_link_libraries(${name} PRIVATE library)
  target_compile_options(${name} PRIVATE -Wall -Wextra -Wshadow -Wvla -Wno-missing-field-initializers)
  # With the stack first, an overflow traps instead of overwriting globals. Under 2 GB, JavaScript
  # never sees a pointer as a negative number.
  target_link_options(${name} PRIVATE -mexec-model=reactor
    LINKER:--stack-first,-z,stack-size=1048576,--max-memory=2147483648,--strip-all
    LINKER:--export=malloc,--export=free)
endfunction()

add_module(core native/host.c native/take.c native/facts.c native/rules.c native/game.c
  native/position.c native/read.c native/check.c native/dice.c)
add_module(engine native/host.c native/take.c native/engine.c)

# The page builds one more module from the same objects.
add_subdirectory(${root}/web/judge judge EXCLUDE_FROM_ALL)
