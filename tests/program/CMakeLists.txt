# Parts of the program that its command line cannot reach.
yut_add_c_tests(${CMAKE_CURRENT_SOURCE_DIR} yut_system)
