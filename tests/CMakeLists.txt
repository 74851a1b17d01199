# Every test, as CTest runs it.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
pkg_check_modules(LOL_CRITERION REQUIRED IMPORTED_TARGET criterion)

# What unit tests and fuzz targets link: all but the two main.c, with the built-in games and those of unit/specs/.
add_library(under_test INTERFACE)
target_link_libraries(under_test INTERFACE lol_commands lol_codegen lol_built_in)
target_compile_definitions(under_test INTERFACE "LOL_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
file(GLOB specs CONFIGURE_DEPENDS unit/specs/*.yaml)
foreach(spec IN LISTS specs)
  cmake_path(GET spec STEM game)
  lol_add_game_with_files(unit_${game} "${spec}" ${game})
  target_link_libraries(under_test INTERFACE unit_${game})
endforeach()

# ---- Criterion: the unit tests, and the examples of each game and each whole spec among the cases ----

set(LOL_UNIT_TESTS "*" CACHE STRING "The files of tests/unit to build: a pattern for what comes before _test.c")
file(GLOB unit_sources CONFIGURE_DEPENDS "unit/${LOL_UNIT_TESTS}_test.c")
file(GLOB unit_helpers CONFIGURE_DEPENDS unit/*.c)
list(FILTER unit_helpers EXCLUDE REGEX "_test\\.c$")
add_executable(unit_tests ${unit_sources} ${unit_helpers})
target_compile_options(unit_tests PRIVATE -O0)
target_link_libraries(unit_tests PRIVATE under_test PkgConfig::LOL_CRITERION)
add_test(NAME unit_tests COMMAND unit_tests WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

foreach(game IN LISTS LOL_BUILT_IN_GAMES)
  _lol_add_game_tests(game_${game})
endforeach()

file(GLOB specs CONFIGURE_DEPENDS cases/specs/*.yaml cases/tables/*.yaml)
foreach(spec IN LISTS specs)
  cmake_path(GET spec STEM name)
  file(STRINGS "${spec}" error_marks REGEX "# (error|fails):")
  if(NOT error_marks)
    lol_add_game(case_${name} SPEC "${spec}" TESTS)
    set_target_properties(case_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()

get_directory_property(criterion_tests TESTS)
set_tests_properties(${criterion_tests} PROPERTIES FAIL_REGULAR_EXPRESSION "Tested: 0 ")

# The example game, which commands/test_delve.py plays.
lol_add_game(delve_rules SPEC "${PROJECT_SOURCE_DIR}/docs/example/delve/spec/game.yaml" TESTS)
add_executable(delve "${PROJECT_SOURCE_DIR}/docs/example/delve/delve.c")
target_link_libraries(delve PRIVATE delve_rules lol::compiler)

# The host that fuzz/random_specs.py runs. Like lolrun, it lends the core to the games that it loads.
add_executable(random_player fuzz/player/player.c $<TARGET_OBJECTS:lol_core>)
set_target_properties(random_player PROPERTIES ENABLE_EXPORTS ON)
target_link_libraries(random_player PRIVATE lol_common)

# ---- Python: the file cases, the battles, the manual, and the programs from end to end ----

# Debian installs its modules for its own Python, which need not be the first on the PATH.
set(python "${Python3_EXECUTABLE}")
execute_process(COMMAND "${python}" -c "import jsonschema, yaml" RESULT_VARIABLE lacks_modules ERROR_QUIET)
if(lacks_modules AND EXISTS /usr/bin/python3)
  set(python /usr/bin/python3)
endif()

function(add_python_test name)
  add_test(NAME ${name} COMMAND "${python}" -B ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endfunction()

add_python_test(cases tests/commands/cases.py tests/cases)
file(GLOB battles CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ../spec/*/battles/*.lol)
add_python_test(battles tests/commands/cases.py ${battles})
add_python_test(manual tests/commands/manual.py)

file(GLOB scripts CONFIGURE_DEPENDS commands/test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_python_test(${name} -m unittest discover --start-directory tests/commands --pattern ${name}.py)
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "Ran 0 tests")
endforeach()

# The longest start first, so that no core waits at the end.
set_tests_properties(test_random_specs unit_tests test_release test_guide test_spec_cache PROPERTIES COST 100)

# Without these options, Criterion passes a test that leaks or has undefined behaviour.
get_directory_property(all_tests TESTS)
set(environment "LOL_BUILD=${PROJECT_BINARY_DIR}" "LOL_SANITIZE=${LOL_SANITIZE}" ASAN_OPTIONS=abort_on_error=1
                UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1:print_stacktrace=1 TSAN_OPTIONS=halt_on_error=1
                "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/known-leaks.txt'")
if(LOL_SANITIZE)
  # Criterion 2.4 leaks a timer of its own when tests with different timeouts run at once.
  list(APPEND environment CRITERION_JOBS=1)
endif()
set_tests_properties(${all_tests} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)

# ---- libFuzzer: fuzz/<name>.c becomes fuzz_<name>, and the target `fuzzers` builds them all ----

if(LOL_FUZZ)
  add_custom_target(fuzzers)
  file(GLOB sources CONFIGURE_DEPENDS fuzz/*.c)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(fuzz_${name} "${source}")
    target_link_libraries(fuzz_${name} PRIVATE under_test)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
  endforeach()
endif()

# ---- The C that scripts build on their own. This gives clang-tidy its flags, and the compiler a look at it. ----

file(GLOB other_programs CONFIGURE_DEPENDS bench/*/*.c fuzz/*.c platforms/*.c)
lol_add_game(example_game SPEC "${PROJECT_SOURCE_DIR}/docs/example/spec/game.yaml")
lol_add_game(duel_game SPEC bench/duel/game.yaml)
lol_add_game(hosting_game SPEC bench/hosting/game.yaml)
lol_add_game(deep_game SPEC platforms/deep.yaml)
set_target_properties(example_game duel_game hosting_game deep_game PROPERTIES EXCLUDE_FROM_ALL ON)
add_library(other_programs OBJECT EXCLUDE_FROM_ALL ${other_programs})
target_link_libraries(other_programs PRIVATE under_test duel_game hosting_game deep_game)

# These include the arena.h of the manual's example, and not that of the built-in game.
file(GLOB example_hosts CONFIGURE_DEPENDS release/host/*.c ../docs/example/*.c)
add_library(example_hosts OBJECT EXCLUDE_FROM_ALL ${example_hosts})
target_link_libraries(example_hosts PRIVATE example_game game_liga game_middle_earth game_war)
add_dependencies(other_programs example_hosts)
