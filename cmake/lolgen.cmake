# The VM, the compiler as a library, and lolgen.

lol_add_library(lol_vm runtime/vm)
target_link_libraries(lol_vm PUBLIC lol_core)

# Of the folders in codegen/os, only this system's is built.
if(WIN32)
  set(LOL_OS windows)
  enable_language(RC)
elseif(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  set(LOL_OS wasi)
else()
  set(LOL_OS posix)
endif()
file(GLOB other_systems RELATIVE "${PROJECT_SOURCE_DIR}" codegen/os/*/*.[ch])
list(FILTER other_systems EXCLUDE REGEX "^codegen/os/${LOL_OS}/")
if(LOL_OS STREQUAL "wasi")
  list(FILTER other_systems EXCLUDE REGEX "^codegen/os/posix/(clocks|files|shell).c")
endif()

lol_add_library(lol_codegen codegen EXCLUDE ${other_systems})
# On macOS, _XOPEN_SOURCE alone hides mkdtemp and the fine times of files. MinGW's own printf knows %zu.
target_compile_definitions(lol_codegen PUBLIC _XOPEN_SOURCE=700 $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>
                                              $<$<PLATFORM_ID:Windows>:__USE_MINGW_ANSI_STDIO=1>)
if(LOL_OS STREQUAL "posix")
  find_package(Iconv REQUIRED)
  find_package(Threads REQUIRED)
  target_link_libraries(lol_codegen PRIVATE Iconv::Iconv Threads::Threads ${CMAKE_DL_LIBS})
endif()
target_include_directories(lol_codegen PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(lol_codegen PUBLIC lol_vm)
lol_use_libraries(lol_codegen yaml csv utf8proc json-c expat minizip)
lol_embed(lol_codegen schema "${PROJECT_SOURCE_DIR}/codegen/schema/forms.json")

lol_add_library(lol_common tools/common)
target_link_libraries(lol_common PUBLIC lol_codegen)

lol_add_library(lol_lolgen tools/lolgen EXCLUDE tools/lolgen/main.c)
target_link_libraries(lol_lolgen PUBLIC lol_common)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS tools/lolgen/*)
list(FILTER templates EXCLUDE REGEX "(\\.[ch]|~|/\\.[^/]*)$")
lol_embed(lol_lolgen templates ${templates})

# lol_add_program(<name> <source>...)
function(lol_add_program name)
  add_executable(${name} ${ARGN})
  if(NOT TARGET lol::${name})
    add_executable(lol::${name} ALIAS ${name})
  endif()
  # On these two the main stack cannot be enlarged later, so the most that --max-depth may need is set aside.
  if(WIN32)
    target_sources(${name} PRIVATE tools/windows/programs.rc)
    target_link_options(${name} PRIVATE -static "LINKER:--stack,134217728")
  elseif(APPLE)
    target_link_options(${name} PRIVATE "LINKER:-stack_size,0x8000000")
  endif()
endfunction()

lol_add_program(lolgen tools/lolgen/main.c)
target_link_libraries(lolgen PRIVATE lol_lolgen)
