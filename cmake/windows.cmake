# The toolchain for Windows on x86-64: clang and lld, with Debian's MinGW-w64 headers and libraries.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(triple x86_64-w64-mingw32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET ${triple})
set(CMAKE_RC_COMPILER ${triple}-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# The Universal C Runtime is part of Windows 10. MinGW's default, an older one, lacks C99's printf.
set(CMAKE_C_FLAGS_INIT -D_UCRT)
execute_process(COMMAND ${triple}-gcc -print-file-name= OUTPUT_VARIABLE libgcc_folder
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
foreach(kind EXE SHARED MODULE)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT "-fuse-ld=lld -static -L${libgcc_folder} -lucrt")
endforeach()
