# Gives the targets yut::yut (shared) and yut::yut_static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/yut-targets.cmake")
