# Every test, as CTest runs it.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
pkg_check_modules(LOL_CRITERION REQUIRED IMPORTED_TARGET criterion)

# The unit tests. Each unit/specs/<game>.yaml is compiled into them, with its header and its <game>_tools.
set(LOL_UNIT_TESTS "*" CACHE STRING "The files of tests/unit to build: a pattern for what comes before _test.c")
file(GLOB unit_sources CONFIGURE_DEPENDS "unit/${LOL_UNIT_TESTS}_test.c")
file(GLOB unit_helpers CONFIGURE_DEPENDS unit/*.[ch])
list(FILTER unit_helpers EXCLUDE REGEX "_test\\.c$")
add_executable(unit_tests ${unit_sources} ${unit_helpers} ../codegen/spec.h)
set_target_properties(unit_tests PROPERTIES LINKER_LANGUAGE C)
target_compile_options(unit_tests PRIVATE -O0)
target_compile_definitions(unit_tests PRIVATE "LOL_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
target_link_libraries(unit_tests PRIVATE lol_commands lol_codegen lol_built_in PkgConfig::LOL_CRITERION)
add_test(NAME unit_tests COMMAND unit_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

file(GLOB unit_specs CONFIGURE_DEPENDS unit/specs/*.yaml)
foreach(spec IN LISTS unit_specs)
  cmake_path(GET spec STEM game)
  lol_add_game_with_tools(unit_${game} "${spec}" ${game})
  target_link_libraries(unit_tests PRIVATE unit_${game})
endforeach()
