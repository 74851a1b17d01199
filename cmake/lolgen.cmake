# The front end that both programs share, and the generator.

find_package(PkgConfig REQUIRED)
pkg_check_modules(LOL_YAML REQUIRED IMPORTED_TARGET yaml-0.1)
find_library(LOL_CSV_LIBRARY csv REQUIRED)
find_path(LOL_CSV_INCLUDE_DIR csv.h REQUIRED)

lol_add_library(lol_lang runtime/lang)
target_compile_definitions(lol_lang PUBLIC _XOPEN_SOURCE=700)
target_include_directories(lol_lang PUBLIC runtime PRIVATE "${LOL_CSV_INCLUDE_DIR}")
target_link_libraries(lol_lang PUBLIC lol_core PRIVATE "${LOL_CSV_LIBRARY}")

lol_add_library(lol_codegen codegen EXCLUDE codegen/main.c)
target_include_directories(lol_codegen PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(lol_codegen PUBLIC lol_lang PkgConfig::LOL_YAML)

file(GLOB_RECURSE templates CONFIGURE_DEPENDS codegen/*)
list(FILTER templates EXCLUDE REGEX "(\\.[ch]|~|/\\.[^/]*)$")
lol_embed(lol_codegen templates ${templates})

add_executable(lolgen codegen/main.c)
add_executable(lol::lolgen ALIAS lolgen)
target_link_libraries(lolgen PRIVATE lol_codegen)
