cmake_minimum_required(VERSION 3.21)
project(delve C)

find_package(lol 1 REQUIRED)

lol_add_game(delve_rules SPEC spec/game.yaml)
add_executable(delve delve.c)
target_link_libraries(delve PRIVATE delve_rules lol::compiler)
