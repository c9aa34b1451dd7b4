# The trainer compiles the parts of the library that it needs, so it builds without any weights.
set(library ${PROJECT_SOURCE_DIR}/src)
file(GLOB sources CONFIGURE_DEPENDS *.c ${library}/base/*.c ${library}/rules/*.c)
list(APPEND sources ${library}/base/platform/posix.c)
foreach(name graph inputs network network_kernel)
  list(APPEND sources ${library}/odds/estimate/${name}.c)
endforeach()
add_executable(train ${sources})
target_include_directories(train PRIVATE ${PROJECT_SOURCE_DIR}/include ${library})
find_package(Threads REQUIRED)
target_link_libraries(train PRIVATE Threads::Threads m)

# Training takes long even with the widest vectors, and runs only where it is built. Below AVX-512,
# GCC clips in vectors only if arithmetic cannot trap.
target_compile_options(train PRIVATE -ffp-contract=fast -fno-math-errno -fno-trapping-math)
include(CheckCCompilerFlag)
check_c_compiler_flag("-march=native -mprefer-vector-width=512" YUT_HAS_NATIVE_VECTORS)
if(YUT_HAS_NATIVE_VECTORS)
  target_compile_options(train PRIVATE -march=native -mprefer-vector-width=512)
endif()
