# lol_embed(<target> <group> <file>...) compiles the bytes of some files into a target, again whenever one changes.
#
# Each file becomes a `struct embedded_file` (see codegen/base/embedded.h) named after the file, without its folder:
#
#     extern const struct embedded_file embedded_replay_js;       /* tools/lolrun/pages/replay.js */
#     fwrite(embedded_replay_js.text, 1, embedded_replay_js.length, stream);
#
# The group lists them all, with NULL at the end:
#
#     extern const struct embedded_file *const embedded_pages[];
#
# The build embeds every .html, .css and .js file under tools/lolrun/ (the group `pages`), every file under tools/lolgen/
# that is not .c or .h (`templates`), and the headers of the core (`core_headers`).

function(lol_embed target group)
  set(output "${PROJECT_BINARY_DIR}/embedded/${group}.c")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write-embedded.cmake")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DGROUP=${group}" "-DFILES=${ARGN}" -P "${script}"
    DEPENDS ${ARGN} "${script}"
    COMMENT "Embedding ${group}" VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()

# lol_embed_spec(<target> <group> <spec>) does the same for a spec and all that it includes, with the main file first.
# Each is named by its path from the top of the project, as memory_reader wants.
function(lol_embed_spec target group spec)
  set(output "${PROJECT_BINARY_DIR}/embedded/${group}.c")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write-embedded.cmake")
  file(RELATIVE_PATH spec "${PROJECT_SOURCE_DIR}" "${spec}")
  get_target_property(generated ${target} LOL_GENERATED_FILES)
  list(GET generated 0 code) # it holds a hash of the spec's files, so it changes whenever they do
  add_custom_command(OUTPUT "${output}"
    COMMAND lol::lolgen --check "${spec}" --manifest "${output}.list"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DGROUP=${group}" "-DMANIFEST=${output}.list" -P "${script}"
    DEPENDS "${code}" "${script}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    COMMENT "Embedding ${spec}" VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
endfunction()
