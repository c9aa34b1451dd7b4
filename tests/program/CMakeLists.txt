# Parts of the program that its command line cannot reach.
yut_add_c_tests(${CMAKE_CURRENT_SOURCE_DIR} yut_system)

# Saving again, as on a system that cannot make a file with no name.
add_executable(test_saving_named test_saving.c ${PROJECT_SOURCE_DIR}/app/system/posix/draft.c)
target_compile_definitions(test_saving_named PRIVATE OWN_DESCRIPTORS="/missing")
target_link_libraries(test_saving_named PRIVATE yut_system yut_test_support dependency::cmocka)
add_test(NAME test_saving_named COMMAND test_saving_named)
