add_executable(fit fit.c model.c samples.c)
target_link_libraries(fit PRIVATE yut_internal yut_static m)

# Fitting takes many minutes even with the widest vectors, and runs only where it is built.
# Below AVX-512, GCC clips in vectors only if arithmetic cannot trap.
include(CheckCCompilerFlag)
check_c_compiler_flag(-march=native YUT_HAS_MARCH_NATIVE)
target_compile_options(fit PRIVATE -ffp-contract=fast -fno-math-errno -fno-trapping-math
    $<$<BOOL:${YUT_HAS_MARCH_NATIVE}>:-march=native>)
