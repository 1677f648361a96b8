add_library(gomoku_rules STATIC
    board.cpp
    clock.cpp
    five.cpp
    game.cpp
    match.cpp
    match_record.cpp
    match_time.cpp
    offer.cpp
    opening.cpp
    opening_steps.cpp
    point.cpp
    renju.cpp
    rules.cpp
    symmetry.cpp)
add_library(gomoku::rules ALIAS gomoku_rules)
target_include_directories(gomoku_rules PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_features(gomoku_rules PUBLIC cxx_std_20)
set_target_properties(gomoku_rules PROPERTIES POSITION_INDEPENDENT_CODE ON)
