find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(yut_test_support STATIC ${support_sources})
target_include_directories(yut_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(yut_test_support PUBLIC yut_static yut_internal m)
if(YUT_SANITIZE OR WIN32)
  target_compile_definitions(yut_test_support PUBLIC FEWER_CASES)
endif()
target_include_directories(yut_test_support SYSTEM PUBLIC ${XXHASH_INCLUDE_DIR})

# A cmocka program for each test_*.c in a folder. Further arguments are libraries to link.
function(yut_add_c_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${ARGN} yut_test_support dependency::cmocka)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS unit)
  endforeach()
endfunction()

if(WIN32)
  set(program "YUT=${CMAKE_CURRENT_SOURCE_DIR}/windows/yut;YUT_EXE=$<TARGET_FILE:yut>")
else()
  set(program "YUT=$<TARGET_FILE:yut>")
endif()

# A unittest run for each test_*.py in a folder. They import support/program.py to run yut.
function(yut_add_python_tests folder label)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/test_*.py)
  foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME ${label}_${name} COMMAND ${Python3_EXECUTABLE} -B -m unittest -v ${name}
             WORKING_DIRECTORY ${folder})
    set_tests_properties(${label}_${name} PROPERTIES LABELS ${label}
      ENVIRONMENT "${program};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support")
  endforeach()
endfunction()

foreach(name library game)
  add_executable(example_${name} ${PROJECT_SOURCE_DIR}/examples/${name}.c)
  target_link_libraries(example_${name} PRIVATE yut_static)
  add_test(NAME example_${name} COMMAND example_${name})
endforeach()

yut_add_c_tests(${CMAKE_CURRENT_SOURCE_DIR}/unit)
if(WIN32)
  add_subdirectory(release)
  add_subdirectory(windows)
  return()
endif()
yut_add_python_tests(${CMAKE_CURRENT_SOURCE_DIR}/cli cli)
yut_add_python_tests(${CMAKE_CURRENT_SOURCE_DIR}/install install)

# Areas with needs of their own bring a CMakeLists.txt.
file(GLOB areas CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER areas EXCLUDE REGEX "/windows/CMakeLists.txt$")
foreach(area ${areas})
  get_filename_component(folder ${area} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
