# The CMake package: the targets lol::core, lol::compiler, lol::shared and lol::lolgen, and the function lol_add_game.

include("${CMAKE_CURRENT_LIST_DIR}/lol-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/lol-add-game.cmake")
