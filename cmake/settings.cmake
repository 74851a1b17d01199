# How the project's own code is compiled. None of it reaches the targets of a project that includes this one.

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  # -O3 takes much longer over a game, and lolrun --spec uses -O2 as well.
  string(REPLACE "-O3" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${LOL_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

if(LOL_SANITIZE)
  add_compile_options(-fsanitize=${LOL_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${LOL_SANITIZE})
endif()
if(LOL_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

# lol_add_library(<name> <folder> [EXCLUDE <file>...]): a static library of the C files in a folder, at any depth.
function(lol_add_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 argument "" "" EXCLUDE)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${folder}/*.[ch]")
  list(REMOVE_ITEM sources ${argument_EXCLUDE})
  add_library(${name} STATIC ${sources})
endfunction()
