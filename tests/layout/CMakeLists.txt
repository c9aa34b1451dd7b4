# The shape of the source itself.
yut_add_python_tests(${CMAKE_CURRENT_SOURCE_DIR} layout)
