add_library(gomoku_computer STATIC
    forced_win.cpp
    manners.cpp
    player.cpp
    player_openings.cpp
    position.cpp
    prospect.cpp
    search.cpp
    shape.cpp
    tactics.cpp)
target_link_libraries(gomoku_computer PUBLIC gomoku::rules)
# Unoptimised, a level would not get through its nodes in the time it is given, and tests that play it would crawl.
if(NOT MSVC)
    target_compile_options(gomoku_computer PRIVATE -O2)
endif()
