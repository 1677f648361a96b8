add_library(gomoku_tournament STATIC
    bracket.cpp
    csv.cpp
    sheet.cpp
    standings.cpp
    table.cpp
    tiebreaks.cpp
    trf_lines.cpp
    trf_player.cpp
    trf_reader.cpp
    trf_writer.cpp)
add_library(gomoku::tournament ALIAS gomoku_tournament)
target_link_libraries(gomoku_tournament PUBLIC gomoku::rules PRIVATE gomoku_record)

if(NOT GOMOKU_BUILD_SERVER)
    return()
endif()

find_path(LEMON_INCLUDE_DIR lemon/matching.h REQUIRED)
find_library(LEMON_LIBRARY NAMES liblemon.a lemon REQUIRED) # Only a constant comes from it, so rather the static one.

# LEMON's headers use members of std::allocator that C++20 removed.
add_library(gomoku_matching STATIC matching.cpp)
set_target_properties(gomoku_matching PROPERTIES CXX_STANDARD 17)
target_include_directories(gomoku_matching PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(gomoku_matching SYSTEM PRIVATE ${LEMON_INCLUDE_DIR})
target_link_libraries(gomoku_matching PRIVATE ${LEMON_LIBRARY})

add_library(gomoku_pairing STATIC
    arena.cpp
    knockout.cpp
    openers.cpp
    pairing.cpp
    round_robin.cpp
    swiss.cpp
    swiss_costs.cpp)
add_library(gomoku::pairing ALIAS gomoku_pairing)
target_link_libraries(gomoku_pairing PUBLIC gomoku::tournament PRIVATE gomoku_matching)
