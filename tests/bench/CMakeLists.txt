find_package(benchmark REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)

add_executable(fill-store fill_store.cpp)
target_link_libraries(fill-store PRIVATE gomoku_store)

add_executable(archive-bench archive_bench.cpp)
target_link_libraries(archive-bench PRIVATE gomoku_store)

add_executable(fouls-bench fouls_bench.cpp)
target_link_libraries(fouls-bench PRIVATE gomoku::rules benchmark::benchmark nlohmann_json::nlohmann_json)

add_executable(tournament-bench tournament_bench.cpp)
target_link_libraries(tournament-bench PRIVATE gomoku::pairing benchmark::benchmark)

add_executable(load
    load/accounts.cpp
    load/analysis.cpp
    load/client.cpp
    load/flood.cpp
    load/floods.cpp
    load/hall.cpp
    load/main.cpp
    load/onlooker.cpp
    load/scaling.cpp
    load/scenarios.cpp
    load/server_under_load.cpp
    load/table.cpp
    load/tournament.cpp)
target_link_libraries(load PRIVATE gomoku_computer gomoku_proto Boost::headers)
target_compile_definitions(load PRIVATE GOMOKU_SERVER_PROGRAM="$<TARGET_FILE:gomoku-server>"
                                        GOMOKU_FILL_STORE_PROGRAM="$<TARGET_FILE:fill-store>")
add_dependencies(load gomoku-server fill-store)
add_test(NAME Load.ChecksAFewGamesAcrossARestart COMMAND load smoke)
add_test(NAME Load.AsksForAFewProfilesAndLogsIn COMMAND load few-accounts)
add_test(NAME Load.PlaysASmallTournament COMMAND load small-tournament)
set_tests_properties(Load.ChecksAFewGamesAcrossARestart Load.AsksForAFewProfilesAndLogsIn Load.PlaysASmallTournament
                     PROPERTIES LABELS programs COST 50)

add_executable(chains-bench chains_bench.cpp)
target_link_libraries(chains-bench PRIVATE gomoku_analysis gomoku_record nlohmann_json::nlohmann_json)
