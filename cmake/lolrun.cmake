# lolrun, with each spec/<game>/game.yaml built in.

lol_add_library(lol_commands tools/lolrun EXCLUDE tools/lolrun/main.c)
target_link_libraries(lol_commands PUBLIC lol_common m)

# Without libedit, the prompt has no history and no completion.
if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(LOL_EDIT QUIET IMPORTED_TARGET libedit)
endif()
if(LOL_EDIT_FOUND)
  target_compile_definitions(lol_commands PRIVATE LOL_HAS_LIBEDIT)
  target_link_libraries(lol_commands PRIVATE PkgConfig::LOL_EDIT)
endif()

file(GLOB_RECURSE pages CONFIGURE_DEPENDS tools/lolrun/*.html tools/lolrun/*.css tools/lolrun/*.js)
lol_embed(lol_commands pages ${pages})
lol_embed(lol_commands core_headers ${LOL_CORE_HEADERS})

# lol_add_game_with_files(<target> <spec> <game>): a game with its spec as the group
# <game>_files. Only lolrun and the tests use that.
function(lol_add_game_with_files target spec game)
  lol_add_game(${target} SPEC "${spec}" GAME ${game})
  lol_embed_spec(${target} ${game}_files "${spec}")
endfunction()

list(TRANSFORM LOL_GAMES REPLACE "^(.+)$" "spec/\\1/game.yaml" OUTPUT_VARIABLE patterns)
set(specs "")
if(patterns)
  file(GLOB specs CONFIGURE_DEPENDS ${patterns})
endif()
set(LOL_BUILT_IN_GAMES "")
add_custom_target(generated ALL)
foreach(spec IN LISTS specs)
  cmake_path(GET spec PARENT_PATH game)
  cmake_path(GET game FILENAME game)
  list(APPEND LOL_BUILT_IN_GAMES ${game})
  lol_add_game_with_files(game_${game} "${spec}" ${game})

  # generated/ is a copy for readers. Only what differs is written, so a clean checkout stays untouched.
  get_target_property(files game_${game} LOL_GENERATED_FILES)
  add_custom_target(generated_${game}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_SOURCE_DIR}/generated/${game}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${files} "${PROJECT_SOURCE_DIR}/generated/${game}"
    COMMENT "Updating generated/${game}" VERBATIM)
  add_dependencies(generated_${game} game_${game}_sources)
  add_dependencies(generated generated_${game})

  string(APPEND declarations "extern const lol_game ${game}_game;\n"
                             "extern const struct embedded_file *const embedded_${game}_files[];\n")
  string(APPEND entries "    {&${game}_game, embedded_${game}_files},\n")
endforeach()
configure_file(cmake/built-in-games.c.in built_in_games.c @ONLY)

add_library(lol_built_in STATIC "${PROJECT_BINARY_DIR}/built_in_games.c")
list(TRANSFORM LOL_BUILT_IN_GAMES PREPEND game_ OUTPUT_VARIABLE game_targets)
target_link_libraries(lol_built_in PUBLIC lol_codegen ${game_targets})

# A game that --spec loads calls the core in lolrun, so all of the core is linked in and exported.
lol_add_program(lolrun tools/lolrun/main.c $<TARGET_OBJECTS:lol_core>)
if(LOL_OS STREQUAL "posix")
  set_target_properties(lolrun PROPERTIES ENABLE_EXPORTS ON)
endif()
target_link_libraries(lolrun PRIVATE lol_commands lol_built_in)
if(NOT CMAKE_CROSSCOMPILING)
  add_dependencies(lolrun lolgen)
endif()
