add_executable(simulation
    clock_check.cpp
    clock_model.cpp
    cluster/cluster_run.cpp
    cluster/machine.cpp
    cluster/robot.cpp
    cluster/shared_database.cpp
    delay_check.cpp
    main.cpp
    person.cpp
    play.cpp
    room_check.cpp
    room_script.cpp
    simulation.cpp
    themes.cpp
    tournaments/answer_check.cpp
    tournaments/board_check.cpp
    tournaments/chronicle.cpp
    tournaments/directing.cpp
    tournaments/result_check.cpp
    tournaments/script.cpp)
target_link_libraries(simulation PRIVATE fake_host gomoku_cluster gomoku_net)
file(GLOB cluster_sources cluster/*.cpp)
set_source_files_properties(${cluster_sources} PROPERTIES UNITY_GROUP cluster)
get_target_property(sources simulation SOURCES)
list(FILTER sources EXCLUDE REGEX ^cluster/)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP one_server)
set_target_properties(simulation PROPERTIES UNITY_BUILD_MODE GROUP)

if(GOMOKU_SANITIZE)
    add_test(NAME Simulation.KeepsItsPromises COMMAND simulation rooms 1 10)
    add_test(NAME Simulation.KeepsItsPromisesInTournaments COMMAND simulation tournaments 1 4)
    add_test(NAME Simulation.KeepsItsPromisesInClusters COMMAND simulation cluster 1 2)
else()
    add_test(NAME Simulation.KeepsItsPromises COMMAND simulation rooms 1 300)
    add_test(NAME Simulation.KeepsItsPromisesInTournaments COMMAND simulation tournaments 1 80)
    add_test(NAME Simulation.KeepsItsPromisesInClusters COMMAND simulation cluster 1 80)
endif()
set_tests_properties(Simulation.KeepsItsPromises Simulation.KeepsItsPromisesInTournaments
                     Simulation.KeepsItsPromisesInClusters PROPERTIES LABELS simulation COST 100)
