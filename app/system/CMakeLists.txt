# All that the program and the Python package ask of the operating system. It returns errors, and
# neither prints nor exits. The headers here are the same everywhere, and a folder implements them.
if(WIN32)
  file(GLOB sources CONFIGURE_DEPENDS *.c windows/*.c windows/process/*.c)
else()
  file(GLOB sources CONFIGURE_DEPENDS *.c posix/*.c posix/process/*.c)
  list(APPEND sources posix/kernel/$<IF:$<PLATFORM_ID:Darwin>,macos,linux>.c)
endif()
add_library(yut_system STATIC ${sources})
target_include_directories(yut_system PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(yut_system PUBLIC yut_static PRIVATE $<$<PLATFORM_ID:Windows>:ntdll>)
set_target_properties(yut_system PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
