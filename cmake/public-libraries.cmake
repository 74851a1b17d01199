# The two libraries that hold the compiler: lol::compiler for a C host, and the shared library for other languages.
# Neither shows a name but those of lol.h. The compiler's own are plain words, which a host may be using too.

set_target_properties(lol_vm lol_codegen PROPERTIES POSITION_INDEPENDENT_CODE ON)
foreach(target IN ITEMS lol_vm lol_codegen)
  target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  _lol_optimise_by_default(${target})
endforeach()

_lol_public_names(public_names)
set(compiler_names ${public_names})
list(FILTER compiler_names INCLUDE REGEX "^lol_(compile$|build_)")

# ---- lol::shared ----

add_library(lol_shared SHARED)
add_library(lol::shared ALIAS lol_shared)
target_link_libraries(lol_shared PRIVATE lol_codegen)
target_include_directories(lol_shared INTERFACE "$<TARGET_PROPERTY:lol_core,INTERFACE_INCLUDE_DIRECTORIES>")
_lol_export_only(lol_shared "${public_names}" "")

# It has a folder of its own, and is installed with no liblol.so, so that -llol still finds the static core.
set(folder "${PROJECT_BINARY_DIR}/shared")
set_target_properties(lol_shared PROPERTIES
  OUTPUT_NAME lol EXPORT_NAME shared VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY "${folder}" RUNTIME_OUTPUT_DIRECTORY "${folder}" ARCHIVE_OUTPUT_DIRECTORY "${folder}")

# ---- lol::compiler ----
# One object, linked from the compiler, the VM and any library that was built from source, with its other names hidden.

set(archives lol_codegen lol_vm)
set(LOL_COMPILER_NEEDS "") # the system's libraries, as a linker takes them
get_target_property(libraries lol_codegen LINK_LIBRARIES)
list(FILTER libraries INCLUDE REGEX "^lol_library_")
foreach(library IN LISTS libraries)
  get_target_property(location ${library} IMPORTED_LOCATION)
  get_target_property(more ${library} INTERFACE_LINK_LIBRARIES)
  if(NOT location)
    list(APPEND archives ${library})
    continue()
  endif()
  cmake_path(GET location PARENT_PATH folder)
  cmake_path(GET location STEM name)
  if(folder IN_LIST CMAKE_C_IMPLICIT_LINK_DIRECTORIES AND name MATCHES "^lib(.+)")
    set(location -l${CMAKE_MATCH_1})
  endif()
  list(APPEND LOL_COMPILER_NEEDS "${location}")
  if(more)
    list(APPEND LOL_COMPILER_NEEDS -l${more})
  endif()
endforeach()
if(LOL_OS STREQUAL "posix" AND NOT Iconv_IS_BUILT_IN)
  list(APPEND LOL_COMPILER_NEEDS ${Iconv_LIBRARIES})
endif()

set(object "${PROJECT_BINARY_DIR}/lol_compiler${CMAKE_C_OUTPUT_EXTENSION}")
list(TRANSFORM archives REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE files)
if(APPLE)
  list(TRANSFORM compiler_names REPLACE ".+" "-Wl,-u,_\\0,-exported_symbol,_\\0" OUTPUT_VARIABLE wanted)
  set(hide "")
else()
  list(TRANSFORM compiler_names PREPEND "-Wl,-u," OUTPUT_VARIABLE wanted)
  list(TRANSFORM compiler_names PREPEND "--keep-global-symbol=" OUTPUT_VARIABLE kept)
  set(hide COMMAND "${CMAKE_OBJCOPY}" ${kept} "${object}")
endif()
add_custom_command(OUTPUT "${object}"
  COMMAND "${CMAKE_C_COMPILER}" -r -nostdlib ${wanted} ${files} -o "${object}"
  ${hide}
  DEPENDS ${archives}
  COMMENT "Linking the compiler for hosts" VERBATIM)

add_library(lol_compiler STATIC "${object}")
add_library(lol::compiler ALIAS lol_compiler)
set_target_properties(lol_compiler PROPERTIES LINKER_LANGUAGE C EXPORT_NAME compiler)
target_link_libraries(lol_compiler INTERFACE lol_core ${LOL_COMPILER_NEEDS})

# A host that builds lol from git makes these only if it links them.
if(NOT LOL_INSTALL)
  set_target_properties(lol_shared lol_compiler PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
