# The install rules, the pkg-config file, the CMake package and the .deb.

include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/lol")

install(TARGETS lol_core lolgen EXPORT lol)
if(TARGET lol_compiler)
  install(TARGETS lol_compiler EXPORT lol)
  install(TARGETS lol_shared EXPORT lol LIBRARY NAMELINK_SKIP)
endif()
if(LOL_BUILD_LOLRUN)
  install(TARGETS lolrun)
endif()
install(FILES ${LOL_CORE_HEADERS} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/lol")
install(FILES README.md LICENSE TYPE DOC OPTIONAL)
install(DIRECTORY docs TYPE DOC OPTIONAL)
install(DIRECTORY spec DESTINATION "${CMAKE_INSTALL_DATADIR}/lol" OPTIONAL)

install(EXPORT lol NAMESPACE lol:: FILE lol-targets.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(lol-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/lol-config.cmake cmake/lol-add-game.cmake "${PROJECT_BINARY_DIR}/lol-config-version.cmake"
        DESTINATION "${package_folder}")

# Paths in lol.pc start from the file itself, so that it is right under any --prefix, and after a move.
foreach(kind IN ITEMS BINDIR LIBDIR INCLUDEDIR)
  file(RELATIVE_PATH relative_${kind} "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_${kind}}")
endforeach()
configure_file(cmake/lol.pc.in lol.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/lol.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
if(TARGET lol_compiler)
  set(needs ${LOL_COMPILER_NEEDS})
  foreach(folder IN LISTS CMAKE_C_IMPLICIT_LINK_DIRECTORIES) # what the linker finds by itself needs no path
    list(TRANSFORM needs REPLACE "^${folder}/lib([^/]+)\\.so$" "-l\\1")
  endforeach()
  list(JOIN needs " " compiler_needs)
  configure_file(cmake/lol-compiler.pc.in lol-compiler.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/lol-compiler.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The lol project" CACHE STRING "The maintainer that the .deb names")
  if(NOT CPACK_PACKAGE_CONTACT MATCHES "@")
    set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_CONTACT} <nobody@lol.invalid>") # Debian wants an address
  endif()
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "rules engine for games")
  set(CPACK_PACKAGE_DESCRIPTION "Designers declare a game's classes and items in YAML. lolgen compiles them
to C, a small library runs them, and lolrun plays and balances them from
scripts.")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/cmake/triggers")
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/cmake/triggers")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc | c-compiler, libc6-dev | libc-dev")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, libcriterion-dev")
  include(CPack)

  # Debian's policy asks every package for these two files.
  install(FILES LICENSE TYPE DOC RENAME copyright)
  find_program(LOL_GZIP gzip)
  if(LOL_GZIP)
    string(TIMESTAMP packaged_at "%a, %d %b %Y %H:%M:%S +0000" UTC)
    configure_file(cmake/changelog.in changelog @ONLY)
    execute_process(COMMAND "${LOL_GZIP}" -9nf changelog WORKING_DIRECTORY "${PROJECT_BINARY_DIR}")
    install(FILES "${PROJECT_BINARY_DIR}/changelog.gz" TYPE DOC)
  endif()
endif()
