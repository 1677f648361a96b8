find_package(fmt REQUIRED)
find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(spdlog REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_path(VALIJSON_INCLUDE_DIR valijson/validator.hpp REQUIRED)
include(GoogleTest)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# The first python3 on the PATH may be a private one that does not see the system's packages.
function(has_websockets result candidate)
    execute_process(COMMAND ${candidate} -c "import websockets" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(failed)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_program(GOMOKU_PYTHON python3 HINTS /usr/bin VALIDATOR has_websockets REQUIRED)

find_program(GOMOKU_NGINX nginx PATH_SUFFIXES sbin)
find_program(GOMOKU_CADDY caddy)

# Makes each TEST of a program a test of CTest's. Those of a higher COST start first.
function(gomoku_add_tests program label cost)
    gtest_discover_tests(${program} ${ARGN} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES LABELS ${label} COST ${cost})
endfunction()

add_library(test_database STATIC support/local_postgres.cpp support/test_database.cpp)
target_compile_definitions(test_database PRIVATE GOMOKU_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_database PUBLIC gomoku_store)

add_library(fake_host STATIC support/fake_host.cpp fuzz/hub_fuzzer.cpp)
target_link_libraries(fake_host PUBLIC test_database)

add_subdirectory(simulation simulation-parts) # The program has that name.

if(NOT GOMOKU_SANITIZE)
    add_subdirectory(bench)
    add_subdirectory(training)
endif()

add_executable(self-play bench/self_play.cpp bench/self_play_greedy.cpp)
target_link_libraries(self-play PRIVATE gomoku_computer gomoku_engine)

if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(hub-fuzzer fuzz/libfuzzer_main.cpp)
    target_link_libraries(hub-fuzzer PRIVATE fake_host -fsanitize=fuzzer)
    add_executable(record-fuzzer fuzz/record_fuzzer.cpp fuzz/record_fuzzer_main.cpp)
    target_link_libraries(record-fuzzer PRIVATE gomoku_files -fsanitize=fuzzer)
endif()

# From here on, optimising the tests' own code would take far longer than running it.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

add_library(test_main STATIC support/main.cpp)
target_include_directories(test_main PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(test_main PUBLIC GTest::gmock)

add_library(test_support STATIC support/schema.cpp)
target_include_directories(test_support SYSTEM PRIVATE ${VALIJSON_INCLUDE_DIR})
target_compile_definitions(test_support PUBLIC GOMOKU_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                        PRIVATE VALIJSON_USE_EXCEPTIONS=1)
target_link_libraries(test_support PUBLIC gomoku_proto GTest::gmock nlohmann_json::nlohmann_json)

add_subdirectory(common/tournament)
add_subdirectory(compatibility)
add_subdirectory(proto)

add_executable(unit-tests
    common/game_test.cpp
    common/match_test.cpp
    common/opening_test.cpp
    common/rating/glicko_test.cpp
    common/renju_test.cpp
    fuzz/corpus_test.cpp
    server/admin/commands_test.cpp
    server/app/backup_schedule_test.cpp
    server/app/commit_beat_test.cpp
    server/app/config_file_test.cpp
    server/app/downloads_test.cpp
    server/app/game_loop_test.cpp
    server/app/log_pipe_test.cpp
    server/app/options_test.cpp
    server/app/setup_link_test.cpp
    server/net/addresses_test.cpp
    server/net/pacer_test.cpp
    server/app/running_clock_test.cpp
    server/jobs/worker_pool_test.cpp
    server/jobs/workshop_test.cpp
    server/net/text_frame_test.cpp
    server/net/web_policy_test.cpp
    server/net/write_queue_test.cpp
    support/fake_world.cpp)
# A unity batch for each folder, so that a new file rebuilds no other.
get_target_property(unit_sources unit-tests SOURCES)
set_source_files_properties(${unit_sources} PROPERTIES UNITY_GROUP others)
file(GLOB_RECURSE server_tests CONFIGURE_DEPENDS server/core/*_test.cpp server/store/*_test.cpp)
foreach(source ${server_tests})
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(GET parent FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
target_sources(unit-tests PRIVATE ${server_tests})
set_target_properties(unit-tests PROPERTIES UNITY_BUILD_MODE GROUP)
target_link_libraries(unit-tests PRIVATE test_support fake_host gomoku_app gomoku_rating test_main rapidcheck sodium)
gomoku_add_tests(unit-tests unit 1 TEST_FILTER -Postgres*)

# Each of these starts one PostgreSQL for many tests. The second has the store's, and enough of the core's for every query.
set(on_both Afterwards ArchivedGame CallingOff Classes Damage/EachDamagedRoom DamagedRooms Durability Members Moderation
            Puzzles Registration Reviewing RoomForOthers Rounds RoundUnderWay StoredFormat StoredGames Studies SwappedColours)
list(JOIN on_both .*: on_both)
add_test(NAME Postgres.OwnTests COMMAND unit-tests --gtest_filter=Postgres*)
add_test(NAME Postgres.StoreAndCore COMMAND unit-tests --gtest_filter=${on_both}.*)
set_tests_properties(Postgres.OwnTests Postgres.StoreAndCore PROPERTIES LABELS postgres COST 50)
set_tests_properties(Postgres.StoreAndCore PROPERTIES ENVIRONMENT GOMOKU_TEST_ON_POSTGRESQL=1)

# Its names for the seats, first and second, would be shadowed in other files.
set_source_files_properties(common/match_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(record-tests
    client/files/files_test.cpp
    client/files/round_trip_test.cpp
    client/files/tree_round_trip_test.cpp
    client/record/program_test.cpp
    common/record/move_list_test.cpp
    common/record/other_formats_test.cpp
    common/record/psq_test.cpp
    common/record/renlib_test.cpp
    common/record/sgf_test.cpp
    common/record/tree_test.cpp
    fuzz/record_fuzzer.cpp)
target_link_libraries(record-tests PRIVATE gomoku_files test_main)
target_compile_definitions(record-tests PRIVATE GOMOKU_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                GOMOKU_RECORD_PROGRAM="$<TARGET_FILE:gomoku-record>")
add_dependencies(record-tests gomoku-record)
gomoku_add_tests(record-tests unit 1)

add_executable(computer-tests
    common/analysis/proofs_test.cpp
    common/analysis/puzzles_test.cpp
    common/analysis/review_test.cpp
    common/computer/games_test.cpp
    common/computer/manners_test.cpp
    common/computer/position_test.cpp
    common/computer/tactics_test.cpp)
target_link_libraries(computer-tests PRIVATE gomoku_analysis gomoku_record test_main)
gomoku_add_tests(computer-tests unit 1)

add_library(test_user STATIC support/events.cpp support/user.cpp)
target_link_libraries(test_user PUBLIC gomoku_desktop Qt6::Test)

add_library(test_outside STATIC support/desktop_main.cpp support/outsider.cpp support/relay.cpp support/server_process.cpp)
target_link_libraries(test_outside PUBLIC test_support test_user)
target_compile_definitions(test_outside PUBLIC GOMOKU_SERVER_PROGRAM="$<TARGET_FILE:gomoku-server>"
                                               GOMOKU_PYTHON="${GOMOKU_PYTHON}" GOMOKU_NGINX="${GOMOKU_NGINX}"
                                               GOMOKU_CADDY="${GOMOKU_CADDY}")

# The client's own tests, and those that drive the real server from outside.
add_executable(desktop-tests
    e2e/limits_test.cpp
    e2e/meeting_test.cpp
    e2e/outages_test.cpp
    e2e/proxy_test.cpp
    e2e/replay_windows_test.cpp
    e2e/server_test.cpp
    e2e/tournament_test.cpp
    e2e/windows_test.cpp)
add_subdirectory(client/desktop)
gomoku_add_tests(desktop-tests desktop 10)

# These keep all of the server's threads busy, so .ci/run repeats them under ThreadSanitizer.
add_executable(storage-tests e2e/admin_test.cpp e2e/analysis_test.cpp e2e/archive_test.cpp e2e/backups_test.cpp e2e/durability_test.cpp
                             e2e/postgres_test.cpp)
target_link_libraries(storage-tests PRIVATE test_database)
gomoku_add_tests(storage-tests threads 10)

foreach(program desktop-tests storage-tests)
    target_link_libraries(${program} PRIVATE test_outside)
    add_dependencies(${program} gomoku-server)
endforeach()

add_test(NAME Board.WorksAtScaleOneAndAHalf COMMAND desktop-tests --gtest_filter=Board.*)
set_tests_properties(Board.WorksAtScaleOneAndAHalf PROPERTIES LABELS desktop ENVIRONMENT QT_SCALE_FACTOR=1.5)

add_executable(desktop-puppet web/desktop_puppet.cpp)
target_link_libraries(desktop-puppet PRIVATE test_user)

find_program(GOMOKU_NODE node REQUIRED)
file(GLOB page_tests CONFIGURE_DEPENDS web/*.test.js)
list(FILTER page_tests EXCLUDE REGEX /browsers.test.js$) # It needs Firefox, WebKit and a display: see .ci/run.
if(GOMOKU_SANITIZE)
    set(page_tests web/replay.test.js) # No sanitizer looks at the page. This one takes the server through its routes.
endif()
foreach(file ${page_tests})
    get_filename_component(part ${file} NAME_WE)
    add_test(NAME Page.${part} COMMAND ${GOMOKU_NODE} --test web/${part}.test.js
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(Page.${part} PROPERTIES LABELS page TIMEOUT 900 COST 100 ENVIRONMENT
        "GOMOKU_SERVER=$<TARGET_FILE:gomoku-server>;GOMOKU_DESKTOP_PUPPET=$<TARGET_FILE:desktop-puppet>")
endforeach()

set(cluster_tests sharing)
if(NOT GOMOKU_SANITIZE)
    list(APPEND cluster_tests failures witness) # The first has limits in seconds, and the second runs no server.
endif()
foreach(part ${cluster_tests})
    add_test(NAME Cluster.${part} COMMAND ${GOMOKU_NODE} --test cluster/${part}.test.js
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(Cluster.${part} PROPERTIES LABELS cluster COST 100 ENVIRONMENT
        "GOMOKU_SERVER=$<TARGET_FILE:gomoku-server>;GOMOKU_BOT=$<TARGET_FILE:gomoku-bot>")
endforeach()
set_property(TEST Cluster.sharing APPEND PROPERTY LABELS threads)

find_program(GOMOKU_NATS_SERVER nats-server PATH_SUFFIXES sbin)
add_executable(nats-tests server/nats/nats_link_test.cpp)
target_link_libraries(nats-tests PRIVATE gomoku_nats spdlog::spdlog test_main)
target_compile_definitions(nats-tests PRIVATE GOMOKU_NATS_SERVER="${GOMOKU_NATS_SERVER}")
gomoku_add_tests(nats-tests cluster 10)

add_executable(url-tests proto/url/url_test.cpp)
target_link_libraries(url-tests PRIVATE gomoku_url test_main)
gomoku_add_tests(url-tests unit 1)

set(bot_parts net/server_url.cpp play/manners.cpp text.cpp)
list(TRANSFORM bot_parts PREPEND ${PROJECT_SOURCE_DIR}/client/bot/)
add_executable(bot-tests client/bot/manners_test.cpp client/bot/server_url_test.cpp ${bot_parts})
target_link_libraries(bot-tests PRIVATE gomoku_computer gomoku_proto gomoku_url fmt::fmt test_main)
gomoku_add_tests(bot-tests unit 1)
file(GLOB bot_tests CONFIGURE_DEPENDS client/bot/test_*.py)
foreach(file ${bot_tests})
    string(REGEX REPLACE "^.*/test_([^/]*)[.]py$" "\\1" part ${file})
    add_test(NAME Bot.${part} COMMAND ${GOMOKU_PYTHON} -B -m unittest test_${part}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/client/bot)
    set_tests_properties(Bot.${part} PROPERTIES LABELS bot COST 100 ENVIRONMENT
        "GOMOKU_SERVER=$<TARGET_FILE:gomoku-server>;GOMOKU_BOT=$<TARGET_FILE:gomoku-bot>")
endforeach()

add_test(NAME Texts.catalogues COMMAND ${GOMOKU_PYTHON} -B -m unittest test_catalogues
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/client/texts)
set_tests_properties(Texts.catalogues PROPERTIES LABELS unit)

if(NOT GOMOKU_SANITIZE) # It builds a project of its own, which no sanitizer would look at.
    add_test(NAME Install.AnotherProjectLinksTheRulesAlone
             COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/install/consumer
                     ${CMAKE_CURRENT_BINARY_DIR}/consumer --build-generator ${CMAKE_GENERATOR}
                     --build-options -DGOMOKU_CHECKOUT=${PROJECT_SOURCE_DIR} --test-command consumer)
    set_tests_properties(Install.AnotherProjectLinksTheRulesAlone PROPERTIES LABELS programs COST 50)
endif()
