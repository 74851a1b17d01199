# lol_add_game(<target> SPEC <file.yaml> [GAME <name>] [TESTS] [SHARED])
#
# Makes <target> a static library of the game in a spec. Link it, and include "<game>.h". The build runs lolgen again
# when any file of the spec changes, comes or goes.
#
#   GAME   The game's name, for a spec whose `game:` line CMake cannot read, such as one saved as UTF-16.
#   TESTS  Also builds the spec's examples as the Criterion program <target>_tests, and adds it to CTest.
#   SHARED Also builds <target>_shared, a shared library named after <target> for another language to load. It holds the
#          game and the core, and exports the names of <game>.h and lol.h alone.
#
# The game is position-independent, so it can go into a shared library. It is optimised unless the build type is Debug
# or the host's own flags choose a level.
#
# The target's property LOL_GENERATED_DIR is the folder of the generated files. Set LOL_PLAIN_STATS to compile games
# without cached stats.

cmake_policy(VERSION 3.21)

# With no build type CMake would not optimise at all, and a game would run many times slower.
function(_lol_optimise_by_default target)
  get_target_property(options ${target} COMPILE_OPTIONS)
  if(NOT "${CMAKE_C_FLAGS};${options}" MATCHES "(^|[ ;:])[-/]O")
    set(has_no_type "$<STREQUAL:$<CONFIG>,>")
    target_compile_options(${target} PRIVATE "$<$<AND:${has_no_type},$<C_COMPILER_ID:GNU,Clang,AppleClang>>:-O2>")
    # Unoptimised WebAssembly fills the browser's own stack before the default limit on depth.
    if(EMSCRIPTEN OR CMAKE_SYSTEM_NAME STREQUAL "WASI" OR CMAKE_C_COMPILER_TARGET MATCHES "^wasm")
      target_compile_options(${target} PRIVATE "$<$<CONFIG:Debug>:-O1>")
    endif()
  endif()
endfunction()

# A host that links with --gc-sections then keeps only the functions that it reaches.
function(_lol_let_linker_drop_code target)
  if(CMAKE_C_COMPILER_ID MATCHES "^(GNU|Clang)$" AND NOT MSVC)
    target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
  endif()
endfunction()

# Gives what lolgen calls the files of a game, as c_game_prefix spells it. CMake must know that before lolgen is built.
function(_lol_file_stem game result)
  set(latin "AAAAAAACEEEEIIIIDNOOOOO_OUUUUYTsaaaaaaaceeeeiiiidnooooo_ouuuuyty") # for U+00C0 to U+00FF
  string(HEX "${game}" bytes)
  string(REGEX MATCHALL "[0-7].|[c-f].([89ab].)+" characters "${bytes}")
  set(stem "")
  foreach(character IN LISTS characters)
    string(REGEX MATCHALL ".." bytes "${character}")
    list(POP_FRONT bytes first)
    list(LENGTH bytes more)
    math(EXPR code "0x${first} & (127 >> ${more})")
    foreach(byte IN LISTS bytes)
      math(EXPR code "${code} << 6 | (0x${byte} & 63)")
    endforeach()
    if(code LESS 128)
      string(ASCII ${code} spelt)
    elseif(code GREATER_EQUAL 192 AND code LESS 256)
      math(EXPR position "${code} - 192")
      string(SUBSTRING "${latin}" ${position} 1 spelt)
    else()
      math(EXPR digits "${code}" OUTPUT_FORMAT HEXADECIMAL)
      string(REGEX REPLACE "^0x" "000" digits "${digits}")
      string(REGEX REPLACE "^0*(....+)$" "u\\1" spelt "${digits}")
    endif()
    string(LENGTH "${stem}" length)
    if(length LESS 120)
      string(APPEND stem "${spelt}")
    endif()
  endforeach()
  string(REGEX REPLACE "^([Ll][Oo][Ll](_.*)?)$" "game_\\1" stem "${stem}")
  set(${result} "${stem}" PARENT_SCOPE)
endfunction()

function(_lol_read_game_name spec result)
  set(pattern "game[\"']?[ \t]*:[ \t]*[\"']?([^ \t\r\"'#]+)")
  file(STRINGS "${spec}" line LIMIT_COUNT 1 REGEX "^[\"']?${pattern}" ENCODING UTF-8)
  if(NOT line MATCHES "${pattern}")
    message(FATAL_ERROR "lol_add_game: found no `game:` line in ${spec}. Add one, or pass GAME <name>.")
  endif()
  set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${spec}")
endfunction()

# Builds the examples of a game that lol_add_game made, as the test <target>_tests.
function(_lol_add_game_tests target)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(LOL_CRITERION REQUIRED IMPORTED_TARGET criterion)
  get_target_property(source ${target} LOL_GENERATED_FILES)
  list(FILTER source INCLUDE REGEX "_tests\\.c$")
  list(GET source -1 source)
  set_source_files_properties("${source}" PROPERTIES GENERATED ON)
  add_executable(${target}_tests "${source}")
  add_dependencies(${target}_tests ${target}_sources)
  target_compile_options(${target}_tests PRIVATE $<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
  target_compile_definitions(${target}_tests PRIVATE $<$<BOOL:${LOL_PLAIN_STATS}>:LOL_PLAIN_STATS>)
  target_link_libraries(${target}_tests PRIVATE lol::core PkgConfig::LOL_CRITERION)
  add_test(NAME ${target}_tests COMMAND ${target}_tests)
endfunction()

# The functions that lol.h declares.
function(_lol_public_names result)
  get_target_property(folders lol::core INTERFACE_INCLUDE_DIRECTORIES)
  list(GET folders 0 folder)
  string(REGEX REPLACE "^\\$<BUILD_INTERFACE:(.*)>$" "\\1" folder "${folder}")
  file(READ "${folder}/lol.h" header)
  string(REGEX MATCHALL "\n[a-z][a-z0-9_ ]* \\*?lol_[a-z_]+\\(" lines "${header}")
  list(FILTER lines EXCLUDE REGEX "typedef")
  list(TRANSFORM lines REPLACE ".*[ *](lol_[a-z_]+)\\($" "\\1")
  set(${result} "${lines}" PARENT_SCOPE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/lol.h")
endfunction()

# Makes a shared library take these functions from the static ones that it links, and export nothing else but any names
# that start with `prefix`. On Windows it exports no such others.
function(_lol_export_only target names prefix)
  set(list "${CMAKE_CURRENT_BINARY_DIR}/${target}.exports")
  set(empty "${CMAKE_CURRENT_BINARY_DIR}/${target}.c")
  file(CONFIGURE OUTPUT "${empty}" CONTENT "typedef int a_library_needs_a_source;\n")
  target_sources(${target} PRIVATE "${empty}")
  set(patterns ${names})
  if(prefix AND NOT WIN32)
    list(APPEND patterns "${prefix}*")
  endif()
  if(WIN32)
    list(JOIN patterns "\n" text)
    file(CONFIGURE OUTPUT "${list}.def" CONTENT "EXPORTS\n${text}\n")
    target_sources(${target} PRIVATE "${list}.def")
    return()
  elseif(APPLE)
    list(TRANSFORM names PREPEND "_")
    list(JOIN patterns "\n_" text)
    file(CONFIGURE OUTPUT "${list}" CONTENT "_${text}\n")
    target_link_options(${target} PRIVATE "LINKER:-exported_symbols_list,${list}")
  else()
    list(JOIN patterns ";\n    " text)
    file(CONFIGURE OUTPUT "${list}" CONTENT "{\n  global:\n    ${text};\n  local: *;\n};\n")
    target_link_options(${target} PRIVATE "LINKER:--version-script=${list}" "LINKER:-Bsymbolic")
  endif()
  list(TRANSFORM names PREPEND "LINKER:--undefined=")
  if(APPLE)
    list(TRANSFORM names REPLACE "--undefined=" "-u,")
  endif()
  target_link_options(${target} PRIVATE ${names})
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${list}")
endfunction()

function(_lol_add_shared_game target prefix)
  _lol_public_names(names)
  list(FILTER names EXCLUDE REGEX "^lol_(compile$|build_)")
  add_library(${target}_shared SHARED)
  target_link_libraries(${target}_shared PRIVATE ${target})
  _lol_export_only(${target}_shared "${names};${prefix}_get_game" "${prefix}_")
  set_target_properties(${target}_shared PROPERTIES OUTPUT_NAME ${target} ARCHIVE_OUTPUT_NAME ${target}_shared)
endfunction()

function(lol_add_game target)
  cmake_parse_arguments(PARSE_ARGV 1 argument "TESTS;SHARED" "SPEC;GAME" "")
  if(NOT argument_SPEC OR argument_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Usage: lol_add_game(<target> SPEC <file.yaml> [GAME <name>] [TESTS] [SHARED])")
  endif()
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(NOT "C" IN_LIST languages)
    message(FATAL_ERROR "lol_add_game: a game is C. Add C to the LANGUAGES of project().")
  endif()
  cmake_path(ABSOLUTE_PATH argument_SPEC NORMALIZE OUTPUT_VARIABLE spec)
  if(NOT EXISTS "${spec}")
    message(FATAL_ERROR "lol_add_game: there is no file ${spec}")
  endif()
  set(game "${argument_GAME}")
  if(game STREQUAL "")
    _lol_read_game_name("${spec}" game)
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/lol_games/${target}")
  _lol_file_stem("${game}" prefix)
  set(stem "${folder}/${prefix}")
  set(others "${stem}.h" "${stem}.schema.json" "${stem}_tools.c" "${stem}_tests.c")
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(OUTPUT "${stem}.c" BYPRODUCTS ${others}
    COMMAND lol::lolgen "${spec}" -o "${folder}" --depfile "${folder}.d"
    DEPENDS "${spec}" lol::lolgen
    DEPFILE "${folder}.d"
    COMMENT "Generating ${game} from ${argument_SPEC}" VERBATIM)
  add_custom_target(${target}_sources DEPENDS "${stem}.c")

  add_library(${target} STATIC "${stem}.c")
  add_dependencies(${target} ${target}_sources)
  set_target_properties(${target} PROPERTIES LOL_GENERATED_DIR "${folder}" LOL_GENERATED_FILES "${stem}.c;${others}"
                                             POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>) # or gcc inlines less
  _lol_optimise_by_default(${target})
  _lol_let_linker_drop_code(${target})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
  target_compile_definitions(${target} PRIVATE $<$<BOOL:${LOL_PLAIN_STATS}>:LOL_PLAIN_STATS>)
  target_link_libraries(${target} PUBLIC lol::core)
  if(argument_TESTS)
    _lol_add_game_tests(${target})
  endif()
  if(argument_SHARED)
    _lol_add_shared_game(${target} "${prefix}")
  endif()
endfunction()
