add_executable(tournament-tests
    arena_test.cpp
    csv_test.cpp
    knockout_test.cpp
    pairing_test.cpp
    round_robin_test.cpp
    standings_test.cpp
    swiss_test.cpp
    trf_test.cpp)
target_link_libraries(tournament-tests PRIVATE gomoku::pairing test_main)
gomoku_add_tests(tournament-tests unit 1)
