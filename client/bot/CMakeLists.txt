find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 2.1 REQUIRED)
find_package(fmt REQUIRED)
find_package(OpenSSL 1.1.1 REQUIRED)
find_package(spdlog 1.10 REQUIRED)
find_package(Threads REQUIRED)

# The dialogue with a Gomocup engine, which the server has too, for its analysis.
add_library(gomoku_engine STATIC
    engine/abilities.cpp
    engine/child.cpp
    engine/engine.cpp
    engine/engine_adviser.cpp
    engine/engine_log.cpp
    engine/engine_process.cpp
    engine/gomocup.cpp
    engine/keeper.cpp
    engine/time_budget.cpp
    event_loop.cpp
    text.cpp)
target_link_libraries(gomoku_engine PUBLIC gomoku::rules PRIVATE Boost::headers fmt::fmt spdlog::spdlog Threads::Threads)
# Asio's inline functions must be the same in all parts of the server.
target_compile_definitions(gomoku_engine PUBLIC BOOST_ASIO_NO_DEPRECATED BOOST_ASIO_DISABLE_SMALL_BLOCK_RECYCLING)

add_executable(gomoku-bot
    bot.cpp
    bot_seats.cpp
    inputs.cpp
    main.cpp
    net/server_url.cpp
    net/session.cpp
    net/tokens.cpp
    net/transport.cpp
    net/web_socket.cpp
    options.cpp
    play/game_mirror.cpp
    play/manners.cpp
    play/opening_book.cpp
    play/player.cpp
    play/scorecard.cpp
    play/table.cpp)
target_link_libraries(gomoku-bot PRIVATE gomoku_computer gomoku_engine gomoku_files gomoku_url Boost::headers CLI11::CLI11 fmt::fmt
                                         OpenSSL::SSL spdlog::spdlog Threads::Threads)
target_compile_definitions(gomoku-bot PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")
# It does little but wait, and optimising Beast and CLI11 would add a good part to the time of a first build.
target_compile_options(gomoku-bot PRIVATE -O0)

# In a unity build each heavy library is compiled once, apart from the rest.
set_target_properties(gomoku-bot PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources gomoku-bot SOURCES)
list(REMOVE_ITEM sources net/transport.cpp net/web_socket.cpp options.cpp)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP logic)

install(TARGETS gomoku-bot COMPONENT server)
