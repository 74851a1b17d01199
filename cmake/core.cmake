# The library that a shipped game links.

lol_add_library(lol_core runtime/core)
add_library(lol::core ALIAS lol_core)
set_target_properties(lol_core PROPERTIES OUTPUT_NAME lol EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_features(lol_core PUBLIC c_std_11)
target_include_directories(lol_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/runtime/core>"
                                           "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/lol>")
_lol_optimise_by_default(lol_core)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # Position-independent code would otherwise inline none of the library's functions into each other.
  target_compile_options(lol_core PRIVATE -fno-semantic-interposition)
endif()

# What hosts and generated code include. The other headers are the library's own.
file(GLOB LOL_CORE_HEADERS CONFIGURE_DEPENDS runtime/core/lol*.h)
