cmake_minimum_required(VERSION 3.21)
project(host C)

if(LOL_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(lol GIT_REPOSITORY "${LOL_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(lol)
else()
  find_package(lol 1 REQUIRED)
endif()

lol_add_game(arena SPEC spec/game.yaml)
add_executable(host host.c)
target_link_libraries(host PRIVATE arena)
