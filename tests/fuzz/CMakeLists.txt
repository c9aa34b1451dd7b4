if(NOT YUT_FUZZERS)
  return()
endif()

# The readers again, this time with the coverage that guides the fuzzer.
file(GLOB readers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/text/*.c)
list(FILTER readers EXCLUDE REGEX "messages_")
add_library(fuzzed_readers OBJECT ${readers})
target_compile_options(fuzzed_readers PUBLIC -fsanitize=fuzzer-no-link)
target_link_libraries(fuzzed_readers PUBLIC yut_test_support)

file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE fuzzed_readers)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_test(NAME ${name} COMMAND ${name} -runs=50000 -seed=1 -max_len=256 -verbosity=0
           -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict -seed_inputs=${PROJECT_SOURCE_DIR}/examples/sample.in,${PROJECT_SOURCE_DIR}/examples/game.txt)
  set_tests_properties(${name} PROPERTIES LABELS fuzz)
endforeach()
