# The library that a shipped game links.

lol_add_library(lol_core runtime/core)
add_library(lol::core ALIAS lol_core)
set_target_properties(lol_core PROPERTIES OUTPUT_NAME lol EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_features(lol_core PUBLIC c_std_11)
target_include_directories(lol_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/core>"
                                           "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/lol>")
_lol_optimise_by_default(lol_core)
_lol_let_linker_drop_code(lol_core)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # Position-independent code would otherwise inline none of the library's functions into each other.
  target_compile_options(lol_core PRIVATE -fno-semantic-interposition)
endif()

# WebAssembly's stack is 64 KiB unless the link asks for more, and nothing guards its end. This is room for the default
# limit on depth. It goes first in memory, so that a host which raises the limit gets a trap and not a corrupt heap.
if(CMAKE_EXE_LINKER_FLAGS MATCHES "stack-size|STACK_SIZE")
  # The host has chosen.
elseif(EMSCRIPTEN)
  target_link_options(lol_core INTERFACE "-sSTACK_SIZE=4194304")
elseif(CMAKE_SYSTEM_NAME STREQUAL "WASI" OR CMAKE_C_COMPILER_TARGET MATCHES "^wasm")
  target_link_options(lol_core INTERFACE "LINKER:-z,stack-size=4194304" "LINKER:--stack-first")
endif()

# What hosts and generated code include. The other headers are the library's own.
file(GLOB LOL_CORE_HEADERS CONFIGURE_DEPENDS runtime/core/lol*.h)
