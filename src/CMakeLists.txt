include(CheckCSourceCompiles)
if(NOT WIN32)
  find_package(Threads REQUIRED)
  set(system_libraries Threads::Threads m)
endif()
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/base/platform/")
list(APPEND sources base/platform/$<IF:$<PLATFORM_ID:Windows>,windows,posix>.c)
set(kernels ${sources})
list(FILTER kernels INCLUDE REGEX "_kernel\\.c$")

# The library's private headers, for its own parts and for the tests.
add_library(yut_internal INTERFACE)
target_include_directories(yut_internal INTERFACE ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})

set(objects)
function(yut_add_objects name)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PRIVATE yut_internal)
  target_include_directories(${name} SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
  # Fused multiply-adds round differently, and every instruction set must give the same table.
  target_compile_options(${name} PRIVATE -ffp-contract=off)
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
  set(objects ${objects} $<TARGET_OBJECTS:${name}> PARENT_SCOPE)
endfunction()

yut_add_objects(yut_portable ${sources})
# The compiler knows its target, which under -m32 or in a cross build is not the system's processor.
check_c_source_compiles("#ifndef __x86_64__\n#error\n#endif\nint main(void) { return 0; }" YUT_FOR_X86_64)
if(YUT_FOR_X86_64)
  target_compile_definitions(yut_internal INTERFACE YUT_X86_KERNELS)
  yut_add_objects(yut_avx2 ${kernels})
  target_compile_options(yut_avx2 PRIVATE -DKERNEL_VARIANT=avx2 -mavx2)
  yut_add_objects(yut_avx512 ${kernels})
  target_compile_options(yut_avx512 PRIVATE -DKERNEL_VARIANT=avx512 -mavx512f -mavx512bw -mavx512dq -mavx512vl
                                            ${YUT_MORE_AVX512_FLAGS})
endif()

# Sanitizers would slow every estimate tenfold. The tests run the network's portable variant under
# them, and compare the others with it.
if(YUT_SANITIZE)
  set(is_wide "$<NOT:$<STREQUAL:$<TARGET_PROPERTY:NAME>,yut_portable>>")
  set_source_files_properties(odds/estimate/network_kernel.c PROPERTIES
                              COMPILE_OPTIONS "$<${is_wide}:-fno-sanitize=all>;$<${is_wide}:-O2>")
endif()

add_library(yut_static STATIC ${objects})
add_library(yut_shared SHARED ${objects})
foreach(library yut_static yut_shared)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${library} PRIVATE ${system_libraries})
  set_target_properties(${library} PROPERTIES OUTPUT_NAME yut ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                              LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
set_target_properties(yut_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1 EXPORT_NAME yut)
