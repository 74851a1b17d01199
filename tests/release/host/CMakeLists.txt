cmake_minimum_required(VERSION 3.21)
project(host C)

find_package(lol 1 REQUIRED)

lol_add_game(arena SPEC spec/game.yaml)
add_executable(host host.c)
target_link_libraries(host PRIVATE arena)
