# The Python package's C half. pip builds this, as ../../pyproject.toml tells it to.
set(YUT_WINDOWS_PYTHON "" CACHE PATH "Where Windows' Python is, for a cross build")

file(GLOB sources CONFIGURE_DEPENDS core/*.c)
if(YUT_WINDOWS_PYTHON)
  add_library(_core MODULE ${sources})
  target_include_directories(_core SYSTEM PRIVATE ${YUT_WINDOWS_PYTHON}/include)
  target_compile_definitions(_core PRIVATE MS_WIN64)
  target_link_libraries(_core PRIVATE ${YUT_WINDOWS_PYTHON}/libs/python3.lib)
  set_target_properties(_core PROPERTIES PREFIX "" SUFFIX .pyd)
else()
  find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
  include(xxhash.cmake)
  python_add_library(_core MODULE ${sources})
  set_target_properties(_core PROPERTIES SUFFIX .${SKBUILD_SOABI}.so)
endif()
target_link_libraries(_core PRIVATE yut_system)
set_target_properties(_core PROPERTIES C_VISIBILITY_PRESET hidden)
# The stable ABI, where Python has one. CMake's own USE_SABI needs a later CMake than the rest does.
if(SKBUILD_SABI_COMPONENT)
  target_compile_definitions(_core PRIVATE Py_LIMITED_API=0x030B0000)
endif()
# Keeps the library's functions private, so that another libyut in the process cannot replace them.
target_link_options(_core PRIVATE
  $<$<PLATFORM_ID:Linux>:-Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map>)
install(TARGETS _core DESTINATION yutnori COMPONENT python)
