include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/yut)
install(TARGETS yut_shared yut_static EXPORT yut)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/yut TYPE INCLUDE)
install(EXPORT yut NAMESPACE yut:: FILE yut-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(yut-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES yut-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/yut-config-version.cmake
        DESTINATION ${package_folder})

# The .pc file finds the rest from its own folder, since `cmake --install --prefix` may move it.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(yut.pc.in yut.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/yut.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(YUT_PROGRAM)
  install(TARGETS yut)
  # The manual page asks the program for the rules. A cross build cannot, and leaves that to `yut rules`.
  set(manual ${PROJECT_BINARY_DIR}/yut.1)
  if(CMAKE_CROSSCOMPILING)
    configure_file(yut.1.in ${manual} @ONLY)
  else()
    add_custom_command(OUTPUT ${manual} DEPENDS yut yut.1.in write-manual.cmake VERBATIM
      COMMAND ${CMAKE_COMMAND} -DYUT=$<TARGET_FILE:yut> -DOUTPUT=${manual}
              -P ${CMAKE_CURRENT_SOURCE_DIR}/write-manual.cmake)
    add_custom_target(manual ALL DEPENDS ${manual})
  endif()
  install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES yut.bash RENAME yut DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh looks in the first under /usr/local and in the second under /usr.
  install(FILES yut.zsh RENAME _yut DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  install(FILES yut.zsh RENAME _yut DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.ko.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The yut project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
