# The compiler as a library, and lolgen.

lol_add_library(lol_codegen codegen)
target_compile_definitions(lol_codegen PUBLIC _XOPEN_SOURCE=700)
target_include_directories(lol_codegen PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(lol_codegen PUBLIC lol_core)
lol_use_libraries(lol_codegen yaml csv utf8proc json-c expat minizip)
lol_embed(lol_codegen schema "${PROJECT_SOURCE_DIR}/codegen/schema/forms.json")

lol_add_library(lol_common tools/common)
target_link_libraries(lol_common PUBLIC lol_codegen)

lol_add_library(lol_lolgen tools/lolgen EXCLUDE tools/lolgen/main.c)
target_link_libraries(lol_lolgen PUBLIC lol_common)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS tools/lolgen/*)
list(FILTER templates EXCLUDE REGEX "(\\.[ch]|~|/\\.[^/]*)$")
lol_embed(lol_lolgen templates ${templates})

add_executable(lolgen tools/lolgen/main.c)
add_executable(lol::lolgen ALIAS lolgen)
target_link_libraries(lolgen PRIVATE lol_lolgen)
