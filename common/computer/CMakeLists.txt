add_library(gomoku_computer STATIC
    deep/deep_search.cpp
    deep/deep_search_moves.cpp
    deep/deep_search_tree.cpp
    deep/deep_thought.cpp
    deep/intuition.cpp
    deep/weights.cpp
    forced_win.cpp
    manners.cpp
    pattern.cpp
    player.cpp
    player_openings.cpp
    position.cpp
    prospect.cpp
    search.cpp
    shape.cpp
    tactics.cpp)
# As one file, so that the search's small functions are inlined.
set_target_properties(gomoku_computer PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(gomoku_computer PUBLIC gomoku::rules)
# Unoptimised, a level would not get through its nodes in the time it is given, and tests that play it would crawl.
if(NOT MSVC)
    target_compile_options(gomoku_computer PRIVATE -O2)
endif()
