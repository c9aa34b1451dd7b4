# What files made with a release rely on. Nothing here may change, except by adding.
yut_add_c_tests(${CMAKE_CURRENT_SOURCE_DIR})
yut_add_python_tests(${CMAKE_CURRENT_SOURCE_DIR} release)
