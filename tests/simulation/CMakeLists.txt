add_executable(simulation
    clock_check.cpp
    clock_model.cpp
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
target_link_libraries(simulation PRIVATE fake_host gomoku_net)

if(GOMOKU_SANITIZE)
    add_test(NAME Simulation.KeepsItsPromises COMMAND simulation rooms 1 10)
    add_test(NAME Simulation.KeepsItsPromisesInTournaments COMMAND simulation tournaments 1 4)
else()
    add_test(NAME Simulation.KeepsItsPromises COMMAND simulation rooms 1 300)
    add_test(NAME Simulation.KeepsItsPromisesInTournaments COMMAND simulation tournaments 1 80)
endif()
set_tests_properties(Simulation.KeepsItsPromises Simulation.KeepsItsPromisesInTournaments
                     PROPERTIES LABELS simulation COST 100)
