# What only Windows has, and yut.exe as a whole. scripts/test-windows runs these under Wine.
yut_add_c_tests(${CMAKE_CURRENT_SOURCE_DIR} yut_system)
yut_add_python_tests(${CMAKE_CURRENT_SOURCE_DIR} windows)
