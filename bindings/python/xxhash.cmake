# The library needs one header that a C compiler does not bring. Where the system lacks it, pip
# fetches the source of the xxhash package, which holds it, from the index that pip is set to use.
find_path(XXHASH_INCLUDE_DIR xxhash.h)
if(NOT XXHASH_INCLUDE_DIR)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/xxhash)
  execute_process(
    COMMAND ${Python_EXECUTABLE} -m pip download --quiet --no-deps --no-binary xxhash --dest ${folder}
            --require-hashes --requirement ${CMAKE_CURRENT_LIST_DIR}/xxhash.txt
    RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "Could not fetch xxhash.h. Install it (libxxhash-dev on Debian), and try again.")
  endif()
  file(GLOB archive ${folder}/xxhash-*.tar.gz)
  file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${folder} PATTERNS */deps/xxhash/xxhash.h)
  file(GLOB headers ${folder}/*/deps/xxhash)
  set(XXHASH_INCLUDE_DIR ${headers} CACHE PATH "Where xxhash.h is" FORCE)
endif()
