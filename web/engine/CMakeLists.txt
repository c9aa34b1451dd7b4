# The library and its glue as WebAssembly. scripts/page builds this; it is no part of the native build.
cmake_minimum_required(VERSION 3.21)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_SYSROOT /usr CACHE PATH "Where wasi-libc and xxhash.h are installed")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_FLAGS "" CACHE STRING "The native build's CFLAGS do not apply here")
set(CMAKE_EXE_LINKER_FLAGS "" CACHE STRING "Nor do its LDFLAGS")
project(yut_page LANGUAGES C)

set(CMAKE_C_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)

set(parts base rules check dice odds game text)
list(TRANSFORM parts REPLACE ".+" "${root}/src/\\0/*.c")
file(GLOB library CONFIGURE_DEPENDS ${parts})
file(GLOB glue CONFIGURE_DEPENDS *.c)
set(kernels ${library})
list(FILTER kernels INCLUDE REGEX "_kernel\\.c$")

add_executable(engine ${library} ${glue})
set_target_properties(engine PROPERTIES SUFFIX .wasm)
target_include_directories(engine PRIVATE ${root}/include)
target_compile_definitions(engine PRIVATE _GNU_SOURCE)
target_compile_options(engine PRIVATE -O2 -ffp-contract=off -mbulk-memory)
set_source_files_properties(${library} PROPERTIES INCLUDE_DIRECTORIES ${root}/src)
set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -msimd128)
set_source_files_properties(${glue} PROPERTIES COMPILE_OPTIONS "-Wall;-Wextra;-Wshadow;-Wvla")
# With the stack first, an overflow traps instead of overwriting globals. Under 2 GB, JavaScript
# never sees a pointer as a negative number.
target_link_options(engine PRIVATE -mexec-model=reactor
  LINKER:--stack-first,-z,stack-size=1048576,--max-memory=2147483648,--strip-all
  LINKER:--export=malloc,--export=free)
