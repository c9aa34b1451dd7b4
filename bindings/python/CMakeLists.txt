# The Python package's C half. pip builds this, as ../../pyproject.toml tells it to.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
include(xxhash.cmake)

file(GLOB sources CONFIGURE_DEPENDS core/*.c)
python_add_library(_core MODULE ${sources})
target_link_libraries(_core PRIVATE yut_system)
set_target_properties(_core PROPERTIES C_VISIBILITY_PRESET hidden SUFFIX .${SKBUILD_SOABI}.so)
# The stable ABI, where Python has one. CMake's own USE_SABI needs a later CMake than the rest does.
if(SKBUILD_SABI_COMPONENT)
  target_compile_definitions(_core PRIVATE Py_LIMITED_API=0x030B0000)
endif()
# Keeps the library's functions private, so that another libyut in the process cannot replace them.
target_link_options(_core PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
install(TARGETS _core DESTINATION yutnori COMPONENT python)
